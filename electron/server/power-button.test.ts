import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { POWER_HOLD_IN_SETUP_MS, POWER_HOLD_MS, watchPowerButton } from './power-button.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function shutdownsAfter(heldMs: number, { control = 'power', isInSetup = false, pageActs = false } = {}) {
  const shutDown = vi.fn();
  const button = watchPowerButton(() => isInSetup, shutDown);
  button.action({ type: 'button', player: 1, control, pressed: true });
  if (pageActs) button.cancel();
  vi.advanceTimersByTime(heldMs);
  button.action({ type: 'button', player: 1, control, pressed: false });
  vi.runAllTimers();
  return shutDown.mock.calls.length;
}

test('only a full hold of the power button shuts down, and not when the page already has', () => {
  expect(shutdownsAfter(POWER_HOLD_MS)).toBe(1);
  expect(shutdownsAfter(POWER_HOLD_MS - 1)).toBe(0);
  expect(shutdownsAfter(POWER_HOLD_MS, { control: 'start' })).toBe(0);
  expect(shutdownsAfter(POWER_HOLD_MS, { pageActs: true })).toBe(0);
});

test('the set-up screens may try the button', () => {
  expect(shutdownsAfter(POWER_HOLD_IN_SETUP_MS - 1, { isInSetup: true })).toBe(0);
  expect(shutdownsAfter(POWER_HOLD_IN_SETUP_MS, { isInSetup: true })).toBe(1);
});
