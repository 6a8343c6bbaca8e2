import './alien.css';
import type { ReactNode } from 'react';

/** The box's mascot, bouncing on the spot. It is pure decoration and shares nothing with any game. */
export function Alien(): ReactNode {
  return (
    <div className="alien" aria-hidden>
      <svg viewBox="0 0 48 52" stroke="var(--ink)" strokeWidth="2.6" strokeLinecap="round">
        <path d="M17 15 12 6M31 15l5-9" stroke="var(--mint)" />
        <circle cx="11.5" cy="5.5" r="4" fill="var(--sun)" />
        <circle cx="36.5" cy="5.5" r="4" fill="var(--sun)" />
        <ellipse cx="15" cy="46.5" rx="7" ry="4" fill="var(--coral)" />
        <ellipse cx="33" cy="46.5" rx="7" ry="4" fill="var(--coral)" />
        <path d="M5 32c0-13 8-20 19-20s19 7 19 20c0 9-7 13-19 13S5 41 5 32z" fill="var(--mint)" />
        <circle cx="17" cy="27" r="6" fill="var(--cream)" strokeWidth="2" />
        <circle cx="31" cy="27" r="6" fill="var(--cream)" strokeWidth="2" />
        <path d="M18 26.5v1M30 26.5v1" strokeWidth="4.5" />
        <path d="M19 37q5 4.5 10 0" fill="none" />
      </svg>
    </div>
  );
}
