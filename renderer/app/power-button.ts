import type { Kiosk } from '../state/services.ts';
import { heldByAnyone, watchHold } from '../platform/input/hold.ts';

const POWER_HOLD_MS = 2000;

/** Banks and saves the game in play first: the host finishes its writes before it powers off. */
export function shutDown({ games, link, toast }: Kiosk): void {
  games.quit();
  toast('Shutting down. Unplug when the screen is dark.');
  link.send({ type: 'shutdown' });
}

export function watchPowerButton(kiosk: Kiosk): void {
  const { input, store } = kiosk;
  // These screens ask for the button to be pressed.
  const isBeingTried = (): boolean => ['wizard', 'inputtest'].includes(store.getState().screen);
  const isHeld = (): boolean => heldByAnyone(input, 'power') && !isBeingTried();
  input.onAction((action) => {
    if (action.type === 'button' && action.control === 'power' && isHeld()) {
      kiosk.toast('Keep holding to shut down');
    }
  });
  watchHold(input, isHeld, POWER_HOLD_MS, () => shutDown(kiosk));
}
