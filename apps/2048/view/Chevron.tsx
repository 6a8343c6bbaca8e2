import type { ReactNode } from 'react';
import type { Direction } from '../../../firmware-protocol/action.ts';

export const ARROW_PATH = 'M0-5 5 .5H2V5h-4V.5h-3z';
export const DEGREES: Record<Direction, number> = { up: 0, right: 90, down: 180, left: 270 };

export function Chevron({ direction }: { direction: Direction }): ReactNode {
  return (
    <svg className="chevron" viewBox="-6 -6 12 12" aria-hidden>
      <path d={ARROW_PATH} transform={`rotate(${DEGREES[direction]})`} />
    </svg>
  );
}
