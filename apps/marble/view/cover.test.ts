import { expect, it } from 'vitest';
import { largestRectangle } from './cover.ts';

const cellsOf = (...rows) =>
  rows.flatMap((row, y) => [...row].flatMap((mark, x) => (mark === '#' ? [{ x: x + 0.5, y: y + 0.5 }] : [])));
const cornersOf = (cells) => largestRectangle(cells).map(Math.round);

it('finds the largest rectangle that has no gap in it', () => {
  expect(cornersOf(cellsOf('###', '###'))).toEqual([0, 0, 3, 0, 3, 2, 0, 2]);
  expect(cornersOf(cellsOf('#####', '# ###', '#####', '  ###', '#   #'))).toEqual([2, 0, 5, 0, 5, 4, 2, 4]);
  expect(cornersOf(cellsOf('##', '  ', '##', '##'))).toEqual([0, 2, 2, 2, 2, 4, 0, 4]);
});

it('covers nothing where there is no board', () => {
  expect(cornersOf([])).toEqual([0, 0, 0, 0, 0, 0, 0, 0]);
});
