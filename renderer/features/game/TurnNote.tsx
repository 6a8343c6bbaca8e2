import type { ReactNode } from 'react';
import { say } from '../../../apps/kit/say.ts';
import { formatScore } from '../../../apps/kit/view/format.ts';
import { nextPrize, prizeFor, thresholdsOf } from '../../../electron/ipc/prizes.ts';
import type { Session } from '../../state/session.ts';
import { useKioskState } from '../../ui/context.ts';
import { fairWords } from '../../ui/fair-words.ts';
import { PrizeMedal, Who } from '../../ui/Who.tsx';
import { words } from './words.ts';

/** The prize that the turn has won, or else how near the first one was. */
export function PrizeNote({ session }: { session: Session }): ReactNode {
  const thresholds = useKioskState(({ event }) => thresholdsOf(event?.prizes, session.request.gameId));
  const score = session.counted();
  const won = prizeFor(thresholds, score);
  const next = nextPrize(thresholds, score);
  if (won) {
    return (
      <p className="prize-note" data-won>
        <PrizeMedal prize={won} />
        {say(words('prizeWon', { prize: fairWords(`prize.${won}`) }))}
      </p>
    );
  }
  return (
    next && (
      <p className="prize-note">{say(words('prizeMissed', { gap: formatScore(next.score - score) }))}</p>
    )
  );
}

/** Who has won a knockout match. */
export function MatchNote({ session }: { session: Session }): ReactNode {
  const { winner } = session.run.status();
  const entrant = winner && session.request.turn?.match?.entrants[winner - 1];
  return (
    entrant && (
      <p className="figure">
        <Who {...entrant} />
      </p>
    )
  );
}
