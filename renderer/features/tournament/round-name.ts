import type { Text } from '../../../apps/kit/text.ts';
import type { Tournament } from '../../../electron/ipc/tournament.ts';
import { words } from './words.ts';

const LAST_ROUNDS = ['final', 'semiFinal', 'quarterFinal'] as const;

export function roundName({ format, tries, entrants }: Tournament, round: number): Text {
  if (format === 'bestOf') return words('try', { number: round + 1, of: tries });
  const key = LAST_ROUNDS[Math.ceil(Math.log2(entrants.length)) - 1 - round];
  return key ? words(key) : words('round', { number: round + 1 });
}
