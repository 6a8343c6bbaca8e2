// How soon the coach shows every column. Chromium's throttling does not slow a worker by the rate asked for,
// as the last line printed shows, so the time is measured unthrottled and counted four times.
import { rateColumns, type Rating } from '../apps/connect4/ai/coach.ts';
import { minimaxMove } from '../apps/connect4/ai/minimax.ts';
import { isFinished, openColumns, type Position } from '../apps/connect4/board.ts';
import { createRandom, type Random } from '../apps/kit/random.ts';
import { launchChromium } from '../e2e/rigs/browser.ts';
import * as rig from '../e2e/rigs/connect4.ts';
import { showProgress } from '../electron/cli/progress.ts';
import { cpuMs } from './2048/kernels.ts';
import { coldCoachMs, slowdowns } from './connect4/coach-in-browser.ts';
import { ratePlainly } from './connect4/plain-coach.ts';
import { type Bench, percentile, printTable, verdict } from './report.ts';

const THROTTLE = 4;
const BUDGET_MS = 1000;
/** The baseline can take minutes over an opening, so it is stopped here. */
const BASELINE_LIMIT_MS = 4000;
const POSITIONS_IN_BROWSER = 3;
/** Positions of each ply and each kind of play. Most are just past the book, where the coach has most to do. */
const STAGES = [
  { first: 0, last: 7, each: 2 },
  { first: 8, last: 9, each: 25 },
  { first: 10, last: 13, each: 15 },
  { first: 14, last: 41, each: 3 },
];

/** Like a person, it mostly sees three plies ahead, and one time in five only one. */
const personsMove = (position: Position, random: Random): number =>
  minimaxMove(position, random.below(5) === 0 ? 1 : 3, random);

const PLAYERS: Record<string, (position: Position, random: Random) => number> = {
  random: (position, random) => random.pick(openColumns(position)),
  'human-like': (position, random) =>
    position.length < 4 ? 1 + random.below(4) + random.below(4) : personsMove(position, random),
};

interface Timing {
  position: Position;
  /** Until every open column shows something; infinite if that never came. */
  shownMs: number;
  ratings: (Rating & { atMs: number })[];
}

/** A game that ends too soon is taken back some moves, as few games last to the last plies. */
function playTo(moveCount: number, mover: rig.Mover, random: Random): Position {
  let position = '';
  while (position.length < moveCount) {
    position += mover(position);
    if (isFinished(position))
      position = position.slice(0, -1 - random.below(random.below(20) === 0 ? 42 : 4));
  }
  return position;
}

const throttledMs = (): number => THROTTLE * cpuMs();

function createTimer(): (way: 'coach' | 'baseline', position: Position) => Timing {
  const outOfTime = new Error('The baseline ran out of time.');
  let endMs = Infinity;
  const solver = rig.loadSolver(() => {
    if (throttledMs() > endMs) throw outOfTime;
  });
  const book = rig.loadBook();
  const shortcuts = { verdicts: rig.loadVerdicts(), guesser: rig.loadGuesser() };

  return (way, position) => {
    solver.forget();
    const ratings: Timing['ratings'] = [];
    const startedMs = throttledMs();
    endMs = way === 'coach' ? Infinity : startedMs + BASELINE_LIMIT_MS;
    try {
      const found =
        way === 'coach'
          ? rateColumns(solver, book, position, shortcuts)
          : ratePlainly(solver, book, position);
      for (const rating of found) ratings.push({ ...rating, atMs: throttledMs() - startedMs });
    } catch (error) {
      if (error !== outOfTime) throw error;
    }
    const firstShown = openColumns(position).map(
      (open) => ratings.find(({ column }) => column === open)?.atMs ?? Infinity,
    );
    return { position, ratings, shownMs: Math.max(...firstShown) };
  };
}

function proofOf({ ratings }: Timing, column: number): Timing['ratings'][number] | undefined {
  return ratings.find((rating) => rating.column === column && !rating.isGuess);
}

function checkAgreement(coach: Timing, baseline: Timing): void {
  for (const { column, verdict } of baseline.ratings) {
    if (proofOf(coach, column)?.verdict !== verdict)
      throw new Error(`The proofs differ on ${coach.position}${column}.`);
  }
}

const share = (flags: readonly boolean[]): string =>
  `${(Math.floor((1000 * flags.filter(Boolean).length) / flags.length) / 10).toFixed(1)}%`;

