import fc from 'fast-check';
import { expect, test } from 'vitest';
import { RULES } from '../rules.ts';
import { MOVE_MS, tilesAt } from './tile-motion.ts';

const { classic } = RULES;
const visible = (state, ageMs) => tilesAt(state, ageMs).filter(({ scale }) => scale > 1e-9);

function boardOf(tiles) {
  const board = Array(16).fill(0);
  for (const { value, column, row } of tiles) board[row * 4 + column] += value;
  return board;
}

test('a move starts from the old board, and ends on the new one at rest', () => {
  fc.assert(
    fc.property(
      fc.nat(),
      fc.array(fc.constantFrom('U', 'D', 'L', 'R'), { maxLength: 60, size: 'max' }),
      (seed, moves) => {
        let before = classic.start(seed, {});
        for (const move of moves) {
          const state = classic.step(before, move);
          if (state === before) continue;
          expect(boardOf(visible(state, 0))).toEqual(before.board);
          expect(boardOf(visible(state, MOVE_MS))).toEqual(state.board);
          expect(visible(state, MOVE_MS).map(({ scale }) => scale)).toEqual(
            state.board.filter(Boolean).map(() => 1),
          );
          before = state;
        }
      },
    ),
    { seed: 1, numRuns: 20 },
  );
});

test('a pair is on its way in the first frame, and swells as one tile; undo does not move', () => {
  const start = { ...classic.start(1, {}), board: [0, 0, 2, 2, ...Array(12).fill(0)] };
  const state = classic.step(start, 'L');
  const older = (ageMs) => tilesAt(state, ageMs).filter(({ isNewest }) => !isNewest);
  const [first, second] = older(16);
  expect([first.value, second.value]).toEqual([2, 2]);
  expect(first.column).toBeCloseTo(1.35, 1);
  expect(second.column).toBeCloseTo(2.03, 1);
  expect(older(150)).toMatchObject([{ value: 4, column: 0, row: 0, scale: 1.13 }]);
  expect(boardOf(tilesAt(classic.step(state, 'Z'), 16))).toEqual(start.board);
});
