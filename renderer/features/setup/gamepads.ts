import type { Kiosk } from '../../state/services.ts';
import { hasSnapshot, type KioskState } from '../../state/store.ts';
import { feedOf } from './feed.ts';
import { createPads } from '../../platform/gamepads/pads.ts';

/** Twice a frame, so that a press makes the next one. */
const POLL_MS = 8;
/** Still shorter than a tap. */
const DIMMED_POLL_MS = 50;

/** By the host's word, since the page sees a pad only once it has been pressed. */
export function isPadPluggedIn({ devices }: KioskState): boolean {
  return devices.some(({ kind }) => kind === 'gamepad');
}

/** The Gamepad API has no event for a press, so pads are polled: but only while there is one. */
export function startGamepads(kiosk: Kiosk): void {
  const { store, input } = kiosk;
  const feed = feedOf(kiosk);
  const poll = createPads({
    action: (action) => input.act(action, 'gamepad'),
    input: ({ name, nth }, padInput, pressed) =>
      feed.emit({ kind: 'pad', name, nth, input: padInput }, pressed),
    pads: (connected) => feed.pads.setState({ connected }),
  });
  let timer: number | undefined;

  function look(): void {
    const state = store.getState();
    clearTimeout(timer);
    timer = window.setTimeout(look, state.screen === 'dimmed' ? DIMMED_POLL_MS : POLL_MS);
    if (hasSnapshot(state) && !poll(navigator.getGamepads(), state.box.pads, performance.now())) {
      clearTimeout(timer);
    }
  }

  // Chromium polls for as long as anyone listens, pad or no pad: too dear for a dimmed box.
  function listenIfWorthIt(): void {
    const state = store.getState();
    if (state.screen === 'dimmed' && !isPadPluggedIn(state))
      window.removeEventListener('gamepadconnected', look);
    else window.addEventListener('gamepadconnected', look);
  }
  listenIfWorthIt();
  store.subscribe((state, before) => {
    if (state.screen !== before.screen || state.devices !== before.devices) listenIfWorthIt();
  });
}
