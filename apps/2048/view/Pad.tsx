import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { type Direction, DIRECTIONS } from '../../../firmware-protocol/action.ts';
import { formatBriefly } from '../../kit/view/format.ts';
import { LiveText } from '../../kit/view/live-text.tsx';
import type { Method } from '../ai/advice.ts';
import { Chevron } from './Chevron.tsx';
import type { Scene, SceneStore } from './scene.ts';

const READINGS: Record<Method, { caption: string; format(rating: number): string }> = {
  expectimax: {
    caption: '% safe',
    format: (chance) => (Math.floor(Math.min(chance, 0.999) * 1000) / 10).toFixed(1),
  },
  rollouts: { caption: 'Points ahead', format: formatBriefly },
  beam: { caption: 'Staying power', format: (share) => String(Math.round(share * 100)) },
};

interface PadProps {
  scene: SceneStore;
  move(direction: Direction): void;
}

function ratingOf({ advice, method }: Scene, direction: Direction): string {
  const rating = advice?.ratings[direction];
  return rating === undefined ? '-' : READINGS[method].format(rating);
}

function SlideButton({
  scene,
  move,
  direction,
  children,
}: PadProps & { direction: Direction; children: ReactNode }): ReactNode {
  const isAdvised = useStore(scene, ({ advice }) => advice?.direction === direction);
  return (
    <button
      aria-label={`Slide ${direction}`}
      aria-current={isAdvised}
      data-direction={direction}
      onClick={() => move(direction)}
    >
      {children}
    </button>
  );
}

/** Four buttons to slide by, which also show how the AI rates each direction. */
export function Pad({ scene, move }: PadProps): ReactNode {
  const isRated = useStore(scene, ({ advice }) => advice !== undefined);
  const caption = useStore(scene, ({ advice, method, mode }) =>
    advice ? READINGS[method].caption : mode !== 'off' && 'Thinking',
  );
  return (
    <div className="slide-pad">
      {DIRECTIONS.map((direction) => (
        <SlideButton key={direction} scene={scene} move={move} direction={direction}>
          <Chevron direction={direction} />
          {isRated && <LiveText className="rating" store={scene} text={(now) => ratingOf(now, direction)} />}
        </SlideButton>
      ))}
      <p className="caption">{caption}</p>
    </div>
  );
}
