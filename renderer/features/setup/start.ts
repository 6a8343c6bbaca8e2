import type { Reading } from '../../../electron/ipc/devices.ts';
import type { Kiosk } from '../../state/services.ts';
import { type Feed, feedOf } from './feed.ts';
import { startGamepads } from './gamepads.ts';
import { watchOffer } from './offer.ts';
import { SETUP_SCREEN_NAMES } from '../../state/screens.ts';

function pass(reading: Reading, feed: Feed): void {
  if (reading.kind === 'acceleration') return feed.poses.add(reading);
  if (reading.kind === 'pin') return feed.emit({ kind: 'pin', pin: reading.pin }, reading.pressed);
  const { device, player, control, pressed } = reading;
  feed.emit({ kind: 'serial', device, player, control }, pressed);
}

/** Starts the gamepads and the first-boot offer, and has the host send raw readings while they are wanted. */
export function startSetup(kiosk: Kiosk): void {
  const { store, link } = kiosk;
  const feed = feedOf(kiosk);
  const isOfferListening = watchOffer(kiosk, follow);
  let isWatching = false;

  function follow(): void {
    const state = store.getState();
    const isWanted =
      state.hostConnected && (SETUP_SCREEN_NAMES.some((name) => name === state.screen) || isOfferListening());
    if (isWanted === isWatching) return;
    isWatching = isWanted;
    feed.poses.clear();
    link.send({ type: 'watch', on: isWatching });
  }
  store.subscribe(follow);
  follow();
  link.subscribe((message) => message.type === 'reading' && pass(message.reading, feed));
  startGamepads(kiosk);
}
