import type { Game } from '../kit/game.ts';
import { createRandom, type RandomState } from '../kit/random.ts';
import { medalFor } from './medals.ts';
import { words } from './words.ts';

// Lengths are in pixels, from the top left. The chip's height and speed are whole numbers of
// subpixels, so that a microcontroller can do the same sums.
export const FIELD_WIDTH = 84;
export const FIELD_HEIGHT = 48;
export const SUBPIXELS = 256;

/** The part of the chip that can be hit. Its pins and wing stick out of this, and are forgiven. */
export const CHIP = { left: 14, width: 9, height: 6, startTop: 20 } as const;
export const TUBE_WIDTH = 10;
export const GAP_HEIGHT = 22;

const GRAVITY = 14;
const FLAP_SPEED = -236;
const MAX_FALL_SPEED = 400;
const TICKS_PER_SCROLL = 2;
const SHORTEST_TUBE = 4;
const FIRST_SPACING = 96;
const SPACING_STEP = 4;
/** Four pairs fit on the screen at this spacing, and never five. */
const CLOSEST_SPACING = 26;
/** A gap lies at most one pixel higher or lower than the last for this many pixels between them. */
const SPACING_PER_SHIFT = 4;
const OUT_OF_SIGHT = FIELD_HEIGHT + 12;

export interface TubePair {
  left: number;
  gapTop: number;
}

export interface FlappyState {
  phase: 'ready' | 'flying' | 'dropping' | 'over';
  /** Ticks flown. The scenery stops with it. */
  tick: number;
  /** The chip's top, in subpixels. */
  y: number;
  /** Subpixels a tick, downwards. */
  speed: number;
  /** From left to right. The last one is still beyond the right edge. */
  tubes: readonly TubePair[];
  tubesMade: number;
  score: number;
  random: RandomState;
}

export type FlappyEvent = 'flap' | 'fall';

export const chipTop = (state: FlappyState): number => Math.floor(state.y / SUBPIXELS);

export const scrolledPixels = (state: FlappyState): number => Math.floor(state.tick / TICKS_PER_SCROLL);

function addTube(state: FlappyState): FlappyState {
  const last = state.tubes.at(-1) ?? { left: FIELD_WIDTH - FIRST_SPACING - SPACING_STEP, gapTop: 13 };
  const spacing = Math.max(CLOSEST_SPACING, FIRST_SPACING - SPACING_STEP * (state.tubesMade - 1));
  const shift = Math.floor(spacing / SPACING_PER_SHIFT);
  const highest = Math.max(SHORTEST_TUBE, last.gapTop - shift);
  const lowest = Math.min(FIELD_HEIGHT - GAP_HEIGHT - SHORTEST_TUBE, last.gapTop + shift);
  const random = createRandom(state.random);
  const tube = { left: last.left + spacing, gapTop: highest + random.below(lowest - highest + 1) };
  return { ...state, tubes: [...state.tubes, tube], tubesMade: state.tubesMade + 1, random: random.state() };
}

function scroll(state: FlappyState): FlappyState {
  const tubes = state.tubes
    .map((tube) => ({ ...tube, left: tube.left - 1 }))
    .filter((tube) => tube.left + TUBE_WIDTH > 0);
  const passed = tubes.some((tube) => tube.left + TUBE_WIDTH === CHIP.left);
  const scrolled = { ...state, tubes, score: state.score + Number(passed) };
  return tubes.some((tube) => tube.left >= FIELD_WIDTH) ? scrolled : addTube(scrolled);
}

function move(state: FlappyState, flaps: boolean): FlappyState {
  const speed = flaps ? FLAP_SPEED : Math.min(MAX_FALL_SPEED, state.speed + GRAVITY);
  return { ...state, speed, y: state.y + speed };
}

function hasCrashed(state: FlappyState): boolean {
  const top = chipTop(state);
  const bottom = top + CHIP.height;
  const hits = ({ left, gapTop }: TubePair): boolean =>
    left < CHIP.left + CHIP.width &&
    left + TUBE_WIDTH > CHIP.left &&
    (top < gapTop || bottom > gapTop + GAP_HEIGHT);
  return top < 0 || bottom > FIELD_HEIGHT || state.tubes.some(hits);
}

function fly(state: FlappyState, flaps: boolean): FlappyState {
  const moved = move({ ...state, phase: 'flying', tick: state.tick + 1 }, flaps);
  const next = moved.tick % TICKS_PER_SCROLL === 0 ? scroll(moved) : moved;
  if (!hasCrashed(next)) return next;
  // A last hop makes the drop long enough to see, even from the bottom edge.
  return { ...next, phase: 'dropping', speed: next.y < 0 ? 0 : FLAP_SPEED };
}

function drop(state: FlappyState): FlappyState {
  const next = move(state, false);
  return chipTop(next) >= OUT_OF_SIGHT ? { ...next, phase: 'over' } : next;
}

export const flappy: Game<FlappyState, FlappyEvent> = {
  version: 1,

  start: (seed) =>
    addTube({
      phase: 'ready',
      tick: 0,
      y: CHIP.startTop * SUBPIXELS,
      speed: 0,
      tubes: [],
      tubesMade: 0,
      score: 0,
      random: seed,
    }),

  step(state, event) {
    switch (state.phase) {
      case 'ready':
        return event === 'flap' ? fly(state, true) : state;
      case 'flying':
        return fly(state, event === 'flap');
      case 'dropping':
        return drop(state);
      case 'over':
        return state;
    }
  },

  status({ phase, score }) {
    const over = phase === 'over';
    const medal = over ? medalFor(score) : undefined;
    return { over, score, ranked: score, ending: medal && words(`medal.${medal.name}`) };
  },

  isEvent: (text) => text === 'flap' || text === 'fall',
};
