import type { PadMapping } from '../../../electron/ipc/setup.ts';
import { createPads, type PadsListener } from './pads.ts';

/** Twice a frame, so that a press is in time for the next one. */
const POLL_MS = 8;
/** This is still shorter than a tap. */
const DIMMED_POLL_MS = 50;

export interface PollConditions {
  mappings: readonly PadMapping[];
  isDimmed: boolean;
  /** Whether the host sees a pad. The page sees one only once it has been pressed. */
  isPluggedIn: boolean;
}

/**
 * The Gamepad API has no event for a press, so pads are polled, but only while there is one.
 * Returns the function to call with the conditions, at first and whenever they change.
 */
export function pollGamepads(listener: PadsListener): (conditions: PollConditions) => void {
  const poll = createPads(listener);
  let conditions: PollConditions;
  let timer: number | undefined;

  function look(): void {
    clearTimeout(timer);
    // The next look is set first, so that a listener that throws cannot stop the polling.
    timer = window.setTimeout(look, conditions.isDimmed ? DIMMED_POLL_MS : POLL_MS);
    if (!poll(navigator.getGamepads(), conditions.mappings, performance.now())) clearTimeout(timer);
  }

  return (latest) => {
    conditions = latest;
    // Chromium polls the system for as long as anyone listens, which would drain a dimmed box for nothing.
    if (latest.isDimmed && !latest.isPluggedIn) window.removeEventListener('gamepadconnected', look);
    else window.addEventListener('gamepadconnected', look);
  };
}
