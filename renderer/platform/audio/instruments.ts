// Each instrument is a stack of sine waves that fade at their own rates.
import type { Instrument } from '../../../apps/kit/music.ts';
import type { Sound } from '../../../apps/kit/sound.ts';
import type { Samples } from './synth.ts';

/** A multiple of the note's pitch, its strength, and how fast it fades: 1 loses two thirds in a second. */
type Overtone = readonly [ratio: number, strength: number, fade: number];

interface Timbre {
  overtones: readonly Overtone[];
  attackMs: number;
  /** How long it rings on after the note's end. */
  releaseMs: number;
  /** How far the pitch of a held note wavers, as a share of it. */
  vibrato?: number;
}

/** Whole multiples of the pitch, of which the higher fade sooner. */
const harmonics = (strengths: readonly number[], fade: number, fadePerStep: number): Overtone[] =>
  strengths.map((strength, index) => [index + 1, strength, fade + index * fadePerStep]);

const TIMBRES: Readonly<Record<Instrument, Timbre>> = {
  bell: {
    overtones: [
      [1, 1, 2.2],
      [2, 0.2, 3],
      [4, 0.24, 6],
      [6.3, 0.06, 14],
    ],
    attackMs: 2,
    releaseMs: 380,
  },
  brass: {
    overtones: harmonics([0.62, 0.46, 0.34, 0.22, 0.14, 0.08, 0.04], 0.5, 0.35),
    attackMs: 22,
    releaseMs: 60,
    vibrato: 0.004,
  },
  chip: {
    overtones: harmonics([0.75, 0, 0.25, 0, 0.15, 0, 0.1, 0, 0.06], 1.4, 0),
    attackMs: 3,
    releaseMs: 20,
  },
  flute: {
    overtones: harmonics([0.8, 0.2, 0.09, 0.02], 0.4, 0.4),
    attackMs: 35,
    releaseMs: 80,
    vibrato: 0.007,
  },
  harpsichord: {
    overtones: harmonics([0.7, 0.55, 0.3, 0.36, 0.16, 0.2, 0.08, 0.1], 3, 0.6),
    attackMs: 2,
    releaseMs: 70,
  },
  marimba: {
    overtones: [
      [1, 1.35, 5],
      [3.98, 0.4, 17],
      [9.2, 0.1, 40],
    ],
    attackMs: 2,
    releaseMs: 220,
  },
  organ: {
    overtones: harmonics([0.6, 0.4, 0.24, 0.14, 0, 0.07], 0.3, 0),
    attackMs: 10,
    releaseMs: 45,
    vibrato: 0.003,
  },
  piano: {
    overtones: [...harmonics([1, 0.34, 0.13, 0.06], 1.7, 1.2), [7, 0.05, 16]],
    attackMs: 4,
    releaseMs: 160,
  },
  pluck: { overtones: harmonics([1, 0.7, 0.5, 0.22, 0.24, 0.14, 0.08], 5, 2.6), attackMs: 2, releaseMs: 130 },
  reed: {
    overtones: harmonics([0.72, 0.04, 0.38, 0.05, 0.17, 0, 0.06], 0.5, 0.2),
    attackMs: 25,
    releaseMs: 60,
    vibrato: 0.003,
  },
  strings: {
    overtones: [...harmonics([0.5, 0.3, 0.2, 0.12, 0.07], 0.2, 0), [1.004, 0.25, 0.2], [2.007, 0.15, 0.2]],
    attackMs: 110,
    releaseMs: 240,
  },
  // A small speaker plays none of a bass note's lowest pitch, so the overtones have to carry it.
  bass: { overtones: harmonics([0.8, 0.6, 0.34, 0.18, 0.09], 2, 1.4), attackMs: 5, releaseMs: 45 },
};

export const DRUMS: Readonly<Record<string, Sound>> = {
  k: [
    { wave: 'sine', hz: 165, toHz: 44, forMs: 150, gain: 1, attackMs: 1 },
    { wave: 'noise', hz: 1400, forMs: 14, gain: 0.4, attackMs: 1 },
  ],
  s: [
    { wave: 'noise', hz: 2800, forMs: 150, gain: 1.3, attackMs: 1 },
    { wave: 'triangle', hz: 220, toHz: 160, forMs: 80, gain: 0.5, attackMs: 1 },
  ],
  h: [{ wave: 'noise', hz: 8000, forMs: 45, gain: 0.6, attackMs: 1 }],
  o: [{ wave: 'noise', hz: 7400, forMs: 240, gain: 0.45 }],
  t: [
    { wave: 'sine', hz: 128, toHz: 72, forMs: 420, gain: 1, attackMs: 2 },
    { wave: 'triangle', hz: 236, toHz: 150, forMs: 150, gain: 0.4, attackMs: 2 },
    { wave: 'noise', hz: 600, forMs: 60, gain: 0.9, attackMs: 1 },
  ],
  w: [{ wave: 'sine', hz: 1180, toHz: 1050, forMs: 45, gain: 0.5, attackMs: 1 }],
};

const VIBRATO_HZ = 5.5;
const TABLE_SIZE = 8192;
const SINE = Float32Array.from({ length: TABLE_SIZE }, (_, index) =>
  Math.sin((2 * Math.PI * index) / TABLE_SIZE),
);
const sine = (cycles: number): number => SINE[(cycles * TABLE_SIZE) & (TABLE_SIZE - 1)] ?? 0;

/** `key` 69 is the A of 440 Hz. */
export function renderNote(instrument: Instrument, key: number, seconds: number, rate: number): Samples {
  const { overtones, attackMs, releaseMs, vibrato = 0 } = TIMBRES[instrument];
  const [attack, release] = [(attackMs * rate) / 1000, (releaseMs * rate) / 1000];
  // A note ends a little early, so that the same note twice is heard as two.
  const samples = new Float32Array(Math.ceil(seconds * 0.9 * rate + release));
  const pitch = (440 * 2 ** ((key - 69) / 12)) / rate;
  for (const [ratio, strength, fade] of overtones) {
    if (strength === 0 || ratio * pitch > 0.45) continue;
    const kept = Math.exp(-fade / rate);
    for (let index = 0, phase = 0, level = strength; index < samples.length; index++, level *= kept) {
      samples[index] = (samples[index] ?? 0) + level * sine(phase);
      // The waver sets in over the first third of a second.
      phase +=
        ratio * pitch * (1 + vibrato * Math.min(1, (3 * index) / rate) * sine((index * VIBRATO_HZ) / rate));
    }
  }
  for (let index = 0; index < samples.length; index++) {
    const shape = Math.min(1, index / attack) * Math.min(1, (samples.length - index) / release) ** 2;
    samples[index] = (samples[index] ?? 0) * shape;
  }
  return samples;
}
