import type { ReactNode } from 'react';
import { say } from '../../../apps/kit/say.ts';
import { Icon } from '../../../apps/kit/view/icon.tsx';
import type { Match } from '../../../electron/ipc/bracket.ts';
import type { Tournament } from '../../../electron/ipc/tournament.ts';
import { Who } from '../../ui/Who.tsx';
import { words } from './words.ts';

/** The screen has room for the four rounds of sixteen entrants. */
const ROUNDS_SHOWN = 4;

/** A bracket of 32 is shown in three parts: each half of it, and then the last 16. */
export function partsOf(rounds: Match[][]): Match[][][] {
  if (rounds.length <= ROUNDS_SHOWN) return [rounds];
  const half = (side: number): Match[][] =>
    rounds
      .slice(0, -1)
      .map((round) => round.slice((side * round.length) / 2, ((side + 1) * round.length) / 2));
  return [half(0), half(1), rounds.slice(1)];
}

interface BracketProps {
  tournament: Tournament;
  rounds: Match[][];
  nextId: string | undefined;
}

function MatchBox({ tournament, match, nextId }: Omit<BracketProps, 'rounds'> & { match: Match }): ReactNode {
  const isFinal = 2 ** (match.round + 1) >= tournament.entrants.length;
  return (
    <li>
      {isFinal && <Icon name="trophy" />}
      <div className="match" data-match={match.id} aria-current={match.id === nextId}>
        {match.seats.map((seat, side) => {
          const isOut =
            typeof seat === 'number' &&
            (match.winner === undefined ? tournament.dropped.includes(seat) : match.winner !== seat);
          return (
            <span key={side} data-lost={isOut} data-won={typeof seat === 'number' && match.winner === seat}>
              {typeof seat === 'number' && <Who {...tournament.entrants[seat]} />}
              {seat === null && <span className="bye">{say(words('bye'))}</span>}
            </span>
          );
        })}
      </div>
    </li>
  );
}

/** The two halves grow from the sides towards the last match, in the middle. */
export function Bracket({ tournament, rounds, nextId }: BracketProps): ReactNode {
  const outer = rounds.slice(0, -1);
  const columns = [
    ...outer.map((round) => ({ side: 'left', matches: round.slice(0, round.length / 2) })),
    { side: 'middle', matches: rounds.at(-1) ?? [] },
    ...outer.map((round) => ({ side: 'right', matches: round.slice(round.length / 2) })).reverse(),
  ];
  return (
    <div className="bracket" data-rounds={rounds.length}>
      {columns.map(({ side, matches }, index) => (
        <ol key={index} data-side={side}>
          {matches.map((match) => (
            <MatchBox key={match.id} {...{ tournament, match, nextId }} />
          ))}
        </ol>
      ))}
    </div>
  );
}
