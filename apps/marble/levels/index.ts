import { parseLevel } from '../level-file.ts';
import type { Level } from '../level.ts';
import { BEACH } from './beach.ts';
import { CANDY } from './candy.ts';
import { CASTLE } from './castle.ts';
import { SPACE } from './space.ts';
import { WORKSHOP } from './workshop.ts';

/** The built-in levels in the order of play, in the same format as a maker's files. */
export const LEVEL_TEXTS: readonly string[] = [...WORKSHOP, ...BEACH, ...CANDY, ...CASTLE, ...SPACE];
export const LEVEL_COUNT = LEVEL_TEXTS.length;
export const LEVELS_PER_WORLD = WORKSHOP.length;

/** Held weakly, or the demos would in time fill the heap with every level. */
const builtIn: WeakRef<Level>[] = [];
let lastBuiltIn: { number: number; level: Level } | undefined;

/** Levels are numbered from 0. Each is read when it is wanted, and stays the same object while anything holds it. */
export function builtInLevel(number: number): Level {
  if (lastBuiltIn?.number === number) return lastBuiltIn.level;
  let level = builtIn[number]?.deref();
  // eslint-disable-next-line tiltbox/replayable -- A level that is read again is equal to the one that was let go.
  if (!level) builtIn[number] = new WeakRef((level = parseLevel(LEVEL_TEXTS[number] ?? '')));
  lastBuiltIn = { number, level };
  return level;
}

let lastTyped: { text: string; level: Level } | undefined;

/** The rules ask for their level on every tick, so the latest is remembered. */
export function typedLevel(text: string): Level {
  if (lastTyped?.text !== text) lastTyped = { text, level: parseLevel(text) };
  return lastTyped.level;
}

/** What players call a level: its world, and its place in that world, such as `2-5`. */
export const stageOf = (number: number): string =>
  `${Math.floor(number / LEVELS_PER_WORLD) + 1}-${(number % LEVELS_PER_WORLD) + 1}`;
