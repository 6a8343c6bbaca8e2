import type { PlayerNumber } from '../../../firmware-protocol/action.ts';
import type { LearnedTilt, Wiring } from '../../../electron/ipc/setup.ts';
import type { Kiosk } from '../../state/services.ts';

/** The page's copy changes at once, so that a second press builds on the first; the host's answer follows. */
export function saveWiring({ store, request }: Kiosk, wiring: Wiring): void {
  store.setState(({ box }) => ({ box: { ...box, wiring } }));
  void request({ type: 'wiring', wiring });
}

export function amendWiring(kiosk: Kiosk, change: Wiring): void {
  saveWiring(kiosk, { ...kiosk.store.getState().box.wiring, ...change });
}

export function amendTilt(kiosk: Kiosk, player: PlayerNumber, change: LearnedTilt): void {
  const { tilt } = kiosk.store.getState().box.wiring;
  amendWiring(kiosk, { tilt: { ...tilt, [player]: { ...tilt?.[player], ...change } } });
}
