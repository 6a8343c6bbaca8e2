import type { Control, PlayerNumber } from '../../../firmware-protocol/action.ts';
import { padInputName, pinName } from '../../../electron/ipc/hardware.ts';
import type { PadInput } from '../../../electron/ipc/setup.ts';

/** One switch, as the box sees it before any mapping. */
export type Signal =
  | { kind: 'pin'; pin: number }
  | { kind: 'pad'; name: string; nth: number; input: PadInput }
  /** A serial controller does its own mapping. */
  | { kind: 'serial'; device: string; player: PlayerNumber; control: Control };

export const CONTROL_NAMES: Record<Control, string> = {
  up: 'Up',
  down: 'Down',
  left: 'Left',
  right: 'Right',
  a: 'A',
  b: 'B',
  start: 'Start',
  reset: 'Reset',
  ai: 'AI',
  difficulty: 'Difficulty',
  startstop: 'Start/Stop',
  power: 'Power',
};

export function controlName({ player, control }: { player: PlayerNumber; control: Control }): string {
  return `${player === 2 ? 'P2 ' : ''}${CONTROL_NAMES[control]}`;
}

export function signalName(signal: Signal): string {
  if (signal.kind === 'pin') return pinName(signal.pin);
  if (signal.kind === 'serial') return `serial ${controlName(signal)}`;
  return `pad ${signal.nth > 1 ? `${signal.nth} ` : ''}${padInputName(signal.input)}`;
}

export function signalKey(signal: Signal): string {
  const source = signal.kind === 'pad' ? signal.name : signal.kind === 'serial' ? signal.device : '';
  return `${source} ${signalName(signal)}`;
}

export function isSameSignal(one: Signal, other: Signal | undefined): boolean {
  return other !== undefined && signalKey(one) === signalKey(other);
}
