import { rawInputOf } from '../features/setup/raw-input.ts';
import { pollGamepads } from '../platform/gamepads/poll.ts';
import { listenToKeyboard } from '../platform/input/keyboard.ts';
import type { Kiosk } from '../state/services.ts';
import { hasSnapshot, isPadPluggedIn } from '../state/store.ts';

/** Connects the controls that the page reads itself to the input, and to the set-up screens. */
export function startKeysAndPads(kiosk: Kiosk): void {
  const { store, input } = kiosk;
  const { signals, seen } = rawInputOf(kiosk);

  listenToKeyboard(input, {
    setting: () => (hasSnapshot(store.getState()) ? store.getState().box.keyboard : undefined),
    onKey: (code, pressed, target) => signals.emit({ kind: 'key', code }, pressed, target),
  });

  const setConditions = pollGamepads({
    action: (action) => input.act(action, 'gamepad'),
    input: ({ name, nth }, padInput, pressed, target) =>
      signals.emit({ kind: 'pad', name, nth, input: padInput }, pressed, target),
    pads: (pads) => seen.setState({ pads }),
  });
  store.subscribe((state, before) => {
    const hasChanged =
      state.screen !== before.screen || state.devices !== before.devices || state.box !== before.box;
    if (!hasChanged || !hasSnapshot(state)) return;
    setConditions({
      mappings: state.box.pads,
      isDimmed: state.screen === 'dimmed',
      isPluggedIn: isPadPluggedIn(state),
    });
  });
}
