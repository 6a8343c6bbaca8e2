import './tilt.css';
import { type ReactNode, useLayoutEffect, useRef } from 'react';
import type { Player } from '../../../../firmware-protocol/action.ts';
import { useKiosk } from '../../../ui/context.ts';

const REACH = 34;

/** A spirit level whose ball rolls to the dipped side. It is moved by hand: tilt never causes a render. */
export function Level({ player }: { player: Player }): ReactNode {
  const { input } = useKiosk();
  const ball = useRef<SVGCircleElement>(null);
  const words = useRef<HTMLElement>(null);

  useLayoutEffect(() => {
    function draw(): void {
      const { x, y } = input.tilt(player);
      const reach = REACH / Math.max(1, Math.hypot(x, y));
      ball.current?.setAttribute('transform', `translate(${x * reach} ${-y * reach})`);
      if (words.current) words.current.textContent = x || y ? `${x.toFixed(2)}, ${y.toFixed(2)}` : 'Level';
    }
    draw();
    return input.onAction((action) => action.type === 'tilt' && draw());
  }, [input, player]);

  return (
    <figure className="level" aria-label={`Player ${player} tilt`}>
      <svg viewBox="-50 -50 100 100" aria-hidden>
        <circle r="47" fill="var(--night)" stroke="var(--ink)" strokeWidth="4" />
        <path d="M-45 0H45M0 -45V45" stroke="var(--haze)" strokeWidth="1.5" />
        <circle r="15" fill="var(--night)" stroke="var(--haze)" strokeWidth="1.5" />
        <circle ref={ball} r="11" fill="var(--mint)" stroke="var(--ink)" strokeWidth="3" />
      </svg>
      <figcaption ref={words} />
    </figure>
  );
}
