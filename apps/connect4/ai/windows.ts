import { cellAt, columnOf, LINES, LINES_AT, type Position, rowOf, WIDTH } from '../board.ts';

/**
 * What a window of four cells is worth to the only side with discs in it. Three whose gap can be filled at
 * once are just blocked. A gap in mid-air lasts, and tends to win if it is on the side's own rows: the odd
 * ones for whoever began, the even ones for the other.
 */
const WORTH = { two: 1, openThree: 0, lastingThree: 3, threeOnOwnRow: 8 };

/** A window's tally is the first player's discs in it, plus 5 for each of the second's. */
const SECOND_PLAYER = 5;

/** A board that counts the discs in each window as moves are made and taken back. */
export interface Windows {
  moveCount: number;
  heights: Uint8Array;
  tallies: Uint8Array;
  /** The sum of each window's empty cells: its gap, once only one is left. */
  gaps: Uint8Array;
}

function tallyStep(board: Windows): number {
  return board.moveCount % 2 === 0 ? 1 : SECOND_PLAYER;
}

function nextCell(board: Windows, column: number): number {
  return cellAt(column, (board.heights[column] ?? 0) + 1);
}

function count(board: Windows, column: number, sign: 1 | -1): void {
  const cell = nextCell(board, column);
  for (const window of LINES_AT[cell] ?? []) {
    board.tallies[window] = (board.tallies[window] ?? 0) + sign * tallyStep(board);
    board.gaps[window] = (board.gaps[window] ?? 0) - sign * cell;
  }
}

export function play(board: Windows, column: number): void {
  count(board, column, 1);
  board.heights[column] = (board.heights[column] ?? 0) + 1;
  board.moveCount++;
}

export function takeBack(board: Windows, column: number): void {
  board.moveCount--;
  board.heights[column] = (board.heights[column] ?? 0) - 1;
  count(board, column, -1);
}

export function windowsOf(position: Position): Windows {
  const board: Windows = {
    moveCount: 0,
    heights: new Uint8Array(WIDTH + 1),
    tallies: new Uint8Array(LINES.length),
    gaps: Uint8Array.from(LINES, (line) => line.reduce((sum, cell) => sum + cell)),
  };
  for (const move of position) play(board, Number(move));
  return board;
}

export function winsAt(board: Windows, column: number): boolean {
  const three = 3 * tallyStep(board);
  return LINES_AT[nextCell(board, column)]?.some((window) => board.tallies[window] === three) ?? false;
}

function worthOf(board: Windows, window: number, discs: number, ownRowParity: number): number {
  if (discs < 3) return discs === 2 ? WORTH.two : 0;
  const gap = board.gaps[window] ?? 0;
  if (gap === nextCell(board, columnOf(gap))) return WORTH.openThree;
  return rowOf(gap) % 2 === ownRowParity ? WORTH.threeOnOwnRow : WORTH.lastingThree;
}

/** How good the board looks for the side to move. */
export function evaluate(board: Windows): number {
  let forFirst = 0;
  for (let window = 0; window < LINES.length; window++) {
    const tally = board.tallies[window] ?? 0;
    if (tally < SECOND_PLAYER) forFirst += worthOf(board, window, tally, 1);
    else if (tally % SECOND_PLAYER === 0) forFirst -= worthOf(board, window, tally / SECOND_PLAYER, 0);
  }
  return board.moveCount % 2 === 0 ? forFirst : -forFirst;
}
