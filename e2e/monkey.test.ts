import { expect, test } from 'vitest';
import { SCREEN_NAMES } from '../renderer/state/screens.ts';
import { goalsOf, PHASE_NAMES } from './rigs/monkey/run.ts';

test("every screen is among the monkey's goals, and so is one that is added", () => {
  const screens = [...SCREEN_NAMES, 'added'];
  expect(PHASE_NAMES.flatMap((name) => goalsOf(name, screens))).toEqual(expect.arrayContaining(screens));
});
