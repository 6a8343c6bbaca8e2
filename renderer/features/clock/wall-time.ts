import { clamp, wrap } from '../../../apps/kit/maths.ts';
import type { WallTime } from '../../../electron/ipc/clock.ts';

const YEARS = { first: 2020, last: 2099 };

const daysIn = ({ year, month }: WallTime): number => new Date(Date.UTC(year, month, 0)).getUTCDate();

function madeValid(time: WallTime): WallTime {
  const inRange = { ...time, year: clamp(time.year, YEARS.first, YEARS.last) };
  return { ...inRange, day: Math.min(time.day, daysIn(inRange)) };
}

export function wallTimeOf(date: Date): WallTime {
  const [year, month, day] = [date.getFullYear(), date.getMonth() + 1, date.getDate()];
  return madeValid({ year, month, day, hour: date.getHours(), minute: date.getMinutes() });
}

/** Each field but the year wraps around, and none carries into another. */
export function stepped(time: WallTime, field: keyof WallTime, step: number): WallTime {
  if (field === 'year') return madeValid({ ...time, year: time.year + step });
  const first = field === 'month' || field === 'day' ? 1 : 0;
  const count = { month: 12, day: daysIn(time), hour: 24, minute: 60 }[field];
  return madeValid({ ...time, [field]: first + wrap(time[field] - first + step, count) });
}
