import './top-three.css';
import type { ReactNode } from 'react';
import { formatScore } from '../../apps/kit/view/format.ts';
import { useKioskState } from './context.ts';
import { entriesOfDay, PLACES_SHOWN } from '../state/rank.ts';
import { say } from '../../apps/kit/say.ts';
import { PRIZES, thresholdsOf } from '../../electron/ipc/prizes.ts';
import { PrizeMedal, Who } from './Who.tsx';
import { uiWords } from './words.ts';

/** Under the top three stands today's best, or in an event the scores that win its prizes. */
export function TopThree({ gameId }: { gameId: string }): ReactNode {
  const board = useKioskState(({ scores }) => scores[gameId]) ?? [];
  const [today] = entriesOfDay(board, new Date());
  const prizes = useKioskState(({ event }) => thresholdsOf(event?.prizes, gameId));
  return (
    <ol className="top-three">
      {Array.from({ length: PLACES_SHOWN }, (_, index) => {
        const entry = board[index];
        return (
          <li key={index} className={entry ? '' : 'vacant'}>
            <span className="medal">{index + 1}</span>
            <Who {...(entry ?? { initials: '- - -' })} />
            <span className="points">{entry && formatScore(entry.score)}</span>
          </li>
        );
      })}
      {prizes.some(Boolean) ? (
        <li className="today prizes">
          {PRIZES.flatMap((prize, at) =>
            prizes[at] ? (
              <span key={prize}>
                <PrizeMedal prize={prize} />
                {formatScore(prizes[at])}
              </span>
            ) : (
              []
            ),
          )}
        </li>
      ) : (
        <li className="today">
          <span>{say(uiWords('today'))}</span>
          <Who {...today} />
          <span className="points">{today ? formatScore(today.score) : say(uiWords('beFirst'))}</span>
        </li>
      )}
    </ol>
  );
}
