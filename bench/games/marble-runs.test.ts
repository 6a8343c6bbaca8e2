// The quick form of the benchmark: one seed, so that a change to a level or the rules is noticed at once.
import { expect, test } from 'vitest';
import { EXPERT_PLAYER, NOVICE_PLAYER } from '../../apps/marble/bot/human-bot.ts';
import { builtInLevel, LEVEL_COUNT, stageOf } from '../../apps/marble/levels/index.ts';
import { arcadeRun, attempt, longestGap } from './marble-runs.ts';

const LEVELS = Array.from({ length: LEVEL_COUNT }, (_, level) => [stageOf(level), level]);

test.each(LEVELS)(
  'with human limits, the novice passes %s and the expert earns its gold',
  (_stage, level) => {
    expect(attempt(NOVICE_PLAYER, level, 1, false).passed).toBe(true);
    const [gold] = builtInLevel(level).medals;
    const { seconds } = attempt(EXPERT_PLAYER, level, 1, false);
    expect(seconds).toBeLessThanOrEqual(gold);
    expect(seconds).toBeGreaterThan(0.7 * gold);
  },
);

test("a novice's run lasts about a minute, and an expert's about ten with something new every 30 s", () => {
  const [novice, expert] = [arcadeRun(NOVICE_PLAYER, 1), arcadeRun(EXPERT_PLAYER, 1)];
  expect(Math.round(novice.seconds / 60)).toBe(1);
  expect(Math.abs(expert.seconds - 600)).toBeLessThan(120);
  expect(expert.score).toBeGreaterThan(4 * novice.score);
  expect(longestGap(expert)).toBeLessThanOrEqual(30);
  // Every gem of a level can be had in one go.
  expect([expert.levels, [...expert.gemsLeftIn].map(stageOf)]).toEqual([LEVEL_COUNT, []]);
});
