import { PLAYERS, type Tilt } from '../../firmware-protocol/action.ts';
import { clamp } from '../kit/maths.ts';
import { limited, MIDDLE, type Vector } from './vector.ts';

/** What one player asks of their marble on one tick. */
export interface Command {
  steer: Vector;
  dash: boolean;
}

/**
 * One tick, as four parts between dots, one for each player: `ga!..mg.`. A part is a letter for each axis
 * of tilt, from `a` through `g` (level) to `m`, and then `!` for a dash. It is empty while that player is away.
 */
export type SumoEvent = string;

export const STILL: Command = { steer: MIDDLE, dash: false };

const LETTERS = 'abcdefghijklm';
const STEPS = 6;
const EVENT = /^(?:(?:[a-m]{2}!?)?\.){3}(?:[a-m]{2}!?)?$/;

export const isSumoEvent = (text: string): text is SumoEvent => EVENT.test(text);

const letterOf = (tilt: number): string => LETTERS.charAt(Math.round(clamp(tilt, -1, 1) * STEPS) + STEPS);
const tiltOf = (letter: string): number => (LETTERS.indexOf(letter) - STEPS) / STEPS;

/** One player's part of an event. */
export const partOf = ({ x, y }: Tilt, dash: boolean): string =>
  letterOf(x) + letterOf(y) + (dash ? '!' : '');

/** `parts` starts with player 1's. */
export const toEvent = (parts: readonly string[]): SumoEvent =>
  PLAYERS.map((player) => parts[player - 1] ?? '').join('.');

/** Each player's command, or nothing for one who is away. */
export function commandsOf(event: SumoEvent): (Command | undefined)[] {
  return event.split('.').map((part) => {
    if (part === '') return undefined;
    // Dipping the far edge rolls a marble up the screen.
    const steer = limited({ x: tiltOf(part.charAt(0)), y: 0 - tiltOf(part.charAt(1)) });
    return { steer, dash: part.length > 2 };
  });
}
