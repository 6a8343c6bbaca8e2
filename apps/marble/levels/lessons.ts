import { beside, type Level } from '../level.ts';
import { SIDES, type Thing } from '../things.ts';
import { builtInLevel } from './index.ts';

const LESSONS = [
  'goal',
  'hole',
  'curve',
  'drop',
  'crate',
  'bigGem',
  'flag',
  'clock',
  'sand',
  'crab',
  'ice',
  'slope',
  'crack',
  'bumper',
  'belt',
  'boost',
  'spring',
  'windmill',
  'key',
  'timer',
  'switch',
  'mover',
  'trapdoor',
  'magnet',
  'portal',
  'twin',
  'blackHole',
  'repeller',
] as const satisfies readonly Thing[];

/** A thing that gets a line of advice in the level where it first appears. */
export type Lesson = (typeof LESSONS)[number];

/** A drop counts only if there is floor beside it. */
export function lessonsIn(level: Level): Lesson[] {
  const met = level.cells.filter(
    (cell) => cell.thing !== 'drop' || SIDES.some((way) => beside(level, cell, way).thing === 'floor'),
  );
  const things = new Set(met.map(({ thing }) => thing));
  return LESSONS.filter((lesson) => things.has(lesson));
}

const known: Lesson[][] = [];
const lessonsOf = (number: number): Lesson[] => (known[number] ??= lessonsIn(builtInLevel(number)));

/** What a built-in level has that no earlier one had. */
export function taughtIn(number: number): Lesson | undefined {
  const earlier = Array.from({ length: number }, (_, level) => lessonsOf(level)).flat();
  return lessonsOf(number).find((lesson) => !earlier.includes(lesson));
}
