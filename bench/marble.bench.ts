// Bots with human limits play every level of Marble, and whole arcade runs. All times are the game's own.
import { EXPERT_PLAYER, NOVICE_PLAYER } from '../apps/marble/bot/human-bot.ts';
import { builtInLevel, LEVEL_COUNT, LEVELS_PER_WORLD, stageOf } from '../apps/marble/levels/index.ts';
import { WORLDS } from '../apps/marble/things.ts';
import {
  arcadeRun,
  type Attempt,
  longestGap,
  medianSeconds,
  rate,
  type Rating,
} from './games/marble-runs.ts';
import { type Bench, mean, percentile, printTable, spread, verdict } from './report.ts';

const LEAST_RATIO = 4;
const LONGEST_GAP_SECONDS = 30;
/** The built-in levels' headers come from this many attempts. */
const FULL_SEEDS = 9;
/** What counts as about a minute for a first try, and about ten for a master. */
const RUN_SECONDS = { novice: [45, 90], expert: [480, 720] } as const;

const fallsIn = (attempts: readonly Attempt[]): number => mean(attempts.map(({ falls }) => falls));
const passesIn = (attempts: readonly Attempt[]): string =>
  `${attempts.filter(({ passed }) => passed).length} of ${attempts.length}`;

function isAsRated(number: number, { medals, seconds }: Pick<Rating, 'medals' | 'seconds'>): boolean {
  const level = builtInLevel(number);
  return level.seconds === seconds && level.medals?.join() === medals.join();
}

function printLevels(ratings: readonly Rating[], full: boolean): void {
  printTable(
    'Marble: median seconds for each level, and the header that they call for',
    ratings.map(({ novice, expert, collector, medals, seconds }, number) => {
      return {
        level: stageOf(number),
        novice: medianSeconds(novice).toFixed(1),
        "novice's falls": fallsIn(novice).toFixed(1),
        expert: medianSeconds(expert).toFixed(1),
        'expert, every gem': medianSeconds(collector).toFixed(1),
        medals: medals.join(' '),
        time: seconds,
        ...(full && { 'as in the level': isAsRated(number, { medals, seconds }) ? 'yes' : 'NO' }),
      };
    }),
  );
  const half = LEVELS_PER_WORLD / 2;
  const fallsFrom = (first: number): string =>
    fallsIn(ratings.slice(first, first + half).flatMap(({ novice }) => novice)).toFixed(2);
  printTable(
    "Marble: the novice's falls for each level",
    WORLDS.map((world, index) => ({
      world,
      'first four levels': fallsFrom(index * LEVELS_PER_WORLD),
      'last four': fallsFrom(index * LEVELS_PER_WORLD + half),
    })),
  );
}

const bench: Bench = ({ full }) => {
  const seeds = Array.from({ length: full ? FULL_SEEDS : 3 }, (_, index) => index + 1);
  const ratings = Array.from({ length: LEVEL_COUNT }, (_, level) => rate(level, seeds));
  printLevels(ratings, full);

  const runs = {
    novice: seeds.map((seed) => arcadeRun(NOVICE_PLAYER, seed)),
    expert: seeds.map((seed) => arcadeRun(EXPERT_PLAYER, seed)),
  };
  const bots = ['novice', 'expert'] as const;
  const each = (bot: (typeof bots)[number], key: 'score' | 'seconds' | 'levels'): number[] =>
    runs[bot].map((run) => run[key]);
  printTable(
    `Marble: ${seeds.length} arcade runs for each bot, median (range)`,
    bots.map((bot) => ({
      bot,
      'single levels passed': passesIn(ratings.flatMap((rating) => rating[bot])),
      score: spread(each(bot, 'score'), 0),
      seconds: spread(each(bot, 'seconds'), 0),
      'levels reached': spread(each(bot, 'levels'), 0),
    })),
  );

  const attempts = ratings.flatMap(({ novice, expert, collector }) => [...novice, ...expert, ...collector]);
  const ratio = percentile(each('expert', 'score'), 50) / percentile(each('novice', 'score'), 50);
  const gap = Math.max(...runs.expert.map(longestGap));
  const asRated = ratings.filter((rating, number) => isAsRated(number, rating)).length;
  printTable('Marble: targets', [
    {
      target: 'every attempt at a level passes',
      result: passesIn(attempts),
      verdict: verdict(attempts.every(({ passed }) => passed)),
    },
    {
      target: `expert's score at least ${LEAST_RATIO} times the novice's`,
      result: ratio.toFixed(1),
      verdict: verdict(ratio >= LEAST_RATIO),
    },
    {
      target: `no gap over ${LONGEST_GAP_SECONDS} s between new things in the expert's first five minutes`,
      result: `${gap.toFixed(1)} s`,
      verdict: verdict(gap <= LONGEST_GAP_SECONDS),
    },
    ...bots.map((bot) => {
      const [least, most] = RUN_SECONDS[bot];
      const seconds = percentile(each(bot, 'seconds'), 50);
      return {
        target: `${bot}'s run lasts ${least} to ${most} s`,
        result: `${seconds.toFixed(0)} s`,
        verdict: verdict(seconds >= least && seconds <= most),
      };
    }),
    {
      target: "every level's medals and time are the bots'",
      result: full ? `${asRated} of ${LEVEL_COUNT}` : 'needs --full',
      verdict: full ? verdict(asRated === LEVEL_COUNT) : 'not checked',
    },
  ]);
  return Promise.resolve();
};

export default bench;
