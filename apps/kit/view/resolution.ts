// Chooses how many pixels a canvas gets, from the frames that it misses. A Pi fills pixels slowly.

const FRAME_MS = 1000 / 60;
/** Frames are judged a second at a time. */
const SPELL_MS = 1000;
/** The shares of a spell's frames that are missed in a slow one, and at most in a smooth one. */
const MISSED = { slow: 0.1, smooth: 0.02 };
/** One slow spell may be a new level being built. */
const SLOW_SPELLS_TO_LOWER = 2;
/** Headroom shows only by trying, and each change costs a frame or two. So each try that fails makes the wait longer. */
const SMOOTH_SPELLS_TO_RAISE = { first: 30, growth: 4, most: 1920 };
/** No canvas is taken below the size of the Pi's own touch screen. */
const FEWEST_PIXELS = 800 * 480;
/** A television at 24 to 30 Hz seems to miss every other frame, at any resolution. */
const SLOW_SCREEN = { fromMs: 31, toMs: 44, sameWithinMs: 1, restSpells: 1800 };

export interface Resolution {
  /** What to multiply the canvas's sides by. Each step down halves its pixels. */
  scale(): number;
  /** Call it on each frame that is drawn, with the time since the one before. */
  count(elapsedMs: number): void;
}

/** `pixels` is the canvas's area in device pixels. */
export function createResolution(pixels: number): Resolution {
  const lowestStep = Math.max(0, Math.floor(Math.log2(pixels / FEWEST_PIXELS)));
  let step = 0;
  let [spellMs, drawn, due] = [0, 0, 0];
  let [slowSpells, smoothSpells, restSpells] = [0, 0, 0];
  let spellsToRaise = SMOOTH_SPELLS_TO_RAISE.first;
  let wasRaised = false;
  let fullFrameMs = 0;

  function isScreenSlow(frameMs: number): boolean {
    const { fromMs, toMs, sameWithinMs } = SLOW_SCREEN;
    return frameMs > fromMs && frameMs < toMs && Math.abs(frameMs - fullFrameMs) < sameWithinMs;
  }

  function lower(frameMs: number): void {
    slowSpells = 0;
    if (step === 0) fullFrameMs = frameMs;
    if (step < lowestStep) {
      const { growth, most } = SMOOTH_SPELLS_TO_RAISE;
      if (wasRaised) spellsToRaise = Math.min(most, spellsToRaise * growth);
      wasRaised = false;
      step++;
    } else if (isScreenSlow(frameMs)) [step, restSpells] = [0, SLOW_SCREEN.restSpells];
  }

  function judge(missed: number, frameMs: number): void {
    if (restSpells > 0) return void restSpells--;
    if (missed > MISSED.slow) {
      smoothSpells = 0;
      if (++slowSpells >= SLOW_SPELLS_TO_LOWER) lower(frameMs);
      return;
    }
    slowSpells = 0;
    if (step === 0 || missed > MISSED.smooth || ++smoothSpells < spellsToRaise) return;
    [step, smoothSpells, wasRaised] = [step - 1, 0, true];
  }

  return {
    scale: () => 2 ** (-step / 2),
    count(elapsedMs) {
      spellMs += elapsedMs;
      drawn++;
      due += Math.max(1, Math.round(elapsedMs / FRAME_MS));
      if (spellMs < SPELL_MS) return;
      judge(1 - drawn / due, spellMs / drawn);
      spellMs = drawn = due = 0;
    },
  };
}
