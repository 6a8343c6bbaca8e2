import { expect, test } from 'vitest';
import { faultOf, landings, LINES, openColumns, threatenedColumns, winningLines } from './board.ts';

test('there are 69 different lines of four', () => {
  expect(new Set(LINES.map(String)).size).toBe(69);
});

test('discs stack from the bottom, in cells numbered from the top left', () => {
  expect(landings('1177')).toEqual([35, 28, 41, 34]);
  expect(openColumns('444444')).toEqual([1, 2, 3, 5, 6, 7]);
});

test.each([
  ['across', '1122334', [[35, 36, 37, 38]]],
  ['up', '71212121', [[35, 28, 21, 14]]],
  ['rising', '12234334544', [[35, 29, 23, 17]]],
  ['falling', '76654554344', [[17, 25, 33, 41]]],
  [
    'five across',
    '112244553',
    [
      [35, 36, 37, 38],
      [36, 37, 38, 39],
    ],
  ],
  ['not round the edge', '6677112', []],
])('a win %s', (_, position, lines) => {
  expect(winningLines(position)).toEqual(lines);
});

test('threats are those of the side that just moved', () => {
  expect(threatenedColumns('33445')).toEqual([2, 6]);
  expect(threatenedColumns('334451')).toEqual([]);
});

test.each([
  ['', undefined],
  ['4453', undefined],
  ['448', 'move 3 is not a column from 1 to 7'],
  ['4,4', 'move 2 is not a column from 1 to 7'],
  ['4444444', 'move 7 is into full column 4'],
  ['1212121', 'the game is over, won by move 7'],
  ['12121213', 'the game is over, won by move 7'],
  ['121212212121343434434343565656656567777775', 'the game is over, with a full board'],
])('the fault of "%s"', (text, fault) => {
  expect(faultOf(text)).toBe(fault);
});
