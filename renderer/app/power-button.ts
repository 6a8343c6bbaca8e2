import type { Kiosk } from '../state/services.ts';
import { heldByAnyone, watchHold } from '../platform/input/hold.ts';
import { shutDown } from '../play/shut-down.ts';
import { words } from '../play/words.ts';

const POWER_HOLD_MS = 2000;

export function watchPowerButton(kiosk: Kiosk): void {
  const { input, store } = kiosk;
  // These screens ask for the button to be pressed.
  const isBeingTried = (): boolean => ['wizard', 'inputtest'].includes(store.getState().screen);
  const isHeld = (): boolean => heldByAnyone(input, 'power') && !isBeingTried();
  input.onAction((action) => {
    if (action.type === 'button' && action.control === 'power' && isHeld()) {
      kiosk.toast(words('keepHolding'));
    }
  });
  watchHold(input, isHeld, POWER_HOLD_MS, () => shutDown(kiosk));
}
