import type { Text } from '../kit/text.ts';
import { words } from './words.ts';

/** The levels in rising order. A level's index is what a win against it scores, in thousands. */
export const LEVELS = ['0', '1', '2', '3', '4', '5', 'perfect'] as const;

export type Level = (typeof LEVELS)[number];

export const DEFAULT_LEVEL: Level = '2';

export function asLevel(text: string | undefined): Level | undefined {
  return LEVELS.find((level) => level === text);
}

export function levelName(level: Level): Text {
  return level === 'perfect' ? words('perfect') : words('levelNumber', { level });
}

/** The short name, for a row that is already labelled "Level". */
export function levelLabel(level: Level): Text {
  return level === 'perfect' ? words('perfect') : level;
}
