import { expect, test } from 'vitest';
import { EMPTY_BOARD } from '../../../firmware-protocol/output.ts';
import { withPhysicalBoard } from './physical-board.ts';

test('a board is left clear by a game that lights it as it stops', () => {
  const lit = { ...EMPTY_BOARD, cells: '1'.repeat(42) };
  const outputs = [];
  const cabinet = { output: (output) => outputs.push(output) };
  withPhysicalBoard(cabinet, ({ output }) => ({ dispose: () => output(lit) })).dispose();
  expect(outputs).toEqual([lit, EMPTY_BOARD]);
});
