// The offer to run the wizard, which the menu of a new box makes.
import { isDirection } from '../../../firmware-protocol/action.ts';
import type { Kiosk } from '../../state/services.ts';
import { hasNoScreen, hasSnapshot, type KioskState } from '../../state/store.ts';
import { rawInputOf } from './raw-input.ts';
import { signalId } from './signal.ts';

const HOLD_MS = 3000;

/** A lock or an event keeps visitors from setting the box up, unless the operator has had it forget its controls. */
export function mayVisitorsSetUp({ box, settings, event }: KioskState): boolean {
  return (settings.operatorCode.length === 0 && !event) || box.wiring.wizard === 'wanted';
}

export function isOfferShown(state: KioskState): boolean {
  if (state.screen !== 'menu' || !hasSnapshot(state) || hasNoScreen(state)) return false;
  const { wizard = 'wanted' } = state.box.wiring;
  return wizard === 'wanted' && mayVisitorsSetUp(state);
}

/**
 * The offer is taken by one button held alone, or by a tap on a pin that has no control.
 * Either must begin and end on the menu, so that the wizard never replaces a game.
 */
export function watchOffer(kiosk: Kiosk): void {
  const { store, go, input } = kiosk;
  const held = new Set<string>();
  let timer: number | undefined;

  function accept(): void {
    // Tipping up with the button held is the way to the operator's menu.
    const isTipped = store.getState().box.tiltMenus && input.tipped(1) === 'up';
    if (!isTipped) go('wizard');
  }

  store.subscribe((state, before) => {
    if (state.screen === before.screen) return;
    clearTimeout(timer);
    held.clear();
  });
  rawInputOf(kiosk).signals.add((signal, pressed, target) => {
    clearTimeout(timer);
    if (!isOfferShown(store.getState())) return;
    if (pressed) {
      held.add(signalId(signal));
      // A held stick scrolls, and held power shuts down. A pin may be any control until the wizard has run.
      const meansMore =
        signal.kind !== 'pin' && target && (isDirection(target.control) || target.control === 'power');
      const isStick = signal.kind === 'pad' && signal.input.kind !== 'button';
      if (held.size === 1 && !meansMore && !isStick) timer = window.setTimeout(accept, HOLD_MS);
    } else if (held.delete(signalId(signal)) && signal.kind === 'pin' && !target) {
      accept();
    }
  });
}
