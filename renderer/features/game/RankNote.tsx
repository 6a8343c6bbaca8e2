import type { ReactNode } from 'react';
import { say } from '../../../apps/kit/say.ts';
import type { Text } from '../../../apps/kit/text.ts';
import { formatScore } from '../../../apps/kit/view/format.ts';
import { ordinal } from '../../../apps/kit/words.ts';
import type { Answer } from '../../../electron/ipc/requests.ts';
import { words } from './words.ts';

function linesOf({ today, allTime }: NonNullable<Answer['rank']>): Text[] {
  const place = words('rankToday', { place: ordinal(today.place), of: formatScore(today.of) });
  // Today's best has nobody ahead today, so the next place is one of all time.
  const [next, key] =
    today.gap === undefined ? [allTime, 'gapAllTime' as const] : [today, 'gapToday' as const];
  if (next.gap === undefined) return [place];
  const args = { gap: formatScore(next.gap), place: ordinal(next.place - 1) };
  return [place, words(next.gap === 0 ? 'levelWith' : key, args)];
}

/** Where the run stands today, and how near the next place was. It keeps its room while the host works that out. */
export function RankNote({ rank }: Pick<Answer, 'rank'>): ReactNode {
  return (
    <p className="screen-note rank-note">
      {rank && linesOf(rank).map((line, index) => <span key={index}>{say(line)}</span>)}
    </p>
  );
}
