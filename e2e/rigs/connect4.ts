import { existsSync, readFileSync } from 'node:fs';
import { type Book, BOOK_FILE, decodeBook } from '../../apps/connect4/ai/book.ts';
import { createGuesser, type Guesser } from '../../apps/connect4/ai/guesser.ts';
import { minimaxMove } from '../../apps/connect4/ai/minimax.ts';
import { createSolver, KERNEL_FILE, type Solver } from '../../apps/connect4/ai/solver.ts';
import {
  decodeVerdictBook,
  VERDICT_BOOK_FILE,
  type VerdictBook,
} from '../../apps/connect4/ai/verdict-book.ts';
import { isFinished, isWon, openColumns, type Position, winScore } from '../../apps/connect4/board.ts';
import { createRandom, type Random } from '../../apps/kit/random.ts';
import { aiFilePath, packagePath } from '../../electron/system/paths.ts';

/** Pascal Pons' test sets, which are no part of the project. */
export const REFERENCE_FOLDER = process.env.CONNECT4_POSITIONS ?? packagePath('../shared/connect4');

export interface Reference {
  position: Position;
  score: number;
}

export function hasReferences(): boolean {
  return existsSync(REFERENCE_FOLDER);
}

export function readReferences(set: string): Reference[] {
  const text = readFileSync(`${REFERENCE_FOLDER}/Test_${set}.txt`, 'utf8');
  return [...text.matchAll(/(\d+)[ \t]+(-?\d+)/g)].map(([, position = '', score]) => ({
    position,
    score: Number(score),
  }));
}

export function loadKernel(): WebAssembly.Module {
  return new WebAssembly.Module(readFileSync(aiFilePath(KERNEL_FILE)));
}

export function loadSolver(onProgress?: () => void): Solver {
  return createSolver(loadKernel(), onProgress);
}

export function loadGuesser(): Guesser {
  return createGuesser(loadKernel());
}

export function loadVerdicts(): VerdictBook {
  return decodeVerdictBook(readFileSync(aiFilePath(VERDICT_BOOK_FILE)));
}

export function loadBook(): Book {
  return decodeBook(readFileSync(aiFilePath(BOOK_FILE)));
}

export type Mover = (position: Position) => number;

export function playOut(first: Mover, second: Mover, start: Position = ''): Position {
  let position = start;
  while (!isFinished(position)) position += (position.length % 2 === 0 ? first : second)(position);
  return position;
}

/** The exact score of a finished game for its first player. */
export function resultOf(game: Position): number {
  return isWon(game) ? winScore(game.length) * (game.length % 2 === 1 ? 1 : -1) : 0;
}

/** How one level fares against another in seeded games, taking turns to start. */
export function playMatch(
  level: number,
  otherLevel: number,
  games: number,
): Record<'won' | 'drawn' | 'lost', number> {
  const results = Array.from({ length: games }, (_, seed) => {
    const random = createRandom(seed);
    const own: Mover = (position) => minimaxMove(position, level, random);
    const other: Mover = (position) => minimaxMove(position, otherLevel, random);
    return Math.sign(seed % 2 === 0 ? resultOf(playOut(own, other)) : -resultOf(playOut(other, own)));
  });
  const countOf = (sign: number): number => results.filter((result) => result === sign).length;
  return { won: countOf(1), drawn: countOf(0), lost: countOf(-1) };
}

function givesNoWin(position: Position): boolean {
  return !isFinished(position) && openColumns(position).every((column) => !isWon(position + column));
}

/** A random position in which the side to move cannot win at once. Those past 32 moves are slow to find. */
export function quietPosition(random: Random, moveCount: number): Position {
  let position = '';
  while (position.length < moveCount) {
    const columns = openColumns(position).filter((column) => givesNoWin(position + column));
    position = columns.length > 0 ? position + random.pick(columns) : '';
  }
  return position;
}
