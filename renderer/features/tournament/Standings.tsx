import type { ReactNode } from 'react';
import { formatScore } from '../../../apps/kit/view/format.ts';
import { type Match, type Standing, standingsOf } from '../../../electron/ipc/bracket.ts';
import type { Tournament } from '../../../electron/ipc/tournament.ts';
import { Who } from '../../ui/Who.tsx';

const PAGE_LENGTH = 12;

type Line = Pick<Standing, 'entrant'> & Partial<Standing>;

/** Those who have played, best first, and then those who have yet to. */
export function pagesOf(tournament: Tournament): Line[][] {
  const placed = standingsOf(tournament);
  const others = tournament.entrants
    .map((_, entrant) => ({ entrant }))
    .filter(({ entrant }) => !placed.some((line) => line.entrant === entrant));
  const lines = [...placed, ...others];
  return Array.from({ length: Math.ceil(lines.length / PAGE_LENGTH) }, (_, page) =>
    lines.slice(page * PAGE_LENGTH, (page + 1) * PAGE_LENGTH),
  );
}

interface StandingsProps {
  tournament: Tournament;
  lines: Line[];
  next: Match | undefined;
}

/** The table of a best-of-N. */
export function Standings({ tournament, lines, next }: StandingsProps): ReactNode {
  return (
    <ol className="standings" data-columns={lines.length > PAGE_LENGTH / 2 ? 2 : 1}>
      {lines.map(({ entrant, place, best }) => (
        <li key={entrant} aria-current={next?.seats[0] === entrant}>
          <span className="place">{place}</span>
          <span data-lost={tournament.dropped.includes(entrant)}>
            <Who {...tournament.entrants[entrant]} />
          </span>
          <span className="points">{best !== undefined && formatScore(best)}</span>
        </li>
      ))}
    </ol>
  );
}
