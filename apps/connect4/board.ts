export const WIDTH = 7;
export const HEIGHT = 6;
export const CELLS = WIDTH * HEIGHT;
export const COLUMNS: readonly number[] = [1, 2, 3, 4, 5, 6, 7];
export const CENTRE_FIRST: readonly number[] = [4, 3, 5, 2, 6, 1, 7];

/** The moves so far, as columns 1 to 7: `4453`. */
export type Position = string;

/** Cells are numbered in reading order from the top left. Columns and rows count from 1, at the bottom left. */
export function cellAt(column: number, row: number): number {
  return (HEIGHT - row) * WIDTH + column - 1;
}

export function columnOf(cell: number): number {
  return (cell % WIDTH) + 1;
}

export function rowOf(cell: number): number {
  return HEIGHT - Math.floor(cell / WIDTH);
}

function linesFrom(cell: number): number[][] {
  const [column, row] = [columnOf(cell), rowOf(cell)];
  const steps = [
    { across: 1, up: 0 },
    { across: 0, up: 1 },
    { across: 1, up: 1 },
    { across: 1, up: -1 },
  ];
  return steps
    .filter(({ across, up }) => column + 3 * across <= WIDTH && row + 3 * up >= 1 && row + 3 * up <= HEIGHT)
    .map(({ across, up }) => [0, 1, 2, 3].map((step) => cellAt(column + step * across, row + step * up)));
}

/** The 69 ways to have four in a row. */
export const LINES: readonly (readonly number[])[] = Array.from({ length: CELLS }, (_, cell) =>
  linesFrom(cell),
).flat();

/** For each cell, the indexes of the lines through it. */
export const LINES_AT: readonly (readonly number[])[] = Array.from({ length: CELLS }, (_, cell) =>
  LINES.flatMap((line, index) => (line.includes(cell) ? [index] : [])),
);

/** The cell that each move landed in. */
export function landings(position: Position): number[] {
  const heights = new Array<number>(WIDTH + 1).fill(0);
  return position.split('').map((move) => {
    const column = Number(move);
    return cellAt(column, (heights[column] = (heights[column] ?? 0) + 1));
  });
}

export function heightOf(position: Position, column: number): number {
  let height = 0;
  for (const move of position) if (Number(move) === column) height++;
  return height;
}

export function openColumns(position: Position, order = COLUMNS): number[] {
  return order.filter((column) => heightOf(position, column) < HEIGHT);
}

function linesCompleted(cells: readonly number[], last: number): (readonly number[])[] {
  const through = (LINES_AT[last] ?? []).map((index) => LINES[index] ?? []);
  return through.filter((line) => line.every((cell) => cells.includes(cell)));
}

/** The discs of the side that made the move with this index. */
function discsOf(position: Position, moveIndex: number): number[] {
  return landings(position).filter((_, index) => index % 2 === moveIndex % 2);
}

/** After a move, the screen, the sounds and the rules ask about the same position dozens of times. */
let latest: { position: Position; lines: readonly (readonly number[])[] } | undefined;

/** Every line of four that the last move completed; five in a row are two lines. */
export function winningLines(position: Position): readonly (readonly number[])[] {
  if (latest?.position === position) return latest.lines;
  const discs = discsOf(position, position.length - 1);
  latest = { position, lines: linesCompleted(discs, discs.at(-1) ?? -1) };
  return latest.lines;
}

export function isWon(position: Position): boolean {
  return winningLines(position).length > 0;
}

export function isFinished(position: Position): boolean {
  return position.length === CELLS || isWon(position);
}

/** The columns in which the side that just moved would win, were it to move again. */
export function threatenedColumns(position: Position): number[] {
  const discs = discsOf(position, position.length + 1);
  return openColumns(position).filter((column) => {
    const cell = cellAt(column, heightOf(position, column) + 1);
    return linesCompleted([...discs, cell], cell).length > 0;
  });
}

/** The exact score of a win that ends the game at this length: 22 less the winner's discs. */
export function winScore(moveCount: number): number {
  return 22 - Math.ceil(moveCount / 2);
}

/** Why the text is no position that can be played on from, if it is not. */
export function faultOf(text: string): string | undefined {
  for (const [index, move] of Array.from(text).entries()) {
    const before = text.slice(0, index);
    if (!/[1-7]/.test(move)) return `move ${index + 1} is not a column from 1 to 7`;
    if (heightOf(before, Number(move)) === HEIGHT) return `move ${index + 1} is into full column ${move}`;
    if (isWon(before + move)) return `the game is over, won by move ${index + 1}`;
  }
  return text.length === CELLS ? 'the game is over, with a full board' : undefined;
}
