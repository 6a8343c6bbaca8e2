import type { Reading } from '../../../electron/ipc/devices.ts';
import type { Box } from '../../../electron/ipc/setup.ts';
import { isDirection } from '../../../firmware-protocol/action.ts';
import { isSetupScreen } from '../../state/screens.ts';
import type { Kiosk } from '../../state/services.ts';
import { watchForEncoder } from './keyboard/encoder-offer.ts';
import { isOfferShown, watchOffer } from './offer.ts';
import { type RawInput, rawInputOf } from './raw-input.ts';

function pass(reading: Reading, { sensors, signals }: RawInput, box: Box): void {
  if (reading.kind === 'acceleration') {
    sensors.add(reading);
  } else if (reading.kind === 'pin') {
    const binding = box.pins.find(({ pin }) => pin === reading.pin);
    signals.emit({ kind: 'pin', pin: reading.pin }, reading.pressed, binding);
  } else {
    const { device, sensor = device, player, control, pressed } = reading;
    signals.emit({ kind: 'serial', device, sensor, control }, pressed, { player, control });
  }
}

/** Starts the first-boot offers, and has the host send raw readings while a screen needs them. */
export function startSetup(kiosk: Kiosk): void {
  const { store, link, input } = kiosk;
  const raw = rawInputOf(kiosk);
  let isWatching = false;

  store.subscribe((state, before) => {
    const isWanted = state.hostConnected && (isSetupScreen(state.screen) || isOfferShown(state));
    if (isWanted !== isWatching) {
      isWatching = isWanted;
      raw.sensors.keepOnly([]);
      link.send({ type: 'watch', on: isWatching });
    } else if (state.devices !== before.devices) {
      raw.sensors.keepOnly(
        state.devices.filter((device) => device.state === 'connected').map(({ id }) => id),
      );
    }
  });
  link.subscribe((message) => message.type === 'reading' && pass(message.reading, raw, store.getState().box));
  input.onAction((action) => {
    if (action.type === 'button' && isDirection(action.control) && !raw.seen.getState().hasJoystick)
      raw.seen.setState({ hasJoystick: true });
  });
  watchOffer(kiosk);
  watchForEncoder(kiosk);
}
