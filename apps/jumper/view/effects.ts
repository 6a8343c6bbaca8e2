import { arpeggio, type Sound } from '../../kit/sound.ts';
import { PALETTE } from '../../kit/view/palette.ts';
import type { Burst } from '../../kit/view/particles.ts';
import { type Climber, isChased, metresOf } from '../climber.ts';
import { GOO_COLOUR } from './platform-art.ts';
import { zoneAt } from './zones.ts';

export interface Effect {
  sound: Sound;
  burst?: Burst;
}

const { cream, sun, coral, lilac, mint, sky, ink } = PALETTE;

export const DUST: Burst = {
  count: 7,
  colours: ['white', cream],
  size: 8,
  speed: 110,
  lift: 15,
  gravity: 120,
  lifeMs: 340,
};

/** Higher platforms ring higher notes of a pentatonic scale, so that a good climb plays a tune. */
const BOUNCES: Effect[] = [262, 294, 330, 392, 440].map((hz) => ({
  sound: [{ wave: 'triangle', hz, toHz: hz * 2, forMs: 130 }],
  burst: DUST,
}));
const UNITS_PER_NOTE = 100;

export const bounceAt = (y: number): Effect | undefined =>
  BOUNCES[Math.floor(y / UNITS_PER_NOTE) % BOUNCES.length];

export const SPRING: Effect = {
  sound: [
    { wave: 'sawtooth', hz: 150, toHz: 420, forMs: 110, gain: 0.25 },
    { wave: 'sine', hz: 330, toHz: 1480, atMs: 50, forMs: 430 },
  ],
  burst: {
    count: 16,
    colours: [sun, 'white', coral],
    size: 10,
    speed: 230,
    lift: 190,
    gravity: 380,
    lifeMs: 650,
  },
};

export const CRACK: Effect = {
  sound: [
    { wave: 'noise', hz: 1700, toHz: 400, forMs: 170 },
    { wave: 'square', hz: 140, toHz: 60, forMs: 110, gain: 0.25 },
  ],
  burst: {
    count: 10,
    colours: [coral, coral, ink],
    size: 7,
    speed: 130,
    lift: 50,
    gravity: 800,
    lifeMs: 600,
  },
};

export const FALL: Effect = {
  sound: [
    { wave: 'noise', hz: 700, toHz: 200, forMs: 300 },
    { wave: 'triangle', hz: 880, toHz: 90, forMs: 700 },
  ],
  burst: {
    count: 26,
    colours: [GOO_COLOUR, lilac],
    size: 15,
    speed: 210,
    lift: 380,
    gravity: 1000,
    lifeMs: 850,
  },
};

export const NEW_ZONE: Effect = {
  sound: arpeggio('sine', [784, 988, 1175, 1568], 75),
  burst: {
    count: 24,
    colours: [sun, mint, sky, coral],
    size: 9,
    speed: 280,
    lift: 120,
    gravity: 260,
    lifeMs: 900,
  },
};

export const GOO_ALARM: Effect = { sound: [{ wave: 'square', hz: 98, toHz: 165, forMs: 200, gain: 0.3 }] };
export const ALARM_EVERY_TICKS = 30;

export const SOUNDS: readonly Sound[] = [...BOUNCES, SPRING, CRACK, FALL, NEW_ZONE, GOO_ALARM].map(
  ({ sound }) => sound,
);

const brokeNow = ({ course, tick }: Climber): boolean =>
  course.platforms.some((platform) => platform.kind === 'red' && platform.brokenAtTick === tick);

/** What there is to hear and see of one tick. */
export function effectOf(before: Climber, after: Climber): Effect | undefined {
  const { tick, lastBounce, fellAtTick } = after;
  if (tick === before.tick) return undefined;
  if (fellAtTick !== null) return fellAtTick === tick ? FALL : undefined;
  if (lastBounce.tick === tick) {
    if (lastBounce.from === 'spring') return SPRING;
    return bounceAt(lastBounce.y);
  }
  if (brokeNow(after)) return CRACK;
  if (zoneAt(metresOf(after)) !== zoneAt(metresOf(before))) return NEW_ZONE;
  return isChased(after) && after.ticksSinceBest % ALARM_EVERY_TICKS === 0 ? GOO_ALARM : undefined;
}
