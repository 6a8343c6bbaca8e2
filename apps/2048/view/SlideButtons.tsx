import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { type Direction, DIRECTIONS } from '../../../firmware-protocol/action.ts';
import { say } from '../../kit/say.ts';
import { formatBriefly, formatDecimal } from '../../kit/view/format.ts';
import { LiveText, useLiveAttribute } from '../../kit/view/live-text.tsx';
import type { Method } from '../ai/advice.ts';
import { words } from '../words.ts';
import { Chevron } from './Chevron.tsx';
import type { ViewState, ViewStore } from './view-state.ts';

const RATING_FORMATS: Record<Method, (rating: number) => string> = {
  expectimax: (chance) => formatDecimal(Math.floor(Math.min(chance, 0.999) * 1000) / 10, 1),
  rollouts: formatBriefly,
  beam: (share) => String(Math.round(share * 100)),
};

interface SlideButtonsProps {
  store: ViewStore;
  ratings: ViewStore;
  move(direction: Direction): void;
}

function ratingOf({ advice, method }: ViewState, direction: Direction): string {
  const rating = advice?.ratings[direction];
  return rating === undefined ? '-' : RATING_FORMATS[method](rating);
}

function SlideButton({
  ratings,
  move,
  direction,
}: Omit<SlideButtonsProps, 'store'> & { direction: Direction }): ReactNode {
  const isRated = useStore(ratings, ({ advice }) => advice !== undefined);
  const ref = useLiveAttribute<HTMLButtonElement, ViewState>(
    ratings,
    'aria-current',
    ({ advice }) => advice?.direction === direction,
  );
  return (
    <button
      ref={ref}
      aria-label={say(words(`slide.${direction}`))}
      data-direction={direction}
      onClick={() => move(direction)}
    >
      <Chevron direction={direction} />
      {isRated && (
        <span>
          <LiveText className="rating live-line" store={ratings} text={(now) => ratingOf(now, direction)} />
        </span>
      )}
    </button>
  );
}

/** Four buttons to slide by, which also show how the AI rates each direction. */
export function SlideButtons({ store, ratings, move }: SlideButtonsProps): ReactNode {
  const caption = useStore(ratings, ({ advice, method, mode }) =>
    advice ? (`rating.${method}` as const) : mode !== 'off' && 'thinking',
  );
  const nudges = useStore(store, ({ nudges }) => nudges);
  // A new key starts the animation again.
  return (
    <div key={nudges} className="slide-pad" data-nudged={nudges > 0}>
      {DIRECTIONS.map((direction) => (
        <SlideButton key={direction} ratings={ratings} move={move} direction={direction} />
      ))}
      <p className="caption">{caption && say(words(caption))}</p>
    </div>
  );
}
