import { currentTranslator, say } from '../../kit/say.ts';
import { words } from '../words.ts';

const GAP = '#';
const patterns = new Map<string, string>();

/** A height in words. It changes many times a second, so the translation is looked up only once a language. */
export function metresText(metres: number): string {
  const { tag } = currentTranslator().language;
  let pattern = patterns.get(tag);
  if (!pattern) patterns.set(tag, (pattern = say(words('metres', { metres: GAP }))));
  return pattern.replace(GAP, String(metres));
}
