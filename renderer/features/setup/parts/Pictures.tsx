import './parts.css';
import type { CSSProperties, ReactNode } from 'react';
import { say } from '../../../../apps/kit/say.ts';
import type { Control, Direction } from '../../../../firmware-protocol/action.ts';
import { controlName } from '../names.ts';

const TURNS: Record<Direction, string> = { up: '0deg', right: '90deg', down: '180deg', left: '270deg' };

/** A joystick from above. */
export function StickPicture({ direction }: { direction: Direction }): ReactNode {
  return (
    <svg
      className="picture picture-turned"
      viewBox="0 0 100 100"
      aria-hidden
      style={{ '--turn': TURNS[direction] } as CSSProperties}
    >
      <circle cx="50" cy="50" r="46" fill="var(--night)" />
      <circle cx="50" cy="50" r="10" fill="var(--ink)" />
      <polygon points="50,2 64,19 36,19" fill="var(--sun)" />
      <g className="picture-stick">
        <path d="M50 62V45" stroke="var(--haze)" strokeWidth="8" />
        <circle cx="50" cy="41" r="18" fill="var(--coral)" />
      </g>
    </svg>
  );
}

export function ButtonPicture({ control }: { control: Control }): ReactNode {
  const name = say(controlName(control));
  return (
    <svg className="picture" viewBox="0 0 100 100" aria-hidden>
      <ellipse cx="50" cy="60" rx="47" ry="35" fill="var(--night)" />
      <ellipse cx="50" cy="57" rx="38" ry="27" fill="var(--ink)" />
      <g className="picture-button">
        <ellipse cx="50" cy="46" rx="38" ry="27" fill="var(--sun)" />
        <text x="50" y="47" fontSize={name.length > 5 ? 14 : name.length > 2 ? 24 : 38}>
          {name}
        </text>
      </g>
    </svg>
  );
}

/** The box from the front. */
export function BoxPicture({ dipped }: { dipped: boolean }): ReactNode {
  return (
    <svg className="picture" viewBox="0 0 100 100" aria-hidden>
      <path d="M2 88H98" stroke="var(--haze)" strokeDasharray="2 7" />
      <g className={dipped ? 'picture-dipped' : ''}>
        <path d="M30 42V28" stroke="var(--haze)" strokeWidth="5" />
        <circle cx="30" cy="23" r="9" fill="var(--coral)" />
        <rect x="58" y="34" width="20" height="12" rx="4" fill="var(--sun)" />
        <rect x="10" y="42" width="80" height="28" rx="6" fill="var(--sky)" />
      </g>
      {dipped && <polygon points="88,34 98,18 78,18" fill="var(--sun)" />}
    </svg>
  );
}
