import { createStore, type StoreApi } from 'zustand/vanilla';
import { createListeners, type Listeners } from '../../../apps/kit/listeners.ts';
import type { PlayerControl } from '../../../firmware-protocol/action.ts';
import type { Pad } from '../../platform/gamepads/mapping.ts';
import type { Kiosk } from '../../state/services.ts';
import { createSensors, type Sensors } from './sensors.ts';
import type { Signal } from './signal.ts';

/** `target` is the control that the switch works, if it has one. For a serial line it is the one that the line names. */
export type SignalEvent = [signal: Signal, pressed: boolean, target?: PlayerControl];

/** What the hardware does before any mapping. The host sends its part only while a screen needs it. */
export interface RawInput {
  signals: Listeners<SignalEvent>;
  sensors: Sensors;
  seen: StoreApi<{ pads: Pad[]; hasJoystick: boolean }>;
}

const byKiosk = new WeakMap<Kiosk, RawInput>();

export function rawInputOf(kiosk: Kiosk): RawInput {
  const raw = byKiosk.get(kiosk) ?? {
    signals: createListeners<SignalEvent>(),
    sensors: createSensors(),
    seen: createStore(() => ({ pads: [] as Pad[], hasJoystick: false })),
  };
  byKiosk.set(kiosk, raw);
  return raw;
}