function medianAndWorst(times: readonly number[]): string {
  const shown = (ms: number): string => (ms === Infinity ? `over ${BASELINE_LIMIT_MS}` : ms.toFixed(0));
  return `${shown(percentile(times, 50))}, ${shown(percentile(times, 100))}`;
}

function provenInTime(timings: readonly Timing[]): string {
  const isInTime = (timing: Timing, column: number): boolean =>
    (proofOf(timing, column)?.atMs ?? Infinity) <= BUDGET_MS;
  return share(
    timings.flatMap((timing) => openColumns(timing.position).map((column) => isInTime(timing, column))),
  );
}

/** Judges the first guess at each column by the proof that followed. */
function guessesOf(timings: readonly Timing[]): { isRight: boolean; isOpposite: boolean }[] {
  return timings.flatMap((timing) =>
    openColumns(timing.position).flatMap((column) => {
      const guess = timing.ratings.find((rating) => rating.column === column && rating.isGuess)?.verdict;
      const proof = proofOf(timing, column)?.verdict;
      return guess
        ? { isRight: guess === proof, isOpposite: guess !== proof && ![guess, proof].includes('draw') }
        : [];
    }),
  );
}

function rowOf(
  moves: string,
  play: string,
  coach: Timing[],
  baseline: Timing[],
): Record<string, string | number> {
  const guesses = guessesOf(coach);
  return {
    moves,
    play,
    positions: coach.length,
    'all columns show, ms: median, worst': medianAndWorst(coach.map(({ shownMs }) => shownMs)),
    'the baseline': medianAndWorst(baseline.map(({ shownMs }) => shownMs)),
    'columns proven in 1 s': provenInTime(coach),
    'by the baseline': provenInTime(baseline),
    'guesses right': `${guesses.filter(({ isRight }) => isRight).length} of ${guesses.length}`,
    'win and loss mixed up': guesses.filter(({ isOpposite }) => isOpposite).length,
    'last proof, worst ms': Math.max(
      ...coach.flatMap(({ ratings }) => ratings.map(({ atMs }) => atMs)),
    ).toFixed(0),
    'within 1 s': verdict(coach.every(({ shownMs }) => shownMs <= BUDGET_MS)),
  };
}

async function benchInBrowser(slowest: readonly Timing[]): Promise<void> {
  const browser = await launchChromium();
  const rows = [];
  for (const { position } of slowest) {
    const ms = await coldCoachMs(browser, position);
    const counted = (ms * THROTTLE).toFixed(0);
    rows.push({
      position,
      ms: ms.toFixed(0),
      'counted four times': counted,
      'within 1 s': verdict(ms * THROTTLE <= BUDGET_MS),
    });
  }
  const { page, worker } = await slowdowns(browser, THROTTLE);
  await browser.close();
  printTable("The slowest of those in the kiosk: clock time from the worker's start to the last tag", rows);
  console.log(
    `\nThrottled ${THROTTLE} times, a loop takes ${page.toFixed(1)} times as long in the page and ${worker.toFixed(1)} in a worker.`,
  );
}

const bench: Bench = async ({ full }) => {
  const time = createTimer();
  const random = createRandom(18);
  const all = { coach: [] as Timing[], baseline: [] as Timing[] };
  const rows = STAGES.flatMap(({ first, last, each }) =>
    Object.entries(PLAYERS).map(([play, player]) => {
      const from = all.coach.length;
      for (let ply = first; ply <= last; ply++) {
        showProgress(`${ply} moves of ${play} play`);
        for (let count = 0; count < each * (full ? 5 : 1); count++) {
          const position = playTo(ply, (before) => player(before, random), random);
          const [baseline, coach] = [time('baseline', position), time('coach', position)];
          checkAgreement(coach, baseline);
          all.coach.push(coach);
          all.baseline.push(baseline);
        }
      }
      return rowOf(`${first} to ${last}`, play, all.coach.slice(from), all.baseline.slice(from));
    }),
  );
  showProgress('');
  printTable(
    `Connect 4 coach: CPU time counted ${THROTTLE} times, from an empty table, with no thinking ahead`,
    [...rows, rowOf('all', 'both', all.coach, all.baseline)],
  );
  await benchInBrowser(all.coach.sort((a, b) => b.shownMs - a.shownMs).slice(0, POSITIONS_IN_BROWSER));
};

export default bench;
