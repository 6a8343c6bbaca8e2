import { expect, test } from 'vitest';
import { GAMES } from '../../apps/index.ts';
import { notesOf } from '../../renderer/platform/audio/notation.ts';
import { renderTune, TUNE_RATE } from '../../renderer/platform/audio/render-tune.ts';
import { findTunes, measure } from './tunes.ts';

const tunes = Object.entries(await findTunes());

test('the menu and each game have a tune of their own', () => {
  expect(new Set(tunes.map(([, tune]) => JSON.stringify(tune))).size).toBe(1 + GAMES.length);
});

test.each(tunes)('the %s tune has four parts, an even level, no clipping and no seam', (_, tune) => {
  expect(new Set(notesOf(tune).map(({ part }) => part)).size).toBe(4);
  const { seconds, peakDb, quietestDb, loudestDb, seam } = measure(renderTune(tune));
  expect(seconds).toBeGreaterThanOrEqual(60);
  expect(seconds).toBeLessThanOrEqual(90);
  expect(peakDb).toBeLessThan(-1);
  expect(quietestDb).toBeGreaterThan(-24);
  expect(loudestDb).toBeLessThan(-15);
  expect(seam).toBeLessThan(1);
});

test('a loop joins exactly as its end runs into its start when it is written out twice', () => {
  const [, tune] = tunes[0];
  const once = renderTune({ ...tune, sections: [tune.sections[0]] });
  const twice = renderTune({ ...tune, sections: [tune.sections[0], tune.sections[0]] });
  const errors = Array.from({ length: TUNE_RATE }, (_, index) =>
    Math.abs(once[index] - twice[once.length + index]),
  );
  expect(Math.max(...errors)).toBeLessThan(0.001);
});

test('the measure of a seam finds a loop that is cut in the middle of a wave', () => {
  const hum = (hz) =>
    Float32Array.from({ length: 4 * TUNE_RATE }, (_, index) =>
      Math.sin((2 * Math.PI * hz * index) / TUNE_RATE),
    );
  expect(measure(hum(100.0625)).seam).toBeGreaterThan(10);
});
