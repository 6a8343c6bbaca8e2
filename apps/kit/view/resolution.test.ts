import { expect, it } from 'vitest';
import { createResolution } from './resolution.ts';

const FRAME_MS = 1000 / 60;
const FULL_HD = 1920 * 1080;

/** Plays on a box whose frames take `frameMs`, and gives each change as [second, share of the pixels]. */
function changesIn(seconds, frameMs, pixels = FULL_HD) {
  const resolution = createResolution(pixels);
  const changes = [];
  for (let nowMs = 0, share = 1; nowMs < seconds * 1000;) {
    const elapsedMs = frameMs(share, nowMs / 1000);
    nowMs += elapsedMs;
    resolution.count(elapsedMs);
    const latest = Number((resolution.scale() ** 2).toFixed(3));
    if (latest !== share) changes.push([Math.round(nowMs / 1000), (share = latest)]);
  }
  return changes;
}

const shares = (changes) => changes.map(([, share]) => share);
/** A frame is shown at the next refresh after its painting. */
const painting = (fullMs) => (share) => FRAME_MS * Math.ceil((fullMs * share) / FRAME_MS);

it.each([50, 60, 75, 144])('leaves a screen that keeps up at %i Hz alone', (hertz) => {
  expect(changesIn(120, () => 1000 / hertz)).toEqual([]);
});

it('takes no notice of a stall now and then, or of one slow second', () => {
  expect(changesIn(120, (_, second) => (second % 5 < 0.06 ? 4 * FRAME_MS : FRAME_MS))).toEqual([]);
  expect(changesIn(20, (_, second) => (second < 0.9 ? 3 * FRAME_MS : FRAME_MS))).toEqual([]);
});

it('halves the pixels every two seconds, until the frames are on time', () => {
  expect(changesIn(20, painting(25))).toEqual([[2, 0.5]]);
  expect(changesIn(20, painting(60))).toEqual([
    [2, 0.5],
    [4, 0.25],
  ]);
});

it('never goes below 800x480', () => {
  expect(shares(changesIn(60, () => 4 * FRAME_MS))).toEqual([0.5, 0.25]);
  expect(shares(changesIn(60, () => 4 * FRAME_MS, 1280 * 720))).toEqual([0.5]);
  expect(changesIn(60, () => 4 * FRAME_MS, 800 * 480)).toEqual([]);
});

it('goes back to full resolution once the load has gone', () => {
  const changes = changesIn(600, (share, second) => painting(second < 10 ? 60 : 10)(share));
  expect(shares(changes)).toEqual([0.5, 0.25, 0.5, 1]);
  expect(changes.at(-1)[0]).toBeLessThan(70);
});

it('tries ever more seldom on a box that cannot keep up', () => {
  const tries = changesIn(3600, painting(25)).filter(([, share]) => share === 1);
  expect(tries.map(([second]) => Math.round(second / 60))).toEqual([1, 3, 11, 43]);
});

it.each([24, 30])('gives the pixels back to a television at %i Hz, where fewer gain nothing', (hertz) => {
  expect(shares(changesIn(1200, () => 1000 / hertz))).toEqual([0.5, 0.25, 1]);
});
