import { isDirection } from '../../../firmware-protocol/action.ts';
import { tippedDirection } from '../../platform/input/tipping.ts';
import type { Kiosk } from '../../state/services.ts';
import type { KioskState } from '../../state/store.ts';
import { feedOf } from './feed.ts';
import { controlOf } from '../../platform/gamepads/mapping.ts';
import { type Signal, signalKey } from './signal.ts';

const HOLD_MS = 3000;

export function isOffered({ box, settings }: KioskState): boolean {
  return box.wiring.wizard === undefined && settings.operatorCode.length === 0;
}

/**
 * The offer is taken by one button held alone from the menu, or by a tap on a pin that has no control.
 * Returns whether it is listening. Holding A opens a game at once, so that may outlast the menu.
 */
export function watchOffer(kiosk: Kiosk, onHoldEnd: () => void): () => boolean {
  const { store, games, input } = kiosk;
  const feed = feedOf(kiosk);
  const held = new Set<string>();
  let timer: number | undefined;

  const isOnMenu = (): boolean => store.getState().screen === 'menu' && isOffered(store.getState());

  function endHold(): void {
    clearTimeout(timer);
    timer = undefined;
    onHoldEnd();
  }

  function accept(): void {
    // Tipping up with the button held is the way to the operator's menu.
    const isTipped = store.getState().box.tiltMenus && tippedDirection(input.tilt(1), undefined) === 'up';
    if (!isTipped) games.quit('wizard');
    endHold();
  }

  /** A held stick scrolls and held power shuts down. A pin may be any control until the wizard has run. */
  function holdMeansMore(signal: Signal): boolean {
    if (signal.kind === 'pin') return false;
    if (signal.kind === 'serial') return isDirection(signal.control) || signal.control === 'power';
    const pad = feed.pads
      .getState()
      .connected.find(({ name, nth }) => name === signal.name && nth === signal.nth);
    const control = pad && controlOf(pad, signal.input, store.getState().box.pads)?.control;
    return signal.input.kind !== 'button' || isDirection(control ?? '');
  }

  // Away from the menu, releases are not heard.
  store.subscribe((state, before) => state.screen !== before.screen && held.clear());
  feed.onSignal((signal, pressed) => {
    endHold();
    if (!isOnMenu()) return;
    if (pressed) {
      held.add(signalKey(signal));
      if (held.size === 1 && !holdMeansMore(signal)) timer = window.setTimeout(accept, HOLD_MS);
    } else if (held.delete(signalKey(signal)) && signal.kind === 'pin') {
      if (!store.getState().box.pins.some(({ pin }) => pin === signal.pin)) accept();
    }
  });
  return () => timer !== undefined || isOnMenu();
}
