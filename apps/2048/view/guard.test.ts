import { expect, test } from 'vitest';
import { resumeRun } from '../../kit/run.ts';
import { RULES } from '../rules.ts';
import { createGuard } from './guard.ts';

test.each([
  ['', 60_000, [false, false]],
  ['L U', 500, [false, false]],
  ['L U', 1000, [false, true]],
  ['L U H', 0, [true, true]],
])('opening on "%s", two presses %i ms later let through %j', (events, laterMs, wanted) => {
  let nowMs = 0;
  const guard = createGuard(
    resumeRun(RULES.p2048, { version: 1, seed: 0, options: {}, events }),
    () => nowMs,
  );
  nowMs = laterMs;
  expect([guard.allows('Hint'), guard.allows('Hint')]).toEqual(wanted);
});
