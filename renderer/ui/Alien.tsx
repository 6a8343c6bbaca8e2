import './alien.css';
import type { ReactNode } from 'react';
import { MASCOT } from '../play/built-in-games.ts';

/** The box's mascot, bouncing on the spot. It is only a picture, and shares no state with its game. */
export function Alien(): ReactNode {
  return MASCOT && <img className="alien" src={MASCOT} alt="" />;
}
