import { cycle } from '../../apps/kit/maths.ts';
import type { Text } from '../../apps/kit/text.ts';
import { fairWords } from './fair-words.ts';
import type { ListRow } from './Rows.tsx';

const LIMITS_SECONDS = [10, 15, 20, 30, 45, 60, 90, 120, 180, 300, 600, 1200];

function inWords(seconds: number | null): Text {
  if (seconds === null) return fairWords('noLimit');
  return seconds >= 120 && seconds % 60 === 0
    ? fairWords('minutes', { amount: seconds / 60 })
    : fairWords('seconds', { amount: seconds });
}

/** The config file may have set a limit that is not one of the usual ones. */
export function turnLimitRow(seconds: number | null, set: (seconds: number | null) => void): ListRow {
  const limits = [...new Set([...LIMITS_SECONDS, ...(seconds ? [seconds] : [])])].sort((a, b) => a - b);
  return {
    label: fairWords('turnLimit'),
    icon: 'clock',
    value: inWords(seconds),
    change: (step) => set(cycle([...limits, 0], seconds ?? 0, step) || null),
  };
}
