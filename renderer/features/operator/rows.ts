import { clamp, cycle } from '../../../apps/kit/maths.ts';
import type { Row } from '../../../apps/kit/view/module.ts';
import type { Text } from '../../../apps/kit/text.ts';

export function switchRow(label: string, on: boolean, set: (on: boolean) => void): Row<Text> {
  return { label, value: on ? 'On' : 'Off', change: () => set(!on) };
}

/** From 0 to `highest`, stopping at both ends. */
export function amountRow(
  label: string,
  amount: number,
  highest: number,
  set: (amount: number) => void,
  unit = '',
): Row<Text> {
  return { label, value: `${amount}${unit}`, change: (step) => set(clamp(amount + step, 0, highest)) };
}

const WAITS_SECONDS = [15, 30, 60, 120, 180, 300, 600, 900, 1800, 3600, 0];

export function waitRow(label: string, seconds: number, set: (seconds: number) => void): Row<Text> {
  const inWords = seconds % 60 === 0 ? `${seconds / 60} min` : `${seconds} s`;
  return {
    label,
    value: seconds === 0 ? 'Never' : inWords,
    change: (step) => set(cycle(WAITS_SECONDS, seconds, step)),
  };
}
