import type { Text } from '../../kit/text.ts';
import { builtInLevel } from '../levels/index.ts';
import type { Thing } from '../things.ts';
import { words } from '../words.ts';

/** The things that get a line of advice in the level where they first appear. */
const TAUGHT = [
  'hole',
  'curve',
  'crate',
  'bigGem',
  'sand',
  'ice',
  'slope',
  'crack',
  'flag',
  'bumper',
  'belt',
  'boost',
  'spring',
  'windmill',
  'key',
  'switch',
  'timer',
  'mover',
  'trapdoor',
  'magnet',
  'portal',
  'repeller',
  'blackHole',
  'twin',
  'drop',
] as const satisfies readonly Thing[];

export function tipFor(number: number): Text | undefined {
  if (number === 0) return words('tip.goal');
  const has = (level: number, thing: Thing): boolean =>
    builtInLevel(level).cells.some((cell) => cell.thing === thing);
  const earlier = Array.from({ length: number }, (_, level) => level);
  const thing = TAUGHT.find((taught) => has(number, taught) && !earlier.some((level) => has(level, taught)));
  return thing && words(`tip.${thing}`);
}
