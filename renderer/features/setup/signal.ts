import type { Control } from '../../../firmware-protocol/action.ts';
import { padInputName } from '../../../electron/ipc/hardware.ts';
import type { PadInput } from '../../../electron/ipc/setup.ts';

/** One switch, as the box sees it before any mapping. */
export type Signal =
  | { kind: 'pin'; pin: number }
  | { kind: 'pad'; name: string; nth: number; input: PadInput }
  | { kind: 'key'; code: string }
  /** What the controller's line says. `sensor` tells apart the players of one controller. */
  | { kind: 'serial'; device: string; sensor: string; control: Control };

export function signalId(signal: Signal): string {
  if (signal.kind === 'pin') return `pin ${signal.pin}`;
  if (signal.kind === 'key') return `key ${signal.code}`;
  if (signal.kind === 'pad') return `pad ${signal.name} ${signal.nth} ${padInputName(signal.input)}`;
  return `serial ${signal.sensor} ${signal.control}`;
}

export function isSameSignal(one: Signal, other: Signal | undefined): boolean {
  return other !== undefined && signalId(one) === signalId(other);
}
