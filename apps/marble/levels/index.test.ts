import { setImmediate as nextTask } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { builtInLevel, LEVEL_COUNT } from './index.ts';

test('of the levels that were read, only the latest and those in use are kept', async () => {
  setFlagsFromString('--expose-gc');
  const inUse = builtInLevel(3);
  const read = Array.from({ length: LEVEL_COUNT }, (_, number) => new WeakRef(builtInLevel(number)));
  await nextTask();
  runInNewContext('gc')();
  expect(read.flatMap((level, number) => (level.deref() ? [number] : []))).toEqual([3, LEVEL_COUNT - 1]);
  expect(builtInLevel(3)).toBe(inUse);
  expect(builtInLevel(0).cells.length).toBeGreaterThan(0);
});
