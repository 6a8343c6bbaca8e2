import { formatDecimal } from '../../kit/view/format.ts';
import { formatTime } from '../medals.ts';

/** A time in seconds, as the language on screen writes it: 12.40 or 12,40. */
export const timeText = (ticks: number): string => formatDecimal(Number(formatTime(ticks)), 2);
