import { expect, test } from 'vitest';
import { startBoard } from '../board.ts';
import { buildGraph, cellOfPlace, isFall } from '../bot/graph.ts';
import { findRoutes } from '../bot/routes.ts';
import { beside } from '../level.ts';
import { SIDES, THINGS, WORLDS } from '../things.ts';
import english from '../words.en.json' with { type: 'json' };
import { builtInLevel, LEVEL_COUNT, LEVEL_TEXTS, LEVELS_PER_WORLD, stageOf } from './index.ts';
import { lessonsIn, taughtIn } from './lessons.ts';
import names from './names.en.json' with { type: 'json' };

const LEVELS = LEVEL_TEXTS.map((text, number) => ({
  text,
  number,
  stage: stageOf(number),
  level: builtInLevel(number),
}));

test('five worlds have eight levels each, all with a name, medal times and gems', () => {
  expect([LEVEL_COUNT, LEVELS_PER_WORLD]).toEqual([40, 8]);
  for (const { text, number, stage, level } of LEVELS) {
    expect(text).toContain(`; ${stage} ${names[stage]}\n`);
    expect(level.world, stage).toBe(WORLDS[Math.floor(number / LEVELS_PER_WORLD)]);
    expect(level.medals, stage).toHaveLength(3);
    expect(level.gems.length, stage).toBeGreaterThan(2);
  }
});

test('new things come one at a time, each with a tip, and each world opens with one', () => {
  const met = new Set();
  for (const { number, stage, level } of LEVELS) {
    const fresh = lessonsIn(level).filter((lesson) => !met.has(lesson));
    expect(fresh, stage).toEqual([taughtIn(number)].filter(Boolean));
    if (number % LEVELS_PER_WORLD === 0) expect(fresh, stage).toHaveLength(1);
    for (const lesson of fresh) met.add(lesson);
  }
  expect([...met].filter((lesson) => !english[`tip.${lesson}`])).toEqual([]);
});

test('every character of the format is used somewhere', () => {
  const used = new Set(LEVELS.flatMap(({ level }) => level.cells.map(({ character }) => character)));
  expect(Object.keys(THINGS).filter((character) => !used.has(character))).toEqual([]);
});

/** Everywhere that a ball can get to. Open gates may shut at any moment, and a fall leads back to a start. */
function placesIn({ level, stepsTo }) {
  const onward = stepsTo.map(() => []);
  for (const { from, to } of stepsTo.flat()) onward[from].push(to);
  const places = new Set(level.starts.map(({ index }) => index));
  const size = level.cells.length;
  for (const place of places) {
    for (const next of onward[place]) places.add(next);
    if (cellOfPlace(level, place).thing !== 'gate') places.add(place % (2 * size));
    for (const { index } of level.starts) places.add(place - (place % size) + index);
  }
  return [...places];
}

test.each(LEVELS)('$stage never traps a ball, and all of its gems can be reached', ({ level }) => {
  const goals = level.cells.filter(({ thing }) => thing === 'goal');
  const edges = level.cells.filter((cell) => SIDES.some((way) => isFall(beside(level, cell, way))));
  const seen = new Set();
  for (const keysLeft of new Set([level.keys.length, 0])) {
    const graph = buildGraph(level, { ...startBoard(level), keysLeft }, 0);
    const places = placesIn(graph);
    for (const place of places) seen.add(cellOfPlace(level, place));
    for (const targets of keysLeft > 0 ? level.keys.map((key) => [key, ...goals]) : [goals]) {
      const [onwards, out] = [targets, [...targets, ...edges]].map((ends) => findRoutes(graph, ends).costs);
      // From a start or a flag there must be a way on. From anywhere else, a way to fall will do.
      const traps = places.filter((place) => {
        const isRestart = ['start', 'twin', 'flag'].includes(cellOfPlace(level, place).thing);
        return (isRestart ? onwards : out)[place] === Infinity;
      });
      expect(traps.map((place) => cellOfPlace(level, place)).map(({ x, y }) => `${x},${y}`)).toEqual([]);
    }
  }
  expect([...level.gems, ...level.clocks].filter((gem) => !seen.has(gem)).length).toBe(0);
});
