// Turns sounds into samples. It uses nothing of the browser, so tests and scripts run it in Node.
import { createRandom } from '../../../apps/kit/random.ts';
import type { Drone, Sound, Tone, Voice } from '../../../apps/kit/sound.ts';

export type Samples = Float32Array<ArrayBuffer>;

export const EFFECT_RATE = 48_000;
const ATTACK_MS = 4;
/** A tone fades to this share of its peak, and is then cut off over a moment so that it does not click. */
const FADED = 1 / 50;
const CUT_OFF_MS = 2;
const LONGEST_SOUND_MS = 60_000;
/** A voice is a loop of this length, so each layer's pitch is rounded to half a hertz. */
const VOICE_SECONDS = 2;

/** Gives the next sample of a wave, whose pitch is in cycles for each sample. */
type Oscillator = (pitch: number) => number;

/** Rounds off a wave's jump, which would otherwise fold high overtones back as a harsh whine (PolyBLEP). */
function rounding(phase: number, pitch: number): number {
  if (phase < pitch) return -((1 - phase / pitch) ** 2);
  return phase > 1 - pitch ? (1 - (1 - phase) / pitch) ** 2 : 0;
}

const WAVES: Record<Exclude<Tone['wave'], 'noise'>, (phase: number, pitch: number) => number> = {
  sine: (phase) => Math.sin(2 * Math.PI * phase),
  triangle: (phase) => 4 * Math.abs(((phase + 0.75) % 1) - 0.5) - 1,
  // Web Audio's own square and sawtooth stand at 0.85, and games were balanced against those.
  square: (phase, pitch) =>
    0.85 * ((phase < 0.5 ? 1 : -1) + rounding(phase, pitch) - rounding((phase + 0.5) % 1, pitch)),
  sawtooth: (phase, pitch) => 0.85 * (2 * phase - 1 - rounding(phase, pitch)),
};

/** White noise through a band-pass filter. The noise repeats after `period` samples. */
function noise(q: number, period: number): Oscillator {
  let random = createRandom(1);
  let [count, low, band, tunedTo, tangent] = [0, 0, 0, NaN, 0];
  return (pitch) => {
    if (count++ % period === 0) random = createRandom(1);
    if (pitch !== tunedTo) tangent = Math.tan(Math.PI * (tunedTo = pitch));
    // A state-variable filter, which stays stable while its pitch glides.
    const output = (band + tangent * (2 * random.next() - 1 - low)) / (1 + tangent * (tangent + 1 / q));
    band = 2 * output - band;
    low += 2 * tangent * output;
    // A narrower band lets less through, and this keeps it as loud.
    return output / Math.sqrt(q);
  };
}

function oscillator({ wave, q = 1 }: Drone, period: number): Oscillator {
  if (wave === 'noise') return noise(q, period);
  const shape = WAVES[wave];
  let phase = 0;
  return (pitch) => {
    const sample = shape(phase, pitch);
    phase = (phase + pitch) % 1;
    return sample;
  };
}

/** No pitch may pass half the sample rate. */
const pitchOf = (hz: number, rate: number): number => Math.min(0.49, Math.max(1, hz) / rate);
const endMs = ({ atMs = 0, attackMs = ATTACK_MS, forMs }: Tone): number => atMs + attackMs + forMs;

function addTone(samples: Samples, tone: Tone, rate: number): void {
  const { hz, toHz, atMs = 0, attackMs = ATTACK_MS, forMs, gain = 0.5 } = tone;
  const count = (ms: number): number => Math.round((ms * rate) / 1000);
  const [start, attack, length, cutOff] = [
    count(atMs),
    count(attackMs),
    count(attackMs + forMs),
    count(CUT_OFF_MS),
  ];
  const next = oscillator(tone, Infinity);
  const glide = (pitchOf(toHz || hz, rate) / pitchOf(hz, rate)) ** (1 / length);
  const fade = FADED ** (1 / (length - attack));
  let pitch = pitchOf(hz, rate);
  let level = gain;
  for (let index = 0; index < length && start + index < samples.length; index++) {
    const shape = index < attack ? index / attack : Math.min(1, (length - index) / cutOff);
    // A tone with a value that is no number is silent, and does not spoil the others.
    samples[start + index] = (samples[start + index] ?? 0) + (next(pitch) * level * shape || 0);
    pitch *= glide;
    if (index >= attack) level *= fade;
  }
}

export function renderSound(sound: Sound, rate = EFFECT_RATE): Samples {
  const lengthMs = Math.min(LONGEST_SOUND_MS, Math.max(1, ...sound.map((tone) => endMs(tone) || 0)));
  const samples = new Float32Array(Math.ceil((lengthMs * rate) / 1000));
  for (const tone of sound) addTone(samples, tone, rate);
  return samples;
}

/** A loop with no seam. */
export function renderVoice(voice: Voice): Samples {
  const samples = new Float32Array(VOICE_SECONDS * EFFECT_RATE);
  const fitted = (hz: number): number => Math.round(hz * VOICE_SECONDS) / VOICE_SECONDS;
  for (const drone of voice) {
    const { hz, gain = 0.5, pulseHz = 0 } = drone;
    const next = oscillator(drone, samples.length);
    const pitch = pitchOf(fitted(hz), EFFECT_RATE);
    // One silent lap leaves the noise's filter in the state that the loop ends in.
    for (let index = 0; index < samples.length; index++) next(pitch);
    for (let index = 0; index < samples.length; index++) {
      const throb = 0.6 + 0.4 * Math.cos((2 * Math.PI * fitted(pulseHz) * index) / EFFECT_RATE);
      samples[index] = (samples[index] ?? 0) + (next(pitch) * gain * throb || 0);
    }
  }
  return samples;
}
