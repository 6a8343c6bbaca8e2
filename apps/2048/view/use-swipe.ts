import { type DOMAttributes, useRef } from 'react';
import type { Direction } from '../../../firmware-protocol/action.ts';
import { wrap } from '../../kit/maths.ts';

const CLOCKWISE: readonly Direction[] = ['right', 'down', 'left', 'up'];
/** Of the view's short side. */
const SWIPE_LENGTH = 0.06;

/** One move for each drag of a finger or the mouse, made as soon as its direction is plain. */
export function useSwipe(swipe: (direction: Direction) => void): DOMAttributes<HTMLElement> {
  const start = useRef<{ id: number; x: number; y: number }>(undefined);
  return {
    onPointerDown({ pointerId, clientX, clientY }) {
      start.current = { id: pointerId, x: clientX, y: clientY };
    },
    onPointerMove({ pointerId, clientX, clientY, buttons, currentTarget: view }) {
      if (start.current?.id !== pointerId) return;
      const across = clientX - start.current.x;
      const down = clientY - start.current.y;
      if (buttons === 0) start.current = undefined;
      else if (Math.hypot(across, down) >= SWIPE_LENGTH * Math.min(view.clientWidth, view.clientHeight)) {
        start.current = undefined;
        // The pointer reports in the screen's frame, and the stage may be turned in it.
        const stageTurns = Number(view.closest<HTMLElement>('[data-turns]')?.dataset.turns ?? 0);
        const turns = Math.round(Math.atan2(down, across) / (Math.PI / 2));
        swipe(CLOCKWISE[wrap(turns - stageTurns, CLOCKWISE.length)] ?? 'right');
      }
    },
  };
}
