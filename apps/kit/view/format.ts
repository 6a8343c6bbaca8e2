// Figures, as the language on screen writes them.
import { currentTranslator, say } from '../say.ts';
import { kitWords } from '../words.ts';

/** 1,234,567, or in German 1.234.567 */
export function formatScore(score: number): string {
  return currentTranslator().number(score);
}

/** 12.50, or in German 12,50 */
export function formatDecimal(value: number, decimals: number): string {
  return currentTranslator().number(value, decimals);
}

/** In four characters: 950, 1.2K, 48K. */
export function formatBriefly(points: number): string {
  if (points < 999.5) return points.toFixed(0);
  return say(kitWords('thousands', { amount: formatDecimal(points / 1000, points < 9950 ? 1 : 0) }));
}
