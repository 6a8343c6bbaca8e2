import { TICKS_PER_SECOND } from '../../kit/game.ts';
import { arpeggio, type Sound, type Voice } from '../../kit/sound.ts';
import type { Cabinet } from '../../kit/view/cabinet.ts';
import type { CueKind } from '../board.ts';
import { cellAt } from '../level.ts';
import { levelOf, type MarbleState } from '../rules.ts';
import { type Ground, lengthOf, type World } from '../things.ts';

export const HURRY_SECONDS = 5;
/** The speed at which rolling and knocking are loudest, in cells a second. */
const LOUD_SPEED = 9;
/** Each gem of a level rings one note further up this scale. */
const GEM_PITCHES = [1, 9 / 8, 5 / 4, 3 / 2, 5 / 3, 2];
/** Walls of wood, ice, icing, stone and metal. */
const KNOCK_PITCHES: Record<World, number> = {
  workshop: 1,
  beach: 1.5,
  candy: 0.85,
  castle: 0.7,
  space: 1.25,
};

const CUE_SOUNDS: Record<CueKind, Sound> = {
  knock: [
    { wave: 'sine', hz: 420, toHz: 230, forMs: 70, gain: 0.8 },
    { wave: 'noise', hz: 1900, q: 3, forMs: 25, gain: 0.7 },
  ],
  bump: [
    { wave: 'square', hz: 330, toHz: 660, forMs: 70, gain: 0.3 },
    { wave: 'sine', hz: 1320, forMs: 220, gain: 0.4 },
  ],
  pinch: [
    { wave: 'noise', hz: 2600, q: 6, forMs: 30, gain: 0.8 },
    { wave: 'square', hz: 900, toHz: 1400, atMs: 40, forMs: 60, gain: 0.22 },
  ],
  clock: arpeggio('sine', [1568, 2093, 1568, 2093, 2637], 45),
  smash: [
    { wave: 'noise', hz: 1100, toHz: 350, forMs: 200, gain: 0.9 },
    { wave: 'triangle', hz: 170, toHz: 70, forMs: 130, gain: 0.7 },
  ],
  gem: arpeggio('sine', [1047, 1568], 45),
  bigGem: arpeggio('triangle', [784, 1047, 1319, 1568, 2093], 50),
  key: arpeggio('triangle', [1760, 1319, 2093], 50),
  unlock: [
    ...arpeggio('triangle', [1319, 1760, 2093], 50),
    { wave: 'noise', hz: 260, q: 2, atMs: 100, forMs: 320, gain: 0.8 },
  ],
  flag: arpeggio('triangle', [659, 988], 80),
  crack: [{ wave: 'noise', hz: 4200, toHz: 2400, q: 5, forMs: 55, gain: 0.45 }],
  boost: [{ wave: 'sawtooth', hz: 220, toHz: 1100, forMs: 240, gain: 0.28 }],
  spring: [{ wave: 'triangle', hz: 190, toHz: 760, forMs: 260, gain: 0.65 }],
  land: [{ wave: 'sine', hz: 260, toHz: 130, forMs: 80, gain: 0.7 }],
  switch: [
    ...arpeggio('square', [392, 587], 45).map((tone) => ({ ...tone, gain: 0.25 })),
    { wave: 'noise', hz: 300, forMs: 150, gain: 0.6 },
  ],
  timer: arpeggio('sine', [880, 880, 1319], 60),
  shut: [{ wave: 'square', hz: 130, toHz: 60, forMs: 180, gain: 0.4 }],
  portal: [
    { wave: 'sine', hz: 1200, toHz: 250, forMs: 110 },
    { wave: 'sine', hz: 300, toHz: 1600, atMs: 90, forMs: 170 },
  ],
  fall: [
    { wave: 'triangle', hz: 700, toHz: 120, forMs: 330, gain: 0.6 },
    { wave: 'sine', hz: 140, toHz: 70, atMs: 300, forMs: 110, gain: 0.7 },
  ],
  squash: [
    { wave: 'noise', hz: 700, toHz: 150, forMs: 200, gain: 0.9 },
    { wave: 'square', hz: 240, toHz: 60, forMs: 200, gain: 0.3 },
  ],
  home: arpeggio('triangle', [523, 659, 784, 1047, 1319], 65),
};
const TICK: Sound = [{ wave: 'square', hz: 1175, forMs: 45, gain: 0.22 }];
const TIME_UP = arpeggio('triangle', [494, 466, 440, 330], 150);
export const MOVE: Sound = [{ wave: 'triangle', hz: 660, forMs: 45, gain: 0.35 }];
export const REFUSED: Sound = [{ wave: 'square', hz: 150, forMs: 140, gain: 0.25 }];
export const MEDAL = arpeggio('sine', [784, 1047, 1319, 1568, 1319, 1568], 70);
export const SOUNDS: readonly Sound[] = [...Object.values(CUE_SOUNDS), TICK, TIME_UP, MOVE, REFUSED, MEDAL];

/** The throb is the ball going round, so it quickens with the pitch. */
const ROLLING: Record<Ground, Voice> = {
  floor: [
    { wave: 'noise', hz: 240, q: 3, gain: 0.7, pulseHz: 7 },
    { wave: 'noise', hz: 900, q: 2, gain: 0.14 },
  ],
  ice: [{ wave: 'noise', hz: 3200, q: 6, gain: 0.3 }],
  sand: [{ wave: 'noise', hz: 1500, q: 1, gain: 0.7, pulseHz: 17 }],
};

/** Returns what to call after each tick, with the state before it and the state after. */
export function createSounds(
  cabinet: Pick<Cabinet, 'sound' | 'hum'>,
): (before: MarbleState, state: MarbleState) => void {
  const hums = Object.entries(ROLLING).map(([ground, voice]) => ({ ground, hum: cabinet.hum(voice) }));
  const secondsOf = ({ clockTicks }: MarbleState): number => Math.ceil(clockTicks / TICKS_PER_SECOND);

  return (before, state) => {
    const level = levelOf(state);
    const { balls, cues, gone, gateTicks } = state.board;
    const ball =
      state.phase === 'playing' && state !== before
        ? balls.find(({ mode }) => mode === 'rolling')
        : undefined;
    const speed = ball ? Math.min(1.3, lengthOf(ball.speedX, ball.speedY) / LOUD_SPEED) : 0;
    const under = ball && cellAt(level, ball.x, ball.y).ground;
    for (const { ground, hum } of hums) hum.set(ground === under ? Math.min(1, 1.3 * speed) : 0, 0.6 + speed);
    if (state === before) return;

    for (const { kind, speed: impact } of cues) {
      const force = Math.min(1, impact / LOUD_SPEED);
      const pitch = kind === 'gem' ? GEM_PITCHES[(gone.length - 1) % GEM_PITCHES.length] : 1;
      const knock = { gain: 0.15 + 0.85 * force, pitch: KNOCK_PITCHES[level.world] * (0.85 + 0.3 * force) };
      cabinet.sound(CUE_SOUNDS[kind], kind === 'knock' ? knock : { pitch });
    }
    if (state.phase === 'timeUp' && before.phase !== 'timeUp') cabinet.sound(TIME_UP);
    if (state.phase !== 'playing') return;
    if (state.mode !== 'trial' && secondsOf(state) < secondsOf(before) && secondsOf(state) <= HURRY_SECONDS)
      cabinet.sound(TICK);
    if (gateTicks > 1 && gateTicks % 30 === 0) cabinet.sound(TICK, { gain: 0.6, pitch: 0.6 });
  };
}
