// What there is to hear of each happening, and the particles that go with it.
import { arpeggio, type Sound, type Voice } from '../../../kit/sound.ts';
import { PALETTE } from '../../../kit/view/palette.ts';
import type { Burst } from '../../../kit/view/particles.ts';
import type { Feature } from '../../adventure/features.ts';
import type { Happening } from '../../adventure/state.ts';
import { bounceAt, CRACK, DUST, type Effect, FALL, NEW_ZONE, SPRING } from '../effects.ts';
import { PINK } from './shapes.ts';

const { sun, sky, cream, coral } = PALETTE;

const sparks = (count: number, ...colours: string[]): Burst => ({
  count,
  colours,
  size: 9,
  speed: 220,
  lift: 70,
  gravity: 420,
  lifeMs: 520,
});

const COIN: Effect = {
  sound: [
    { wave: 'square', hz: 1047, forMs: 45, gain: 0.14 },
    { wave: 'sine', hz: 1568, atMs: 45, forMs: 170, gain: 0.35 },
  ],
  burst: { ...sparks(3, sun, cream), size: 6, speed: 110 },
};
const POWER: Effect = {
  sound: arpeggio('triangle', [523, 659, 784, 1047, 1319], 50),
  burst: sparks(14, sun, sky, cream),
};
const BOOM: Sound = [
  { wave: 'noise', hz: 900, toHz: 90, forMs: 600, gain: 0.8 },
  { wave: 'triangle', hz: 110, toHz: 40, forMs: 400 },
];
const BEATEN: Effect = {
  sound: [
    { wave: 'square', hz: 420, toHz: 90, forMs: 120, gain: 0.3 },
    { wave: 'sine', hz: 500, toHz: 1300, atMs: 90, forMs: 180 },
  ],
  burst: sparks(14, coral, sun, cream),
};
const BOING: Effect = {
  sound: [
    { wave: 'sine', hz: 220, toHz: 110, forMs: 70 },
    { wave: 'triangle', hz: 130, toHz: 700, atMs: 60, forMs: 300 },
  ],
  burst: sparks(8, PINK, cream),
};
const warning = (wave: 'square' | 'sawtooth' | 'sine', hz: number, toHz: number): Effect => ({
  sound: [0, 190].map((atMs) => ({ wave, hz, toHz, atMs, forMs: 160, gain: wave === 'sine' ? 0.45 : 0.22 })),
});

type Key = Happening['type'] | `${Happening['type']} ${Feature}`;

/** By the happening and its thing, or else by the happening alone. */
const EFFECTS: Readonly<Partial<Record<Key, Effect>>> = {
  'bounce spring': SPRING,
  'bounce boots': SPRING,
  'bounce trampoline': BOING,
  'bounce cloud': {
    sound: [
      { wave: 'noise', hz: 600, toHz: 1800, forMs: 200 },
      { wave: 'sine', hz: 330, toHz: 520, forMs: 120, gain: 0.3 },
    ],
    burst: { ...DUST, count: 12, size: 20, lifeMs: 520 },
  },
  'bounce ice': {
    sound: [
      { wave: 'sine', hz: 1760, forMs: 160, gain: 0.3 },
      { wave: 'noise', hz: 5000, q: 3, forMs: 220, gain: 0.3 },
    ],
    burst: { ...sparks(8, 'white', sky), size: 6 },
  },
  net: BOING,
  crumble: CRACK,
  collect: POWER,
  'collect coin': COIN,
  'collect gem': { sound: arpeggio('sine', [1319, 1568, 2093, 2637], 55), burst: sparks(14, PINK, 'white') },
  'collect chest': {
    sound: arpeggio('sine', [1047, 1319, 1568, 2093, 2637], 45),
    burst: { ...sparks(18, sun, cream), lift: 260 },
  },
  'collect balloon': {
    sound: [
      { wave: 'noise', hz: 2200, forMs: 50, gain: 0.8 },
      { wave: 'sine', hz: 400, toHz: 1100, forMs: 200 },
    ],
    burst: sparks(12, PINK, 'white'),
  },
  'collect cannon': { sound: BOOM, burst: { ...sparks(20, cream, sun, coral), size: 20 } },
  prize: POWER,
  shoot: { sound: [{ wave: 'square', hz: 1300, toHz: 380, forMs: 90, gain: 0.16 }] },
  wound: { sound: [{ wave: 'square', hz: 260, toHz: 170, forMs: 90, gain: 0.3 }], burst: sparks(6, cream) },
  shotDown: BEATEN,
  stomp: BEATEN,
  ram: BEATEN,
  warn: warning('sawtooth', 130, 90),
  'warn bee': warning('sawtooth', 220, 260),
  'warn thunder': { sound: [{ wave: 'noise', hz: 150, toHz: 1400, q: 5, attackMs: 700, forMs: 400 }] },
  'warn icicle': warning('sine', 2350, 2100),
  'warn comet': warning('square', 660, 880),
  'warn saucer': warning('sine', 600, 1200),
  'warn spook': warning('sine', 420, 300),
  'warn blackHole': warning('sine', 200, 70),
  'attack thunder': { sound: BOOM },
  'attack icicle': { sound: [{ wave: 'sine', hz: 2200, toHz: 700, forMs: 600, gain: 0.25 }] },
  'attack comet': { sound: [{ wave: 'noise', hz: 2000, toHz: 300, q: 2, attackMs: 200, forMs: 700 }] },
  saved: {
    sound: [
      { wave: 'noise', hz: 3500, toHz: 1200, forMs: 200 },
      { wave: 'triangle', hz: 300, toHz: 1200, forMs: 400 },
    ],
    burst: sparks(22, sky, 'white'),
  },
  hurt: { sound: FALL.sound, burst: sparks(18, sun, 'white') },
  fall: FALL,
  zone: NEW_ZONE,
};

export function effectOf({ type, what, y }: Happening): Effect | undefined {
  return (what ? EFFECTS[`${type} ${what}`] : undefined) ?? (type === 'bounce' ? bounceAt(y) : EFFECTS[type]);
}

export const PASSED: Sound = arpeggio('square', [659, 784, 1047], 70).map((tone) => ({ ...tone, gain: 0.2 }));
export const FANFARE: Sound = arpeggio('triangle', [523, 784, 659, 1047, 1319, 1568], 85);

export const SOUNDS: readonly Sound[] = [
  ...new Set([...Object.values(EFFECTS).map(({ sound }) => sound), PASSED, FANFARE]),
];

export const HUMS = {
  propeller: [{ wave: 'sawtooth', hz: 120, pulseHz: 22, gain: 0.22 }],
  rocket: [{ wave: 'noise', hz: 420, gain: 0.7 }],
  wind: [{ wave: 'noise', hz: 700, q: 6, pulseHz: 0.7, gain: 0.5 }],
} satisfies Record<string, Voice>;
