import { CELLS, CENTRE_FIRST, isWon, openColumns, type Position } from '../board.ts';
import { keyOf } from './bits.ts';
import { type ReadableBook, lookUp } from './book.ts';
import type { Guesser } from './guesser.ts';
import type { Solver } from './solver.ts';
import { type Verdict, type VerdictBook, verdictIn, verdictsBefore } from './verdict-book.ts';

export type { Verdict };

export interface Rating {
  column: number;
  verdict: Verdict;
  /** Marks a verdict that is not proven. The proven one follows. */
  isGuess?: true;
}

/** What makes the coach quick. Without them it only searches, and gives no guesses. */
export interface Shortcuts {
  verdicts?: VerdictBook;
  guesser?: Guesser;
  /** True once the player has waited long enough. It brings the guesses forward on a slow or busy processor. */
  isLate?(): boolean;
}

/** The loser's last move from a position that could still be saved, and a move that would have saved it. */
export interface Blunder {
  moveIndex: number;
  better: { column: number; verdict: Exclude<Verdict, 'loss'> };
}

/** A move that is being rated. Its value is -1, 0 or 1, for the side that makes it. */
interface Move {
  /** Two, if the board is its own mirror image. */
  columns: number[];
  next: Position;
  /** What is proven of the value so far. */
  least: number;
  most: number;
  guess?: number;
}

const VALUES: Record<Verdict, number> = { loss: -1, draw: 0, win: 1 };
const FIRST_NODE_LIMIT = 4096;
/** Turns stay this short until the guesses are out, so that no turn holds them up. */
const SHORT_TURN_NODES = 16_384;
/** Most proofs come sooner than this, and a guess just before them would only flicker. */
const NODES_BEFORE_GUESSING = 100_000;

const isProven = ({ least, most }: Move): boolean => least === most;

function ratingsOf({ columns }: Move, value: number): Rating[] {
  const verdict = value === 0 ? 'draw' : value > 0 ? 'win' : 'loss';
  return columns.map((column) => ({ column, verdict }));
}

function valueWithoutSearch(book: ReadableBook, next: Position, verdicts?: VerdictBook): number | undefined {
  if (isWon(next)) return 1;
  if (next.length === CELLS) return 0;
  const verdict = verdicts && verdictIn(verdicts, next);
  if (verdict) return -VALUES[verdict];
  const known = lookUp(book, next);
  return known && -Math.sign(known.score);
}

/** The open columns, with all that the books say of them. */
function movesOf(book: ReadableBook, position: Position, verdicts?: VerdictBook): Move[] {
  const best = lookUp(book, position);
  const bestValue = best ? Math.sign(best.score) : 1;
  const moves = new Map<number, Move>();
  for (const column of openColumns(position, CENTRE_FIRST)) {
    const next = position + column;
    const { key } = keyOf(next);
    const value = column === best?.column ? bestValue : valueWithoutSearch(book, next, verdicts);
    // A move is worth no more than any position that it can be played from.
    const caps = verdicts ? verdictsBefore(verdicts, next).map((verdict) => VALUES[verdict]) : [];
    const move = moves.get(key) ?? { columns: [], next, least: -1, most: Math.min(bestValue, ...caps) };
    if (value !== undefined) move.least = move.most = value;
    move.columns.push(column);
    moves.set(key, move);
  }
  return [...moves.values()];
}

/** A win or a loss takes one search if it is asked about first, so the guess picks the question. */
function prove(solver: Solver, move: Move): void {
  while (!isProven(move)) {
    const target = Math.min(move.most, Math.max(move.least + 1, move.guess ?? 0));
    if (solver.reaches(move.next, 1 - target)) move.most = target - 1;
    else move.least = target;
  }
}

/** Guesses at each move that has no guess, or one that has been proven wrong. */
function* newGuesses(guesser: Guesser, moves: Iterable<Move>): Generator<Rating> {
  for (const move of moves) {
    if (move.guess !== undefined && move.guess >= move.least && move.guess <= move.most) continue;
    move.guess = -guesser(move.next, -move.most, -move.least);
    for (const rating of ratingsOf(move, move.guess)) yield { ...rating, isGuess: true };
  }
}

/**
 * Proves a verdict on every open column. They take turns with a growing node limit, so the cheapest come first,
 * and the solver's table keeps the work of a turn that was cut short. Those that take long get a guess meanwhile.
 */
export function* rateColumns(
  solver: Solver,
  book: ReadableBook,
  position: Position,
  { verdicts, guesser, isLate }: Shortcuts = {},
): Generator<Rating> {
  const moves = movesOf(book, position, verdicts);
  for (const move of moves.filter(isProven)) yield* ratingsOf(move, move.least);
  const unproven = new Set(moves.filter((move) => !isProven(move)));
  const guessAtNode = solver.nodes() + NODES_BEFORE_GUESSING;
  let [nodeLimit, isHoldingGuesses] = [FIRST_NODE_LIMIT, guesser !== undefined];
  while (unproven.size > 0) {
    for (const move of unproven) {
      if (solver.nodes() >= guessAtNode || isLate?.()) isHoldingGuesses = false;
      if (guesser && !isHoldingGuesses) yield* newGuesses(guesser, unproven);
      solver.within(nodeLimit, () => prove(solver, move));
      if (isProven(move)) {
        unproven.delete(move);
        yield* ratingsOf(move, move.least);
      }
    }
    if (!isHoldingGuesses || nodeLimit < SHORT_TURN_NODES) nodeLimit *= 2;
  }
}

/** The move that lost a won game. There is none if the winner began, and never let the win slip. */
export function findBlunder(
  solver: Solver,
  book: ReadableBook,
  game: Position,
  verdicts?: VerdictBook,
): Blunder | undefined {
  for (let moveIndex = game.length - 2; moveIndex >= 0; moveIndex -= 2) {
    const position = game.slice(0, moveIndex);
    if (verdicts && verdictIn(verdicts, position) === 'loss') continue;
    const known = lookUp(book, position);
    if (known ? known.score < 0 : !solver.reaches(position, 0)) continue;
    const { column, score } = known ?? solver.solve(position);
    return { moveIndex, better: { column, verdict: score > 0 ? 'win' : 'draw' } };
  }
  return undefined;
}
