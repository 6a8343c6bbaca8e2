import { useEffectEvent, useLayoutEffect } from 'react';
import { useStore } from 'zustand';
import { useKiosk, useKioskState } from '../../ui/context.ts';
import { feedOf, type SignalListener } from './feed.ts';
import type { Pad } from '../../platform/gamepads/mapping.ts';

export function useSignals(listener: SignalListener): void {
  const kiosk = useKiosk();
  const hear = useEffectEvent(listener);
  useLayoutEffect(() => feedOf(kiosk).onSignal((signal, pressed) => hear(signal, pressed)), [kiosk]);
}

export function usePads(): Pad[] {
  return useStore(feedOf(useKiosk()).pads, ({ connected }) => connected);
}

/** Pins that have been on ever since the host first listened to them, and so send no signal. */
export function useStuckPins(): number[] {
  return useKioskState((state) => state.devices).flatMap(({ stuckPins = [] }) => stuckPins);
}
