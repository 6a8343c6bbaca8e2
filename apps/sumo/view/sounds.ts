import { clamp } from '../../kit/maths.ts';
import { arpeggio, type Sound, type Voice } from '../../kit/sound.ts';
import type { Cabinet } from '../../kit/view/cabinet.ts';
import { ARENAS, floorRadius, safeRadius, windAt } from '../arenas.ts';
import type { SumoState } from '../state.ts';
import { lengthOf } from '../vector.ts';
import { type Happening, isOn } from '../world.ts';
import { secondsLeft } from './announcements.ts';
import { newlyOnBrink } from './crowd.ts';

const drum = (atMs: number): Sound => [
  { wave: 'sine', hz: 170, toHz: 70, atMs, forMs: 320, gain: 0.9 },
  { wave: 'noise', hz: 700, atMs, forMs: 60, gain: 0.7 },
];
const CHEER: Sound = [
  { wave: 'noise', hz: 800, toHz: 1100, q: 3, atMs: 150, attackMs: 220, forMs: 1300, gain: 0.8 },
  { wave: 'noise', hz: 2300, q: 2, atMs: 200, attackMs: 260, forMs: 1100, gain: 0.4 },
];
const POWER_UP = arpeggio('triangle', [523, 698, 880, 1175], 50);

const HAPPENINGS: Readonly<Record<Happening['kind'], Sound>> = {
  bump: [
    { wave: 'sine', hz: 1900, forMs: 45, gain: 0.4, attackMs: 1 },
    { wave: 'triangle', hz: 420, toHz: 300, forMs: 80, gain: 0.6, attackMs: 1 },
  ],
  smash: [
    { wave: 'noise', hz: 2400, toHz: 500, forMs: 160, gain: 1, attackMs: 1 },
    { wave: 'square', hz: 190, toHz: 60, forMs: 180, gain: 0.5, attackMs: 1 },
  ],
  bumper: [
    { wave: 'sine', hz: 1319, forMs: 260, gain: 0.35 },
    { wave: 'triangle', hz: 240, toHz: 480, forMs: 80 },
  ],
  dash: [{ wave: 'noise', hz: 500, toHz: 3200, q: 2, attackMs: 30, forMs: 190, gain: 0.9 }],
  windUp: [{ wave: 'sawtooth', hz: 130, toHz: 330, attackMs: 120, forMs: 200, gain: 0.22 }],
  move: [{ wave: 'sine', hz: 220, toHz: 880, forMs: 300 }],
  stomp: drum(0),
  fall: [{ wave: 'sine', hz: 1400, toHz: 220, forMs: 800, gain: 0.55 }, ...CHEER],
  rescue: [{ wave: 'sine', hz: 300, toHz: 1300, attackMs: 200, forMs: 500 }, ...CHEER],
  rice: arpeggio('square', [196, 262, 330, 392], 70).map((tone) => ({ ...tone, gain: 0.3 })),
  chilli: [...POWER_UP, { wave: 'noise', hz: 5000, forMs: 500, gain: 0.3 }],
  balloon: POWER_UP,
  gong: [147, 221, 352, 517].map((hz) => ({ wave: 'sine', hz, forMs: 1500, gain: 0.3 })),
  snowflake: arpeggio('sine', [2637, 2093, 2349, 1760, 1976], 45),
  bomb: [{ wave: 'noise', hz: 900, toHz: 90, forMs: 650, gain: 1 }, ...drum(0)],
  banana: [
    { wave: 'triangle', hz: 400, toHz: 1500, forMs: 160 },
    { wave: 'triangle', hz: 1500, toHz: 350, atMs: 130, forMs: 240 },
  ],
  whirlwind: [{ wave: 'noise', hz: 600, toHz: 1800, q: 10, attackMs: 60, forMs: 380, gain: 1 }],
};

const MOMENTS = {
  join: arpeggio('triangle', [587, 880], 70),
  count: [{ wave: 'sine', hz: 1150, forMs: 60 }],
  ready: [...drum(330), ...drum(950)],
  go: [...drum(0), { wave: 'square', hz: 1175, forMs: 280, gain: 0.22 }],
  crack: [0, 110, 190, 340].map((atMs) => ({
    wave: 'noise',
    hz: 1500 + 3 * atMs,
    atMs,
    forMs: 50,
    gain: 0.7,
  })),
  crumble: [{ wave: 'noise', hz: 420, toHz: 110, forMs: 700, gain: 1 }],
  won: arpeggio('triangle', [587, 698, 880, 1175, 880, 1175], 95),
  gasp: [{ wave: 'noise', hz: 420, toHz: 640, q: 8, attackMs: 140, forMs: 520, gain: 0.8 }],
  champion: [
    ...arpeggio('triangle', [587, 587, 587, 784, 988, 1175, 988, 1175], 130),
    ...drum(0),
    ...drum(390),
    ...CHEER,
  ],
  lost: arpeggio('triangle', [440, 415, 392, 294], 170),
} satisfies Record<string, Sound>;

export const SOUNDS: readonly Sound[] = [...Object.values(HAPPENINGS), ...Object.values(MOMENTS)];

const ROLLING: Voice = [{ wave: 'noise', hz: 260, q: 3, gain: 0.9, pulseHz: 9 }];
const WIND: Voice = [{ wave: 'noise', hz: 700, q: 9, gain: 0.8 }];

function momentOf(before: SumoState, state: SumoState): Sound | undefined {
  const { phase, round } = state;
  if (phase === 'lobby') {
    if (round.marbles.length !== before.round.marbles.length) return MOMENTS.join;
    return secondsLeft(before) === secondsLeft(state) ? undefined : MOMENTS.count;
  }
  if (phase === before.phase) {
    if (floorRadius(round.age) < floorRadius(before.round.age)) return MOMENTS.crumble;
    if (safeRadius(round.age) < safeRadius(before.round.age)) return MOMENTS.crack;
    return newlyOnBrink(before, state) && MOMENTS.gasp;
  }
  if (phase === 'podium') return MOMENTS.champion;
  if (phase === 'result') return state.seats[state.roundWinner ?? 0]?.rival ? MOMENTS.lost : MOMENTS.won;
  return phase === 'ready' ? MOMENTS.ready : phase === 'fight' ? MOMENTS.go : undefined;
}

/** Returns a function that makes one tick's sounds. The same state twice means that the rules stood still. */
export function createSounds(cabinet: Cabinet): (before: SumoState, state: SumoState) => void {
  const rolling = cabinet.hum(ROLLING);
  const wind = cabinet.hum(WIND);
  return (before, state) => {
    if (state === before) {
      rolling.set(0);
      return wind.set(0);
    }
    const { round, phase } = state;
    const moment = momentOf(before, state);
    if (moment) cabinet.sound(moment);
    for (const { kind, force } of round.happenings) {
      // A harder knock is louder and a little higher.
      const strength = kind === 'bump' ? clamp(force / 3, 0.3, 1) : 1;
      cabinet.sound(HAPPENINGS[kind], { gain: strength, pitch: 0.7 + 0.3 * strength });
    }
    const isRolling = phase === 'fight' || phase === 'lobby';
    const speed = isRolling
      ? Math.max(0, ...round.marbles.filter(isOn).map((marble) => lengthOf(marble.speed)))
      : 0;
    rolling.set(Math.min(1, speed / 1.5), 0.8 + 0.4 * speed);
    const gust = phase === 'fight' && ARENAS[round.arena].windy ? lengthOf(windAt(round.age)) : 0;
    wind.set(gust, 0.8 + 0.6 * gust);
  };
}
