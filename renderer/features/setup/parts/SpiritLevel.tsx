import './parts.css';
import { type ReactNode, useLayoutEffect, useRef } from 'react';
import { say } from '../../../../apps/kit/say.ts';
import { formatDecimal } from '../../../../apps/kit/view/format.ts';
import type { PlayerNumber, Tilt } from '../../../../firmware-protocol/action.ts';
import { useKiosk } from '../../../ui/context.ts';
import { words } from '../words.ts';

const REACH = 34;

interface SpiritLevelProps {
  player: PlayerNumber;
  read(): Tilt;
  subscribe(onChange: () => void): () => void;
  /** Draws a ring for the ball to be rolled into, in place of the figures. */
  goal?: Tilt;
}

/** Its ball rolls to the dipped side. The ball is moved directly, so that tilt never causes a render. */
export function SpiritLevel({ player, read, subscribe, goal }: SpiritLevelProps): ReactNode {
  const ball = useRef<SVGCircleElement>(null);
  const caption = useRef<HTMLElement>(null);
  const level = say(words('tilt.level'));

  useLayoutEffect(() => {
    function draw(): void {
      const { x, y } = read();
      const reach = REACH / Math.max(1, Math.hypot(x, y));
      ball.current?.setAttribute('transform', `translate(${x * reach} ${-y * reach})`);
      if (caption.current)
        caption.current.textContent =
          x || y ? say(words('tilt.reading', { x: formatDecimal(x, 2), y: formatDecimal(y, 2) })) : level;
    }
    draw();
    return subscribe(draw);
  }, [read, subscribe, level]);

  return (
    <figure className="level" aria-label={say(words('tilt.ofPlayer', { player }))}>
      <svg viewBox="-50 -50 100 100" aria-hidden>
        <circle r="47" fill="var(--night)" stroke="var(--ink)" strokeWidth="4" />
        <path d="M-45 0H45M0 -45V45" stroke="var(--haze)" strokeWidth="1.5" />
        <circle
          cx={(goal?.x ?? 0) * REACH}
          cy={-(goal?.y ?? 0) * REACH}
          r="15"
          fill="var(--night)"
          stroke={goal ? 'var(--sun)' : 'var(--haze)'}
          strokeWidth={goal ? 4 : 1.5}
        />
        <circle ref={ball} r="11" fill="var(--mint)" stroke="var(--ink)" strokeWidth="3" />
      </svg>
      {!goal && <figcaption ref={caption} />}
    </figure>
  );
}

/** The tilt that games get for this player. */
export function PlayerLevel({ player }: { player: PlayerNumber }): ReactNode {
  const { input } = useKiosk();
  return <SpiritLevel player={player} read={() => input.tilt(player)} subscribe={input.onAction} />;
}
