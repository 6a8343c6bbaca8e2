import { useEffectEvent, useLayoutEffect } from 'react';
import { useStore } from 'zustand';
import type { TiltReading } from '../../../electron/ipc/devices.ts';
import type { Pad } from '../../platform/gamepads/mapping.ts';
import { useKiosk, useKioskState } from '../../ui/context.ts';
import { rawInputOf, type SignalEvent } from './raw-input.ts';

export function useSignals(listener: (...event: SignalEvent) => void): void {
  const kiosk = useKiosk();
  const hear = useEffectEvent(listener);
  useLayoutEffect(() => rawInputOf(kiosk).signals.add((...event) => hear(...event)), [kiosk]);
}

export function usePads(): Pad[] {
  return useStore(rawInputOf(useKiosk()).seen, ({ pads }) => pads);
}

export function useSensors(): TiltReading[] {
  return useStore(rawInputOf(useKiosk()).sensors.list);
}

/** Pins that have been on ever since the host first listened to them, and so send no signal. */
export function useStuckPins(): number[] {
  return useKioskState((state) => state.devices).flatMap(({ stuckPins = [] }) => stuckPins);
}
