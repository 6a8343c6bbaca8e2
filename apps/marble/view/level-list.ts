// The levels that a time trial offers, in pages: one for each world, and then the maker's own.
import type { Direction } from '../../../firmware-protocol/action.ts';
import { cycle } from '../../kit/maths.ts';
import type { Text } from '../../kit/text.ts';
import { parseLevel } from '../level-file.ts';
import type { Level } from '../level.ts';
import { builtInLevel, LEVEL_COUNT, LEVELS_PER_WORLD } from '../levels/index.ts';
import type { MarbleState } from '../rules.ts';
import type { OwnLevel } from './own-levels.ts';
import { nameOf } from '../words.ts';

export const PER_PAGE = LEVELS_PER_WORLD;

export interface Entry {
  name: Text;
  /** Left out for a file that cannot be read. */
  level?: MarbleState['level'];
  problem?: Text;
  isLocked?: boolean;
}

const typed = new Map<string, Level>();

/** The rules remember only one maker's level, and the list shows a page of them. */
export function readLevel(id: MarbleState['level']): Level {
  if (typeof id === 'number') return builtInLevel(id);
  const level = typed.get(id) ?? parseLevel(id);
  typed.delete(id);
  typed.set(id, level);
  for (const oldest of typed.keys()) if (typed.size > PER_PAGE) typed.delete(oldest);
  return level;
}

export function listLevels(reached: number, own: readonly OwnLevel[]): Entry[] {
  return [
    ...Array.from({ length: LEVEL_COUNT }, (_, level) => ({
      name: nameOf(level),
      level,
      isLocked: level > reached,
    })),
    ...own.map((file) => ('text' in file ? { name: file.name, level: file.text } : file)),
  ];
}

/** The entry that a push of the joystick leads to. Locked levels are skipped, and the list wraps round. */
export function moveFocus(
  entries: readonly Entry[],
  focus: number,
  direction: Direction,
  columns: number,
): number {
  const open = entries.flatMap(({ isLocked }, index) => (isLocked ? [] : [index]));
  if (direction === 'left' || direction === 'right') return cycle(open, focus, direction === 'left' ? -1 : 1);
  if (direction === 'down') return open.find((index) => index >= focus + columns) ?? open[0] ?? focus;
  return open.filter((index) => index <= focus - columns).at(-1) ?? open.at(-1) ?? focus;
}
