import { readFile } from 'node:fs/promises';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import * as rig from '../../../e2e/rigs/connect4.ts';
import { aiFilePath } from '../../../electron/system/paths.ts';
import { createRandom } from '../../kit/random.ts';
import { isWon, openColumns } from '../board.ts';
import { mirrorOf } from './bits.ts';
import { lookUp } from './book.ts';
import { rateColumns } from './coach.ts';
import { successors } from './grow-book.ts';
import { searchVerdict, verdictFromNext } from './grow-verdicts.ts';
import { randomPosition } from './random-position.ts';
import { createAi } from './tasks.ts';
import {
  addVerdict,
  decodeVerdictBook,
  emptyVerdictBook,
  verdictIn,
  verdictsBefore,
} from './verdict-book.ts';

/** This takes the coach about 600,000 nodes. The computer of the last test reaches it from AHEAD. */
const HARD = '17621756';
const AHEAD = '1762175';

const solver = rig.loadSolver();
const book = rig.loadBook();
const verdicts = rig.loadVerdicts();
const guesser = rig.loadGuesser();
const columnsOf = (ratings) => [...new Set(ratings.map(({ column }) => column))].sort();
const proofsOf = (ratings) => ratings.filter(({ isGuess }) => !isGuess).sort((a, b) => a.column - b.column);

describe('the shipped verdicts', () => {
  test('agree with the exact scores of the other book', () => {
    const openings = [1, 2, 3].reduce((all) => [...all, ...successors(all)], ['']);
    for (const position of openings) {
      const { score } = lookUp(book, position);
      expect(verdictIn(verdicts, position), position).toBe(['loss', 'draw', 'win'][Math.sign(score) + 1]);
    }
  });

  test('follow from the next moves, and are the same in a mirror', () => {
    const random = createRandom(1);
    for (let count = 0; count < 800; count++) {
      const position = randomPosition(solver, random, count % 8);
      const verdict = verdictIn(verdicts, position);
      expect(
        [verdictFromNext(verdicts, position), verdictIn(verdicts, mirrorOf(position))],
        position,
      ).toEqual([verdict, verdict]);
    }
  });

  test('are what a search finds', () => {
    const random = createRandom(2);
    for (let count = 0; count < 6; count++) {
      const position = randomPosition(solver, random, 8);
      expect(verdictIn(verdicts, position), position).toBe(searchVerdict(solver, position));
    }
  });

  test('are found for each board that could have come just before', () => {
    const made = emptyVerdictBook();
    for (const [position, verdict] of [
      ['14', 'win'],
      ['34', 'loss'],
      ['12', 'draw'],
      ['13', 'draw'],
    ]) {
      addVerdict(made, position, verdict);
    }
    expect(verdictsBefore(made, '143')).toEqual(['loss', 'win']);
    // The disc in column 1 lies under another, so it was not the last.
    addVerdict(made, '11', 'loss');
    addVerdict(made, '31', 'win');
    expect(verdictsBefore(made, '113')).toEqual(['loss']);
  });

  test('are refused if the file is cut short', () => {
    expect(() => decodeVerdictBook(verdicts.slice(1))).toThrow('damaged');
  });
});

test('the coach needs no search for the first seven moves', () => {
  const random = createRandom(3);
  const positions = Array.from({ length: 400 }, (_, count) => randomPosition(solver, random, count % 8));
  for (const position of positions) {
    const ratings = [...rateColumns({ nodes: () => 0 }, new Map(), position, { verdicts })];
    expect(columnsOf(proofsOf(ratings)), position).toEqual(openColumns(position));
  }
});

test('the books and a guesser that is always wrong change no proof', () => {
  const random = createRandom(4);
  const liar = (position, least, most) => (solver.reaches(position, most) ? least : most);
  for (const position of [
    '44444433',
    '43443355',
    ...[1, 2, 3].map(() => randomPosition(solver, random, 8)),
  ]) {
    solver.forget();
    const ratings = [...rateColumns(solver, book, position, { verdicts, guesser: liar })];
    const searched = openColumns(position).map((column) => {
      const forOther = isWon(position + column) ? 'loss' : searchVerdict(solver, position + column);
      return { column, verdict: { win: 'loss', draw: 'draw', loss: 'win' }[forOther] };
    });
    expect(proofsOf(ratings), position).toEqual(searched);
  }
});

test('in a hard position every column soon has a guess, which a proof then replaces', () => {
  solver.forget();
  const start = solver.nodes();
  const ratings = [];
  for (const rating of rateColumns(solver, book, HARD, { verdicts, guesser })) {
    ratings.push({ ...rating, nodes: solver.nodes() - start });
  }
  const guesses = ratings.filter(({ isGuess }) => isGuess);
  expect(guesses.length).toBeGreaterThan(2);
  expect(columnsOf(ratings.filter(({ nodes }) => nodes < 130_000))).toEqual(openColumns(HARD));
  for (const column of openColumns(HARD)) {
    const kinds = ratings
      .filter((rating) => rating.column === column)
      .map(({ isGuess }) => (isGuess ? 'guess' : 'proof'));
    expect(kinds.join(' ')).toMatch(/^(guess )*proof$/);
  }
});

test('the guesser is right about most openings', () => {
  const random = createRandom(5);
  const positions = Array.from({ length: 100 }, () => randomPosition(solver, random, 8));
  const guessOf = (position) => ['loss', 'draw', 'win'][guesser(position, -1, 1) + 1];
  const right = positions.filter((position) => guessOf(position) === verdictIn(verdicts, position));
  expect(right.length).toBeGreaterThan(75);
});

test('once it is late, every column gets a guess at once, even with no books', () => {
  solver.forget();
  const start = solver.nodes();
  const ratings = [];
  for (const rating of rateColumns(solver, new Map(), '4444', { guesser, isLate: () => true })) {
    if (ratings.push(rating) === 7) break;
  }
  expect(columnsOf(ratings.filter(({ isGuess }) => isGuess))).toEqual(openColumns('4444'));
  expect(solver.nodes()).toBe(start);
});

test('a worker that has just started guesses before it searches', async () => {
  let checkIns = 0;
  const ai = createAi(
    (name) => readFile(aiFilePath(name)),
    () => checkIns++,
  );
  const clock = vi.spyOn(Date, 'now').mockReturnValue(0);
  onTestFinished(() => clock.mockRestore());
  const { value } = await ai({ kind: 'coach', position: '675455644' }).next();
  expect(value.rating.isGuess).toBe(true);
  expect(checkIns).toBeLessThan(10);
});

test("thinking on the computer's time leaves nothing to guess", async () => {
  // With the clock stopped, only the count of nodes brings on a guess.
  const clock = vi.spyOn(Date, 'now').mockReturnValue(0);
  onTestFinished(() => clock.mockRestore());
  const computer = { level: '3', seed: 1 };
  const newAi = () =>
    createAi(
      (name) => readFile(aiFilePath(name)),
      () => {},
    );
  const ai = newAi();
  const { value: reply } = await ai({ kind: 'move', position: AHEAD, ...computer }).next();
  async function guessesOf(ai) {
    const position = AHEAD + reply.column;
    const ratings = [];
    for await (const { rating } of ai({ kind: 'coach', position, computer })) {
      if (ratings.push(rating) === openColumns(position).length) break;
    }
    return ratings.filter(({ isGuess }) => isGuess);
  }
  expect(await ai({ kind: 'coachAhead', position: AHEAD, computer }).next()).toMatchObject({ done: true });
  expect(await guessesOf(ai)).toEqual([]);
  expect(await guessesOf(newAi())).not.toEqual([]);
});
