import type { ReactNode } from 'react';
import { ICONS } from '../../../apps/kit/icons.ts';

export type Mood = 'busy' | 'good' | 'bad';

const MARKS = { busy: ICONS.more, good: ICONS.yes, bad: ICONS.no };

/** A USB stick, or the box's card, whose colour and mark say how things stand. */
export function StickPicture({ mood, isCard }: { mood: Mood; isCard: boolean }): ReactNode {
  return (
    <svg className="stick-picture" data-mood={mood} viewBox="0 0 72 36" aria-hidden="true">
      {isCard ? (
        <path className="stick-body" d="M15 5h16v3h5V5h8l4 4h8v22H15z" />
      ) : (
        <>
          <path className="stick-plug" d="M4 10h18v16H4zM9 15h4m-4 6h4" />
          <path className="stick-body" d="M20 5h36a13 13 0 0 1 0 26H20z" />
        </>
      )}
      <path
        className="stick-mark"
        transform={`translate(${isCard ? 26 : 34} 10) scale(.72)`}
        d={MARKS[mood]}
      />
    </svg>
  );
}
