import { describe, expect, test } from 'vitest';
import * as rig from '../../../e2e/rigs/connect4.ts';
import { createRandom } from '../../kit/random.ts';
import { isFinished, isWon, openColumns, winScore } from '../board.ts';
import { keyOf } from './bits.ts';
import { findBlunder, rateColumns } from './coach.ts';
import { minimaxMove } from './minimax.ts';

const solver = rig.loadSolver();
const scores = new Map();

/** By the plain rules, trying every move. */
function scoreOfMove(position, column) {
  const next = position + column;
  if (isFinished(next)) return isWon(next) ? winScore(next.length) : 0;
  return 0 - bruteForce(next);
}

function bruteForce(position) {
  const { key } = keyOf(position);
  if (!scores.has(key)) {
    scores.set(key, Math.max(...openColumns(position).map((column) => scoreOfMove(position, column))));
  }
  return scores.get(key);
}

/** Quiet positions, and every stage of one game played on from each. */
function makeLatePositions() {
  const random = createRandom(1);
  return Array.from({ length: 60 }, () => rig.quietPosition(random, 30 + random.below(2))).flatMap(
    (start) => {
      const mover = (position) => minimaxMove(position, 2, random);
      const game = rig.playOut(mover, mover, start);
      return [...game.slice(start.length)].map((_, extra) => game.slice(0, start.length + extra));
    },
  );
}
const latePositions = makeLatePositions();

test('scores and best moves agree with brute force on late positions', () => {
  for (const position of latePositions) {
    const { column, score } = solver.solve(position);
    expect([score, scoreOfMove(position, column)], position).toEqual([bruteForce(position), score]);
  }
});

test('a known move is kept unless there is a better one', () => {
  for (const position of latePositions) {
    for (const column of openColumns(position)) {
      const known = { column, score: scoreOfMove(position, column) };
      const found = solver.solve(position, known);
      expect(scoreOfMove(position, found.column), position).toBe(bruteForce(position));
      if (known.score === bruteForce(position)) expect(found).toEqual(known);
    }
  }
});

test("the coach's verdicts agree with brute force", () => {
  for (const position of latePositions) {
    const verdictOn = (column) => ['loss', 'draw', 'win'][Math.sign(scoreOfMove(position, column)) + 1];
    const ratings = [...rateColumns(solver, new Map(), position)].sort((a, b) => a.column - b.column);
    expect(ratings).toEqual(openColumns(position).map((column) => ({ column, verdict: verdictOn(column) })));
  }
});

test('the move that lost a game is the last one from a position that could be saved', () => {
  const random = createRandom(3);
  const anyMove = (position) => random.pick(openColumns(position));
  const starts = latePositions.filter((position) => bruteForce(position) === 0);
  const games = starts.map((start) => rig.playOut(anyMove, anyMove, start)).filter(isWon);
  expect(games.length).toBeGreaterThan(5);
  for (const game of games) {
    const { moveIndex, better } = findBlunder(solver, new Map(), game);
    const before = game.slice(0, moveIndex);
    expect(Math.sign(scoreOfMove(before, better.column))).toBe(better.verdict === 'win' ? 1 : 0);
    for (let index = moveIndex; index < game.length; index += 2) {
      expect(scoreOfMove(game.slice(0, index), game[index])).toBeLessThan(0);
    }
    expect((game.length - moveIndex) % 2).toBe(0);
  }
});

test('a search can be ended at once, and leaves the table right', () => {
  let checkIns = 0;
  const stoppable = rig.loadSolver(() => {
    if (++checkIns === 5) throw new Error('Stop.');
  });
  const position = rig.quietPosition(createRandom(2), 10);
  expect(() => stoppable.solve('')).toThrow('Stop.');
  expect(stoppable.nodes()).toBeLessThan(5 * 4096);
  expect(stoppable.within(1, () => stoppable.solve(''))).toBeUndefined();
  let solution;
  for (let limit = 5000; !solution; limit *= 2)
    solution = stoppable.within(limit, () => stoppable.solve(position));
  expect(solution.score).toBe(solver.solve(position).score);
});

test('the kernel takes less than 128 MB', () => {
  expect(solver.memoryBytes()).toBeLessThan(128e6);
});

if (!rig.hasReferences())
  console.warn(`SKIPPED: no Connect 4 reference positions in ${rig.REFERENCE_FOLDER}`);

describe.skipIf(!rig.hasReferences())('reference positions', () => {
  const counts = { L3_R1: 500, L2_R1: 500, L2_R2: 500, L1_R1: 500, L1_R2: 60, L1_R3: 2 };
  test.each(Object.entries(counts))('%s, the first %i', (set, count) => {
    const references = rig.readReferences(set).slice(0, count);
    expect(references).toHaveLength(count);
    const found = references.map(({ position }) => ({ position, score: solver.solve(position).score }));
    expect(found).toEqual(references);
  });
});
