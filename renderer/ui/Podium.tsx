import './podium.css';
import type { ReactNode } from 'react';
import { formatScore } from '../../apps/kit/view/format.ts';
import { standingsOf } from '../../electron/ipc/bracket.ts';
import type { Tournament } from '../../electron/ipc/tournament.ts';
import type { Signature } from '../state/session.ts';
import { Who } from './Who.tsx';

/** From left to right. */
const STEPS = [2, 1, 3];
/** More than this many would not fit on one step. The printed results name them all. */
const MOST_ON_A_STEP = 3;

export interface Placing extends Signature {
  place: number;
  score?: number;
}

export function placingsOf(tournament: Tournament): Placing[] {
  return standingsOf(tournament).map(({ entrant, place, best }) => ({
    ...tournament.entrants[entrant],
    place,
    score: best,
  }));
}

export function Podium({ placings }: { placings: readonly Placing[] }): ReactNode {
  return (
    <ol className="podium">
      {STEPS.map((place) => {
        const here = placings.filter((placing) => placing.place === place);
        const score = here[0]?.score;
        return (
          <li key={place} data-place={place} data-shared={here.length > 1}>
            {here.slice(0, MOST_ON_A_STEP).map((placing, index) => (
              <Who key={index} {...placing} />
            ))}
            {here.length > MOST_ON_A_STEP && <span>+{here.length - MOST_ON_A_STEP}</span>}
            <div className="podium-step">
              <span className="figure">{place}</span>
              {score !== undefined && <span className="points">{formatScore(score)}</span>}
            </div>
          </li>
        );
      })}
    </ol>
  );
}
