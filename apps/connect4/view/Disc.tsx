import type { ReactNode } from 'react';
import type { Player } from '../../../firmware-protocol/action.ts';

const STAR = 'M50 31.5 55.3 44.2 69 45.3 58.6 54.3 61.8 67.7 50 60.5 38.2 67.7 41.4 54.3 31 45.3 44.7 44.2z';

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
