import { expect, test } from 'vitest';
import { notesOf } from './notation.ts';
import { rootMeanSquare } from './render-tune.ts';
import { createSoundCache, MAX_CACHED_SAMPLES } from './sound-cache.ts';
import { EFFECT_RATE, renderSound, renderVoice } from './synth.ts';

const part = (samples, fromMs, toMs) =>
  samples.subarray((fromMs * EFFECT_RATE) / 1000, (toMs * EFFECT_RATE) / 1000);
const hzOf = (samples) =>
  (samples.filter((sample, index) => sample >= 0 && samples[index - 1] < 0).length * EFFECT_RATE) /
  samples.length;
const peakOf = (samples) => samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);

test.each(['sine', 'triangle', 'square', 'sawtooth'])(
  'a %s tone starts on time, holds its pitch and fades away',
  (wave) => {
    const samples = renderSound([{ wave, hz: 500, atMs: 100, forMs: 996, gain: 0.8 }]);
    expect(samples).toHaveLength(52_800);
    expect(peakOf(part(samples, 0, 100))).toBe(0);
    expect(Math.abs(hzOf(part(samples, 200, 1000)) - 500)).toBeLessThan(2);
    expect(peakOf(samples)).toBeGreaterThan(0.6);
    expect(peakOf(samples)).toBeLessThanOrEqual(0.8);
    expect(peakOf(part(samples, 1090, 1100))).toBeLessThan(0.02);
  },
);

test('a glide passes the geometric middle of its pitches halfway', () => {
  const samples = renderSound([{ wave: 'sine', hz: 400, toHz: 1600, forMs: 1996 }]);
  expect(Math.abs(hzOf(part(samples, 900, 1100)) - 800)).toBeLessThan(10);
});

test('narrow noise whistles at its pitch, about as loudly as wide noise', () => {
  const [wide, narrow] = [1, 20].map((q) => renderVoice([{ wave: 'noise', hz: 2000, q }]));
  expect(Math.abs(hzOf(narrow) - 2000)).toBeLessThan(250);
  expect(rootMeanSquare(narrow) / rootMeanSquare(wide)).toBeCloseTo(1.1, 0);
});

test('a voice loops without a click, whatever its pitch', () => {
  const samples = renderVoice([
    { wave: 'sine', hz: 100.13, pulseHz: 3.3 },
    { wave: 'noise', hz: 60, q: 8, gain: 1 },
  ]);
  expect(Math.abs(samples[0] - samples.at(-1))).toBeLessThan(0.01);
});

test('nonsense tones are silent or cut short, and spoil no others', () => {
  const good = { wave: 'sine', hz: 440, forMs: 50 };
  const bad = [
    { ...good, hz: NaN },
    { ...good, gain: NaN },
    { ...good, forMs: NaN },
    { ...good, forMs: -9 },
  ];
  expect(renderSound([good, ...bad])).toEqual(renderSound([good]));
  expect(renderSound([{ ...good, atMs: 1e12 }])).toHaveLength(60 * EFFECT_RATE);
  expect(peakOf(renderSound([]))).toBe(0);
});

const SECTION = {
  chords: 'Am | F G7',
  melody: 'a4 - . c#5 | bb4',
  harmony: 'x',
  bass: '1 5',
  drums: 'kh .',
  lead: 'bell',
  backing: 'organ',
};
const read = (changes, swing?) =>
  notesOf({ beatsPerMinute: 60, beatsPerBar: 4, swing, sections: [{ ...SECTION, ...changes }] });
const line = (notes, wanted) =>
  notes
    .filter(({ part }) => part === wanted)
    .map((note) => [note.sound.key ?? note.sound, note.atSeconds, note.forSeconds]);

test('a bar is shared evenly, and the bass and harmony follow the chords', () => {
  const notes = read({});
  expect(line(notes, 'melody')).toEqual([
    [69, 0, 2],
    [73, 3, 1],
    [70, 4, 4],
  ]);
  expect(line(notes, 'bass').map(([key]) => key)).toEqual([45, 52, 41, 50]);
  expect(line(notes, 'harmony').map(([key]) => key)).toEqual([57, 60, 64, 53, 57, 60]);
  expect(line(notes, 'drums').map(([drum, at]) => drum + at)).toEqual(['k0', 'h0', 'k4', 'h4']);
  expect(line(read({ melody: '. c5 . . . . . .' }, 0.75), 'melody')[0]).toEqual([72, 0.75, 0.25]);
});

test.each([
  [{ melody: 'h4' }, '"h4" is not a note'],
  [{ melody: 'a4 a4 a4' }, 'The bar "a4 a4 a4" does not divide into 4 beats'],
  [{ melody: 'a4 | a4 | a4' }, 'has 3 bars, which do not fit 2'],
  [{ chords: 'Am | G9' }, '"G9" is not a chord'],
  [{ bass: '2' }, '"2" is not a note of a chord'],
  [{ drums: 'kz' }, '"kz" is not a drum'],
])('the mistake in %j is quoted', (changes, message) => {
  expect(() => read(changes)).toThrow(message);
});

test('equal sounds are rendered once, and a full cache forgets the least lately used', async () => {
  const rendered = [];
  const bufferFor = createSoundCache(
    async ({ sound }) => (rendered.push(sound[0].hz), { length: MAX_CACHED_SAMPLES / 2 }),
  );
  for (const hz of [1, 2, 1, 3, 1, 2]) await bufferFor({ sound: [{ wave: 'sine', hz, forMs: 9 }] });
  expect(rendered).toEqual([1, 2, 3, 2]);
});
