import type { ReactNode } from 'react';
import type { Player } from '../../../firmware-protocol/action.ts';

const STAR = 'M50 25l7.3 15.9 17.4 2-12.9 11.9 3.5 17.2L50 63.4 34.7 72l3.5-17.2-12.9-11.9 17.4-2z';

/** Yellow has a dark ring and red a light star, so that they differ without colour too. */
export function Disc({ player }: { player: Player }): ReactNode {
  return (
    <svg className="c4-disc" data-player={player} viewBox="0 0 100 100" aria-hidden>
      <circle className="c4-disc-body" cx="50" cy="50" r="44" />
      {player === 1 ? (
        <circle className="c4-ring" cx="50" cy="50" r="20" />
      ) : (
        <path className="c4-star" d={STAR} />
      )}
    </svg>
  );
}
