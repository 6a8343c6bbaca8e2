import { describe, expect, test } from 'vitest';
import * as rig from '../../../e2e/rigs/connect4.ts';
import { createRandom } from '../../kit/random.ts';
import { isFinished, openColumns } from '../board.ts';
import { keyOf } from './bits.ts';
import { addEntry, decodeBook, encodeBook, lookUp, MAX_BOOK_BYTES, openBook } from './book.ts';
import { findBlunder } from './coach.ts';
import { growBook, successors } from './grow-book.ts';
import { minimaxMove } from './minimax.ts';
import { createPerfectPlayer } from './perfect.ts';
import { STARTING_WEIGHTS } from './tune-ordering.ts';

const solver = rig.loadSolver();
const shipped = rig.loadBook();

test('an entry answers for transpositions and the mirror image, after a trip through the file', () => {
  const book = new Map();
  addEntry(book, '123', { column: 2, score: -3 });
  const read = decodeBook(encodeBook(book));
  expect(['123', '321', '765', '132'].map((position) => lookUp(read, position))).toEqual([
    { column: 2, score: -3 },
    { column: 2, score: -3 },
    { column: 6, score: -3 },
    undefined,
  ]);
});

test('searching the file finds every entry, and nothing between them', () => {
  const opened = openBook(encodeBook(shipped));
  const keys = [0, ...[...shipped.keys()].flatMap((key) => [key, key + 1])];
  const solutionsIn = (book) => JSON.stringify(keys.map((key) => book.get(key)));
  expect(solutionsIn(opened)).toBe(solutionsIn(shipped));
  expect(openBook(encodeBook(new Map())).get(1)).toBeUndefined();
});

test('a damaged or oversized file is refused', () => {
  const bytes = encodeBook(shipped);
  for (const damaged of [new Uint8Array(), bytes.slice(0, -3), bytes.slice(8), bytes.slice().fill(0, 64)]) {
    for (const read of [decodeBook, openBook]) expect(() => read(damaged)).toThrow('damaged');
  }
  expect(() => decodeBook(new Uint8Array(MAX_BOOK_BYTES + 8))).toThrow('over 4000000 bytes');
});

test('a book that was cut short is finished without solving anything twice', () => {
  const plan = { roots: [rig.quietPosition(createRandom(5), 18)], lastPly: 22 };
  const first = new Map();
  for (const { ply, done } of growBook(first, solver, plan)) if (ply === 20 && done === 2) break;
  const book = decodeBook(encodeBook(first));
  const added = [...growBook(book, solver, plan)].length;
  expect([first.size, book.size]).toEqual([3, 3 + added]);
  expect(added).toBeGreaterThan(5);
  expect([...growBook(book, solver, plan)]).toEqual([]);
});

test('a book is the same however the solver orders its moves', () => {
  const plan = {
    roots: [1, 2, 3, 4, 5, 6].map((seed) => rig.quietPosition(createRandom(seed), 24)),
    lastPly: 28,
  };
  const perverse = rig.loadSolver();
  perverse.orderBy(STARTING_WEIGHTS.map((weight) => -weight));
  const [usual, other] = [solver, perverse].map((each) => {
    const book = new Map();
    expect([...growBook(book, each, plan)].length).toBeGreaterThan(30);
    return book;
  });
  expect(other).toEqual(usual);
});

describe('the shipped book', () => {
  const ownPlay = { roots: ['', ...successors([''])], lastPly: 13 };

  test('has the known values of the opening moves', () => {
    expect(lookUp(shipped, '')).toEqual({ column: 4, score: 1 });
    expect([...'1234567'].map((move) => lookUp(shipped, move).score)).toEqual([2, 1, 0, -1, 0, 1, 2]);
  });

  test('lacks no position that its own play can reach, and no opening', () => {
    const noSolver = { solve: (position) => expect.fail(`${position} is missing`) };
    const openings = [1, 2, 3].reduce((all) => [...all, ...successors(all)], ['']);
    expect([...growBook(shipped, noSolver, ownPlay)]).toEqual([]);
    expect(openings.filter((position) => !lookUp(shipped, position))).toEqual([]);
  });

  test('gets the same entries back when some are taken out', () => {
    const random = createRandom(7);
    const book = new Map(shipped);
    for (let count = 0; count < 20; count++) {
      let position = String(1 + random.below(7));
      while (position.length < 9 && !isFinished(position)) {
        position +=
          position.length % 2 === 1 ? lookUp(shipped, position).column : random.pick(openColumns(position));
      }
      book.delete(keyOf(position).key);
    }
    expect([...growBook(book, solver, { ...ownPlay, lastPly: 9 })].length).toBeGreaterThan(10);
    expect(
      [...shipped].filter(
        ([key, { column, score }]) => book.get(key).column !== column || book.get(key).score !== score,
      ),
    ).toEqual([]);
  });

  test("gives each move the score of the opponent's best answer to it", () => {
    for (let positions = ownPlay.roots; positions[0].length <= 9;) {
      const reached = [];
      for (const position of positions) {
        const { column, score } = lookUp(shipped, position);
        const replies = openColumns(position + column).map((reply) => `${position}${column}${reply}`);
        if (isFinished(position + column) || replies.some(isFinished)) continue;
        expect(Math.min(...replies.map((next) => lookUp(shipped, next).score)), position).toBe(score);
        reached.push(position + column);
      }
      positions = successors(reached);
    }
  });
});

describe('level perfect', () => {
  const perfect = createPerfectPlayer(solver, shipped);

  test.each([0, 3, 5])('moving first, beats level %i every time', (level) => {
    for (let seed = 0; seed < 8; seed++) {
      const random = createRandom(seed);
      const game = rig.playOut(perfect.move, (position) => minimaxMove(position, level, random));
      expect(rig.resultOf(game), game).toBeGreaterThan(0);
      expect(findBlunder(solver, shipped, game)).toBeUndefined();
    }
  });

  test('against itself, wins with its last disc', () => {
    expect(rig.playOut(perfect.move, perfect.move)).toHaveLength(41);
  });

  test("needs no search for its reply once it has thought on the player's time", () => {
    const position = rig.quietPosition(createRandom(9), 16);
    perfect.ponder(position);
    const nodes = solver.nodes();
    const replies = openColumns(position).map((column) => [
      position + column,
      perfect.move(position + column),
    ]);
    expect(solver.nodes()).toBe(nodes);
    for (const [before, reply] of replies.filter(([before, reply]) => !isFinished(before + reply))) {
      expect(solver.solve(before + reply).score + solver.solve(before).score).toBe(0);
    }
  });
});
