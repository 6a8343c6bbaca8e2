import { isDirection } from '../../../../firmware-protocol/action.ts';
import { controlOfKey, isEncoder } from '../../../platform/input/key-layouts.ts';
import { isSetupScreen } from '../../../state/screens.ts';
import type { Kiosk } from '../../../state/services.ts';
import type { KioskState } from '../../../state/store.ts';
import { mayVisitorsSetUp } from '../offer.ts';
import { rawInputOf } from '../raw-input.ts';
import { saveWiring } from '../save.ts';
import { words } from '../words.ts';

const SECOND_TAP_MS = 10_000;

function isLayoutOpen(state: KioskState): boolean {
  const { wiring, fixed, keyboard } = state.box;
  const isChosen = fixed.keyboard || wiring.keyboard !== undefined || isEncoder(keyboard);
  return !isChosen && mayVisitorsSetUp(state) && !isSetupScreen(state.screen);
}

/** An encoder's first two buttons and its Start. On a PC these do nothing by themselves, though 1 may in a game. */
function isEncoderKey(code: string, { screen }: KioskState): boolean {
  return code === 'ControlLeft' || code === 'AltLeft' || (code === 'Digit1' && screen === 'menu');
}

/** While nobody has chosen a layout, two taps of a key that only an encoder would send choose MAME's. */
export function watchForEncoder(kiosk: Kiosk): void {
  const { store, input } = kiosk;
  let heldAlone: string | undefined;
  let askedAtMs = -Infinity;

  async function adopt(code: string): Promise<void> {
    const { screen } = store.getState();
    await saveWiring(kiosk, { keyboard: 'mame' }, words('keyboard.saved.mame'));
    const target = controlOfKey(code, store.getState().box.keyboard);
    // The player pressed it to play, so it does that too.
    if (!target || screen !== 'menu' || store.getState().screen !== screen) return;
    for (const pressed of [true, false]) input.act({ type: 'button', ...target, pressed }, 'encoder');
  }

  rawInputOf(kiosk).signals.add((signal, pressed, target) => {
    const state = store.getState();
    if (
      signal.kind !== 'key' ||
      !isLayoutOpen(state) ||
      (target && isDirection(target.control) && target.player === 1)
    )
      return;
    if (pressed) {
      heldAlone = isEncoderKey(signal.code, state) ? signal.code : undefined;
      if (!heldAlone) askedAtMs = -Infinity;
    } else if (signal.code === heldAlone && document.hasFocus()) {
      // Without the focus, this release is the window's losing it, as with Alt+Tab.
      const isSecondTap = performance.now() - askedAtMs < SECOND_TAP_MS;
      askedAtMs = isSecondTap ? -Infinity : performance.now();
      if (isSecondTap) void adopt(signal.code);
      else kiosk.toast(words('keyboard.ask'));
    }
  });
}
