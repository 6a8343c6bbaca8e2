import { afterEach, expect, test, vi } from 'vitest';
import { createSecondPress } from './second-press.ts';

afterEach(() => vi.useRealTimers());

test.each([
  ['a second press after reading the question', ['undo', 800, 'undo'], true],
  ['a double press', ['undo', 150, 'undo'], false],
  ['six seconds of mashing', Array(20).fill(['undo', 300]).flat(), false],
  ['a press of another button', ['hint', 800, 'undo'], false],
  ['a press long after the question', ['undo', 6000, 'undo'], false],
])('%s: %j acts: %s', (_, steps, acts) => {
  vi.useFakeTimers();
  const secondPress = createSecondPress(() => {});
  const answers = steps.map((step) =>
    typeof step === 'number' ? !vi.advanceTimersByTime(step) : secondPress.confirms(step),
  );
  expect(answers.includes(true)).toBe(acts);
});
