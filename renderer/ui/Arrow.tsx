import type { ReactNode } from 'react';
import type { Direction } from '../../firmware-protocol/action.ts';
import { say } from '../../apps/kit/say.ts';
import { uiWords } from './words.ts';

const POINTS: Record<Direction, string> = {
  up: '5,2 8.5,8 1.5,8',
  down: '5,8 8.5,2 1.5,2',
  left: '2,5 8,1.5 8,8.5',
  right: '8,5 2,1.5 2,8.5',
};

/** Drawn, because the fonts have no arrows. */
export function Arrow({ direction }: { direction: Direction }): ReactNode {
  return (
    <svg className="arrow" viewBox="0 0 10 10" role="img" aria-label={say(uiWords(`direction.${direction}`))}>
      <polygon points={POINTS[direction]} />
    </svg>
  );
}
