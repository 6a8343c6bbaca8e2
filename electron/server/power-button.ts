// The page times the power button, since it stores the game first. This takes over when no page can.
import type { Action } from '../../firmware-protocol/action.ts';

/** A second longer than the page waits. */
export const POWER_HOLD_MS = 3000;
/** The set-up screens ask for the button to be pressed, so there it must be held on purpose. */
export const POWER_HOLD_IN_SETUP_MS = 10_000;

export interface PowerButton {
  action(action: Action): void;
  /** Forgets the hold, because the page has acted on it or the host is closing. */
  cancel(): void;
}

export function watchPowerButton(isInSetup: () => boolean, shutDown: () => void): PowerButton {
  const timers = new Map<number, NodeJS.Timeout>();
  function cancel(): void {
    for (const timer of timers.values()) clearTimeout(timer);
    timers.clear();
  }
  return {
    cancel,
    action(action) {
      if (action.type !== 'button' || action.control !== 'power') return;
      clearTimeout(timers.get(action.player));
      if (action.pressed)
        timers.set(action.player, setTimeout(shutDown, isInSetup() ? POWER_HOLD_IN_SETUP_MS : POWER_HOLD_MS));
    },
  };
}
