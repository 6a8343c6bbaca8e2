// Win, draw or loss for every opening. A position's place in the file is worked out, so no key is stored.
import { type Position, WIDTH } from '../board.ts';

export const VERDICT_BOOK_FILE = 'connect4-verdicts.bin';
/** The book holds the positions of up to this many moves. */
export const VERDICT_BOOK_PLIES = 8;

/** How the game ends for one side if both play perfectly from here. */
export type Verdict = 'win' | 'draw' | 'loss';

/** Two bits a position, which index `CODES`. The verdict is for the side to move. */
export type VerdictBook = Uint8Array;

interface Disc {
  column: number;
  /** 0 for the player who began, and 1 for the other. */
  side: number;
}

const CODES = [undefined, 'loss', 'draw', 'win'] as const;

function choose(count: number, chosen: number): number {
  return chosen === 0 ? 1 : (choose(count - 1, chosen - 1) * count) / chosen;
}

/** The ways to share this many discs among the columns, and the ways to colour them. */
const shapesOf = (ply: number): number => choose(ply + WIDTH - 1, ply);
const colouringsOf = (ply: number): number => choose(ply, Math.floor(ply / 2));

function firstPlaceOf(ply: number): number {
  return ply === 0 ? 0 : firstPlaceOf(ply - 1) + shapesOf(ply - 1) * colouringsOf(ply - 1);
}

const BOOK_BYTES = Math.ceil(firstPlaceOf(VERDICT_BOOK_PLIES + 1) / 4);

/** The discs column by column, each from the bottom up. */
function discsOf(position: Position): Disc[] {
  const discs = Array.from(position, (move, index) => ({ column: Number(move), side: index % 2 }));
  return discs.sort((a, b) => a.column - b.column);
}

/** Numbers the shape and the colouring in the combinatorial number system. */
function placeOf(discs: readonly Disc[]): number {
  let [shape, colouring, secondPlayers] = [0, 0, 0];
  for (const [index, { column, side }] of discs.entries()) {
    shape += choose(index + column - 1, index + 1);
    if (side === 1) colouring += choose(index, ++secondPlayers);
  }
  return firstPlaceOf(discs.length) + shape * colouringsOf(discs.length) + colouring;
}

function verdictOf(book: VerdictBook, discs: readonly Disc[]): Verdict | undefined {
  if (discs.length > VERDICT_BOOK_PLIES) return undefined;
  const place = placeOf(discs);
  return CODES[((book[place >> 2] ?? 0) >> (2 * (place & 3))) & 3];
}

export function emptyVerdictBook(): VerdictBook {
  return new Uint8Array(BOOK_BYTES);
}

export function decodeVerdictBook(bytes: Uint8Array): VerdictBook {
  if (bytes.length !== BOOK_BYTES) throw new Error('The verdict book is damaged, or of another version.');
  return bytes;
}

export function verdictIn(book: VerdictBook, position: Position): Verdict | undefined {
  return verdictOf(book, discsOf(position));
}

/** The verdicts on the positions from which one move leads to this board, in any order of the moves. */
export function verdictsBefore(book: VerdictBook, position: Position): Verdict[] {
  const discs = discsOf(position);
  return discs.flatMap((disc, index) => {
    const couldBeLast = disc.side !== position.length % 2 && discs[index + 1]?.column !== disc.column;
    if (!couldBeLast) return [];
    const others = discs.filter((other) => other !== disc);
    return verdictOf(book, others) ?? [];
  });
}

export function addVerdict(book: VerdictBook, position: Position, verdict: Verdict): void {
  const place = placeOf(discsOf(position));
  book[place >> 2] = (book[place >> 2] ?? 0) | (CODES.indexOf(verdict) << (2 * (place & 3)));
}
