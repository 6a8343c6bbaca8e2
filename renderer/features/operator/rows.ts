import { clamp, cycle } from '../../../apps/kit/maths.ts';
import type { Row } from '../../../apps/kit/view/module.ts';
import type { Text } from '../../../apps/kit/text.ts';
import { kitWords } from '../../../apps/kit/words.ts';
import { words } from './words.ts';
import type { IconName } from '../../../apps/kit/icons.ts';

export function switchRow(label: Text, icon: IconName, on: boolean, set: (on: boolean) => void): Row<Text> {
  return { label, icon, value: kitWords(on ? 'on' : 'off'), change: () => set(!on) };
}

/** From 0 to `highest`, stopping at both ends. */
export function amountRow(
  label: Text,
  icon: IconName,
  amount: number,
  highest: number,
  set: (amount: number) => void,
  unit?: 'percent',
): Row<Text> {
  return {
    label,
    icon,
    value: unit ? words(unit, { amount }) : String(amount),
    change: (step) => set(clamp(amount + step, 0, highest)),
  };
}

const WAITS_SECONDS = [15, 30, 60, 120, 180, 300, 600, 900, 1800, 3600, 0];

export function waitRow(
  label: Text,
  icon: IconName,
  seconds: number,
  set: (seconds: number) => void,
): Row<Text> {
  const inWords =
    seconds % 60 === 0 ? words('minutes', { amount: seconds / 60 }) : words('seconds', { amount: seconds });
  return {
    label,
    icon,
    value: seconds === 0 ? words('never') : inWords,
    change: (step) => set(cycle(WAITS_SECONDS, seconds, step)),
  };
}
