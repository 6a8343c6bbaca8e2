import type { ReactNode } from 'react';
import { type Direction, DIRECTIONS } from '../../../firmware-protocol/action.ts';
import type { Advice, Method } from '../ai/advice.ts';
import { Chevron } from './Chevron.tsx';

const POINTS = new Intl.NumberFormat('en', { notation: 'compact' });

const READINGS: Record<Method, { caption: string; format(rating: number): string }> = {
  expectimax: {
    caption: '% safe',
    format: (chance) => (Math.floor(Math.min(chance, 0.999) * 1000) / 10).toFixed(1),
  },
  rollouts: { caption: 'Points ahead', format: (points) => POINTS.format(Math.round(points)) },
  beam: { caption: 'Staying power', format: (share) => String(Math.round(share * 100)) },
};

interface PadProps {
  method: Method;
  advice: Advice | undefined;
  thinking: boolean;
  move(direction: Direction): void;
}

/** Four buttons to slide by, which also show how the AI rates each direction. */
export function Pad({ method, advice, thinking, move }: PadProps): ReactNode {
  const { caption, format } = READINGS[method];
  return (
    <div className="slide-pad">
      {DIRECTIONS.map((direction) => {
        const rating = advice?.ratings[direction];
        return (
          <button
            key={direction}
            aria-label={`Slide ${direction}`}
            aria-current={direction === advice?.direction}
            data-direction={direction}
            onClick={() => move(direction)}
          >
            <Chevron direction={direction} />
            {advice && <span className="rating">{rating === undefined ? '-' : format(rating)}</span>}
          </button>
        );
      })}
      <p className="caption">{advice ? caption : thinking && 'Thinking'}</p>
    </div>
  );
}
