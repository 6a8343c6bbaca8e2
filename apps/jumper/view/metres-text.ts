import { say } from '../../kit/say.ts';
import { words } from '../words.ts';

const GAP = '#';
let pattern: string | undefined;

/** A height in words. It changes many times a second, so the translation is looked up only once. */
export function metresText(metres: number): string {
  pattern ??= say(words('metres', { metres: GAP }));
  return pattern.replace(GAP, String(metres));
}
