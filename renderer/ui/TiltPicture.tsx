import './tilt-picture.css';
import { type ReactNode, useEffect, useEffectEvent, useRef } from 'react';
import type { Tilt } from '../../firmware-protocol/action.ts';
import { useKiosk } from './context.ts';

const ROCK_MS = 2400;
/** The share of the way to its tilt that the picture moves in a millisecond. The ball is slower, as if it rolled. */
const BOX_EASE = 0.02;
const BALL_EASE = 0.006;

interface TiltPictureProps {
  axes: 'sideways' | 'both';
  /** The tilt to show. While there is none, the box rocks by itself. */
  read?(): Tilt | undefined;
  /** Shows a finger pressing the box down, for a player who has only a touch screen. */
  byFinger?: boolean;
}

function Hand({ side }: { side: 1 | -1 }): ReactNode {
  return (
    <g transform={`scale(${side} 1)`}>
      <path d="M88 36l24 30 22-20-22-26z" fill="var(--sky)" />
      <path d="M74-20q26-12 34 10l8 30q-8 20-28 20-14-4-16-16z" fill="var(--sun)" />
      <path d="M92 14Q76-10 65-6q-9 6 0 17l12 17" fill="var(--sun)" />
    </g>
  );
}

function rocking(nowMs: number, axes: TiltPictureProps['axes']): Tilt {
  const turn = (2 * Math.PI * nowMs) / ROCK_MS;
  const swing = 0.9 * Math.sin(turn);
  const isLengthways = axes === 'both' && Math.floor(nowMs / ROCK_MS) % 2 === 1;
  return isLengthways ? { x: 0, y: swing } : { x: swing, y: 0 };
}

/** Two hands tilting the box, and a ball that rolls downhill in it. It moves with no render. */
export function TiltPicture({ axes, read, byFinger = false }: TiltPictureProps): ReactNode {
  const { loop, store } = useKiosk();
  const box = useRef<HTMLDivElement>(null);
  const ball = useRef<HTMLElement>(null);
  const readTilt = useEffectEvent(() => read?.());

  useEffect(() => {
    const lean = { x: 0, y: 0 };
    const roll = { x: 0, y: 0 };
    let nowMs = 0;
    return loop.onFrame((_, elapsedMs) => {
      if (!box.current || !ball.current) return;
      nowMs = store.getState().settings.reducedMotion ? ROCK_MS / 4 : nowMs + elapsedMs;
      const tilt = readTilt() ?? rocking(nowMs, axes);
      for (const axis of axes === 'both' ? (['x', 'y'] as const) : (['x'] as const)) {
        lean[axis] += (tilt[axis] - lean[axis]) * Math.min(1, elapsedMs * BOX_EASE);
        roll[axis] += (lean[axis] - roll[axis]) * Math.min(1, elapsedMs * BALL_EASE);
      }
      box.current.style.transform = `perspective(26em) rotateX(${36 * lean.y}deg) rotateY(${18 * lean.x}deg) rotate(${17 * lean.x}deg)`;
      ball.current.style.transform = `translate(${2.3 * roll.x}em, ${-1.25 * roll.y}em)`;
    });
  }, [loop, store, axes]);

  return (
    <div className="tilt-picture" aria-hidden>
      <svg className="tilt-arrows" viewBox="-140 -90 280 180">
        <path d="M-84-66q-26 6-40 28l-9-6 3 28 26-10-9-6q11-17 32-22zM84-66q26 6 40 28l9-6-3 28-26-10 9-6q-11-17-32-22z" />
        {axes === 'both' && <path d="M0-86l17 18h-34zM0 86l17-18h-34z" />}
      </svg>
      <div className="tilt-box" ref={box}>
        <svg viewBox="-140 -90 280 180">
          <rect x="-82" y="-46" width="164" height="104" rx="16" fill="#c2404f" />
          <rect x="-82" y="-54" width="164" height="104" rx="16" fill="var(--coral)" />
          <rect x="-62" y="-40" width="124" height="78" rx="9" fill="var(--dusk)" />
          {!byFinger && <Hand side={1} />}
          {!byFinger && <Hand side={-1} />}
        </svg>
        <i className="tilt-ball" ref={ball}>
          {byFinger && (
            <svg viewBox="-20 -10 70 90">
              <path d="M-8 4q8-12 16 0v22q32 0 34 14 2 24-10 34H2Q-14 58-18 40q3-8 10 2z" fill="var(--sun)" />
            </svg>
          )}
        </i>
      </div>
    </div>
  );
}
