import type { Kiosk } from '../kiosk.ts';
import { hasSnapshot } from '../store.ts';
import { feedOf } from './feed.ts';
import { createPads } from './pads/pads.ts';

/** Twice a frame, so that a press makes the next one. */
const POLL_MS = 8;
/** Still shorter than a tap. */
const DIMMED_POLL_MS = 50;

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
  window.addEventListener('gamepadconnected', look);
}
