// Whole games of Marble, played by bots through the real tilt filter.
import { TICKS_PER_SECOND } from '../../apps/kit/game.ts';
import { createPlayer, EXPERT_PLAYER, NOVICE_PLAYER, type Skill } from '../../apps/marble/bot/human-bot.ts';
import type { Medals } from '../../apps/marble/level.ts';
import { builtInLevel } from '../../apps/marble/levels/index.ts';
import { taughtIn } from '../../apps/marble/levels/lessons.ts';
import { hasAllGems, marble, type MarbleState, trialOptions } from '../../apps/marble/rules.ts';
import type { World } from '../../apps/marble/things.ts';
import { percentile } from '../report.ts';
import { realFilter } from './real-filter.ts';

/** A bot that takes longer than this over one level has failed it. */
const LEVEL_LIMIT_TICKS = 180 * TICKS_PER_SECOND;

/** The arcade clock's top-up, as a share of the expert's time with every gem. Later, gems cost more than it gives. */
const ALLOWANCES: Record<World, number> = { workshop: 1.2, beach: 1.1, candy: 1, castle: 0.9, space: 0.8 };

export interface Attempt {
  passed: boolean;
  /** With the cost of the falls. */
  seconds: number;
  falls: number;
}

/** One level alone. With `gems`, the bot also fetches those that it would in an arcade run. */
export function attempt(skill: Skill, level: number, seed: number, gems: boolean): Attempt {
  const player = createPlayer(skill, seed, realFilter(seed));
  let state = marble.start(seed, trialOptions(level));
  let falls = 0;
  for (let tick = 0; state.phase !== 'over' && tick < LEVEL_LIMIT_TICKS; tick++) {
    state = marble.step(state, player(gems ? { ...state, mode: 'arcade' } : state));
    falls += state.board.cues.filter(({ kind }) => kind === 'fall' || kind === 'squash').length;
  }
  return { passed: state.phase === 'over', seconds: state.clockTicks / TICKS_PER_SECOND, falls };
}

export interface Rating {
  novice: Attempt[];
  expert: Attempt[];
  /** The expert again, fetching every gem. */
  collector: Attempt[];
  /** What the level's header should say. */
  medals: Medals;
  seconds: number;
}

export const medianSeconds = (attempts: readonly Attempt[]): number =>
  percentile(
    attempts.map(({ seconds }) => seconds),
    50,
  );

/** Gold is a little slower than the expert, and bronze a little slower than the novice. */
export function rate(level: number, seeds: readonly number[]): Rating {
  const play = (skill: Skill, gems: boolean): Attempt[] =>
    seeds.map((seed) => attempt(skill, level, seed, gems));
  const [novice, expert, collector] = [
    play(NOVICE_PLAYER, false),
    play(EXPERT_PLAYER, false),
    play(EXPERT_PLAYER, true),
  ];
  const gold = Math.ceil(2 * 1.15 * medianSeconds(expert)) / 2;
  const bronze = Math.ceil(Math.max(1.25 * medianSeconds(novice), 2.5 * gold));
  const silver = Math.round(Math.sqrt(gold * bronze));
  const allowance = ALLOWANCES[builtInLevel(level).world] * medianSeconds(collector);
  const seconds = Math.round(Math.max(allowance, gold));
  return { novice, expert, collector, medals: [gold, silver, bronze], seconds };
}

export interface ArcadeRun {
  score: number;
  seconds: number;
  /** How many levels it came to. */
  levels: number;
  /** The levels that it left with a gem still in them. */
  gemsLeftIn: Set<MarbleState['level']>;
  /** When the first level of each world began, and each level that teaches a new thing. */
  firstMet: Map<string, number>;
}

export function arcadeRun(skill: Skill, seed: number): ArcadeRun {
  const player = createPlayer(skill, seed, realFilter(seed));
  const firstMet = new Map<string, number>();
  const gemsLeftIn: ArcadeRun['gemsLeftIn'] = new Set();
  let state: MarbleState = marble.start(seed, {});
  let [ticks, levels] = [0, 0];
  for (; state.phase !== 'over'; ticks++) {
    if (state.level === levels) {
      const { world } = builtInLevel(levels);
      for (const thing of [world, taughtIn(levels++) ?? world]) {
        if (!firstMet.has(thing)) firstMet.set(thing, ticks / TICKS_PER_SECOND);
      }
    }
    state = marble.step(state, player(state));
    if (state.phase === 'cleared' && !hasAllGems(state)) gemsLeftIn.add(state.level);
  }
  return { score: state.score, seconds: ticks / TICKS_PER_SECOND, levels, gemsLeftIn, firstMet };
}

const OPENING_SECONDS = 300;

/** The longest wait for something new in a run's first five minutes. */
export function longestGap({ firstMet }: ArcadeRun): number {
  const times = [...firstMet.values()].filter((seconds) => seconds < OPENING_SECONDS).concat(OPENING_SECONDS);
  return Math.max(...times.map((seconds, index) => seconds - (times[index - 1] ?? 0)));
}
