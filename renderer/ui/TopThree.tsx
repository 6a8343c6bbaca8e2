import './top-three.css';
import type { ReactNode } from 'react';
import { formatScore } from '../../apps/kit/view/format.ts';
import { useKioskState } from './context.ts';
import { entriesOfDay, PLACES_SHOWN } from '../state/rank.ts';
import { say } from '../../apps/kit/say.ts';
import { uiWords } from './words.ts';

export function TopThree({ gameId, freshId }: { gameId: string; freshId?: string }): ReactNode {
  const board = useKioskState(({ scores }) => scores[gameId]) ?? [];
  const [today] = entriesOfDay(board, new Date());
  return (
    <ol className="top-three">
      {Array.from({ length: PLACES_SHOWN }, (_, index) => {
        const entry = board[index];
        return (
          <li key={index} className={entry ? '' : 'vacant'} aria-current={!!entry && entry.id === freshId}>
            <span className="medal">{index + 1}</span>
            <span className="who">{entry?.initials ?? '- - -'}</span>
            <span className="points">{entry && formatScore(entry.score)}</span>
          </li>
        );
      })}
      <li className="today">
        <span>{say(uiWords('today'))}</span>
        <span className="who">{today?.initials}</span>
        <span className="points">{today ? formatScore(today.score) : say(uiWords('beFirst'))}</span>
      </li>
    </ol>
  );
}
