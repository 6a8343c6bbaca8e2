// Bots with a person's limits play Adventure through the host's own tilt filter.
import { LAP_METRES, stageAt, ZONES } from '../apps/jumper/adventure/features.ts';
import { createHumanBot } from '../apps/jumper/adventure/human-bot.ts';
import { adventure } from '../apps/jumper/adventure/rules.ts';
import { type AdventureState, metresOf } from '../apps/jumper/adventure/state.ts';
import { TICKS_PER_SECOND } from '../apps/kit/game.ts';
import { EXPERT, type HandLimits, NOVICE } from '../apps/kit/hand.ts';
import { realFilter } from './games/real-filter.ts';
import { type Bench, mean, percentile, printTable, verdict } from './report.ts';

const FIVE_MINUTES = 300 * TICKS_PER_SECOND;
const MOST_TRIES = 5;
const LONGEST_GAP_SECONDS = 30;
const HEIGHT_BANDS = [0, LAP_METRES, 10_000, 20_000];

interface Result {
  metres: number;
  seconds: number;
  /** The longest wait for something new in the first five minutes, or as much of them as the run lasted. */
  gapSeconds: number;
}

/** Something is new if it has not been in sight before, or if it is one of the six zones. */
const bringsNews = ({ happenings, best }: AdventureState): boolean =>
  happenings.some(({ type }) => type === 'met' || (type === 'zone' && stageAt(best) < ZONES.length));

/** Plays one life. It stops early once it has lasted five minutes and has left the sixth zone. */
function play(limits: HandLimits, seed: number, attempt: number): Result {
  const handSeed = seed * MOST_TRIES + attempt;
  const bot = createHumanBot(limits, handSeed, realFilter(handSeed));
  let state = adventure.start(seed, {});
  let newsAt = 0;
  let gap = 0;
  while (state.fellAtTick === null && (state.tick < FIVE_MINUTES || metresOf(state) < LAP_METRES)) {
    state = adventure.step(state, bot(state));
    if (state.tick <= FIVE_MINUTES) gap = Math.max(gap, state.tick - newsAt);
    if (bringsNews(state)) newsAt = state.tick;
  }
  return {
    metres: metresOf(state),
    seconds: state.tick / TICKS_PER_SECOND,
    gapSeconds: gap / TICKS_PER_SECOND,
  };
}

const hasPassed = ({ metres }: Result): boolean => metres >= LAP_METRES;

/** The expert's tries at one course, each with a different tremor, until one passes. */
function tryCourse(seed: number): Result[] {
  const tries = [play(EXPERT, seed, 0)];
  while (!tries.some(hasPassed) && tries.length < MOST_TRIES) tries.push(play(EXPERT, seed, tries.length));
  return tries;
}

function scoreRow(bot: string, results: readonly Result[]): Record<string, string | number> {
  const metres = results.map((result) => result.metres);
  return {
    Bot: bot,
    'Mean m': mean(metres).toFixed(0),
    'Median m': percentile(metres, 50),
    '10th percentile': percentile(metres, 10),
    '90th percentile': percentile(metres, 90),
    'Median seconds': percentile(
      results.map(({ seconds }) => seconds),
      50,
    ).toFixed(0),
  };
}

/** One life with no early stop, to show where the rising difficulty ends it. */
function metresAtDeath(seed: number): number {
  const bot = createHumanBot(EXPERT, seed, realFilter(seed));
  let state = adventure.start(seed, {});
  while (state.fellAtTick === null) state = adventure.step(state, bot(state));
  return metresOf(state);
}

function deathRow(deaths: readonly number[], from: number, to: number): Record<string, string | number> {
  const climbed = deaths.reduce((sum, metres) => sum + Math.max(0, Math.min(metres, to) - from), 0);
  const lost = deaths.filter((metres) => metres >= from && metres < to).length;
  return {
    Height: to === Infinity ? `over ${from} m` : `${from} to ${to} m`,
    'Runs that got there': deaths.filter((metres) => metres >= from).length,
    'Lives lost for each 10 km climbed': climbed > 0 ? ((10_000 * lost) / climbed).toFixed(2) : '-',
  };
}

const bench: Bench = ({ full }) => {
  const seeds = Array.from({ length: full ? 2000 : 40 }, (_, seed) => seed);
  const courses = seeds.map(tryCourse);
  const experts = courses.flatMap((tries) => tries.slice(0, 1));
  const novices = seeds.map((seed) => play(NOVICE, seed, 0));

  const failed = seeds.filter((seed) => !courses[seed]?.some(hasPassed));
  printTable(`Adventure: one life from the floor through all six zones, to ${LAP_METRES} m`, [
    {
      Seeds: seeds.length,
      [`Passed within ${MOST_TRIES} tries`]: seeds.length - failed.length,
      'On the first try': experts.filter(hasPassed).length,
      'Most tries': Math.max(...courses.map((tries) => tries.length)),
      Verdict: `${verdict(failed.length === 0)} ${failed.slice(0, 10).join(' ')}`.trim(),
    },
  ]);

  const ratio = mean(experts.map(({ metres }) => metres)) / mean(novices.map(({ metres }) => metres));
  printTable(
    `First tries. The expert, though stopped early, scores ${ratio.toFixed(1)} times the novice: ${verdict(ratio >= 4)}`,
    [scoreRow('Expert', experts), scoreRow('Novice', novices)],
  );

  const gaps = experts.map(({ gapSeconds }) => gapSeconds);
  const tooLong = seeds.filter((seed) => (gaps[seed] ?? 0) > LONGEST_GAP_SECONDS);
  printTable("The longest wait for something new in each of the expert's first tries, in seconds", [
    {
      Median: percentile(gaps, 50).toFixed(1),
      '99th percentile': percentile(gaps, 99).toFixed(1),
      Longest: percentile(gaps, 100).toFixed(1),
      [`Runs over ${LONGEST_GAP_SECONDS} s`]: tooLong.length,
      Verdict: `${verdict(tooLong.length === 0)} ${tooLong.slice(0, 10).join(' ')}`.trim(),
    },
  ]);

  const deaths = seeds.slice(0, seeds.length / 10).map(metresAtDeath);
  printTable(
    `The expert plays ${deaths.length} lives to the end: median ${percentile(deaths, 50)} m, best ${percentile(deaths, 100)} m`,
    HEIGHT_BANDS.map((from, band) => deathRow(deaths, from, HEIGHT_BANDS[band + 1] ?? Infinity)),
  );
  return Promise.resolve();
};

export default bench;
