import { expect, it } from 'vitest';
import { MARKS, painting, scriptAndLayout } from './trace.ts';

const event = (name, atMs, ms = 0, threadMs = ms, rest = {}) => ({
  name,
  pid: 1,
  tid: 1,
  ts: atMs * 1000,
  dur: ms * 1000,
  tdur: threadMs * 1000,
  ...rest,
});
const mark = (message, atMs) => event('TimeStamp', atMs, 0, 0, { args: { data: { message } } });
const traceOf = (...traceEvents) => Buffer.from(JSON.stringify({ traceEvents }));

const TWO_FRAMES = [
  event('Commit', 0),
  event('RunTask', 1, 12, 9),
  event('FunctionCall', 1, 4, 2),
  event('FireAnimationFrame', 1, 5, 3),
  event('Layout', 7, 1),
  event('FunctionCall', 8, 9, 9, { tid: 2 }),
  event('Commit', 12),
  event('Commit', 30),
];

it("counts nested work once, and only on the page's thread", () => {
  expect(scriptAndLayout(traceOf(...TWO_FRAMES))).toEqual([
    { wallMs: 6, threadMs: 4, isOnOneScreen: true },
    { wallMs: 0, threadMs: 0, isOnOneScreen: true },
  ]);
});

it('tells the frames of another screen, and of the changes to and from it', () => {
  const later = [40, 50, 60, 70].map((atMs) => event('Commit', atMs));
  const frames = scriptAndLayout(
    traceOf(...TWO_FRAMES, ...later, mark(MARKS.left, 35), mark(MARKS.back, 55)),
  );
  expect(frames.map(({ isOnOneScreen }) => isOnOneScreen)).toEqual([true, true, false, false, false, true]);
});

it('shares the painting out among the frames', () => {
  const elsewhere = [
    event('RasterTask', 5, 1, 1, { tid: 3 }),
    event('Display::DrawAndSwap', 14, 8, 6, { pid: 2 }),
  ];
  expect(painting(traceOf(...TWO_FRAMES, ...elsewhere))).toEqual({
    pageMs: 2.5,
    tilesMs: 0.5,
    compositingMs: 3,
  });
});
