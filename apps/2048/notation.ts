import { type Direction, DIRECTIONS } from '../../firmware-protocol/action.ts';
import { type Board, CELLS, LARGEST_TILE, rankOf } from './board.ts';

export const MAX_BOARD_CHARACTERS = 1000;

const quoted = (text: string): string => JSON.stringify(text.length > 20 ? `${text.slice(0, 20)}...` : text);

function parseTile(text: string, cell: number): number {
  const value = /^\d+$/.test(text) ? Number(text) : NaN;
  if (value === 0 || (value >= 2 && value <= LARGEST_TILE && value === 1 << rankOf(value))) return value;
  throw new Error(
    `Value ${cell + 1} of the board, ${quoted(text)}, is no tile: give 0 or a power of two from 2 to ${LARGEST_TILE}.`,
  );
}

/** Sixteen values parted by commas. Spaces and JSON's brackets are fine. Throws, naming the cause. */
export function parseBoard(text: string): Board {
  if (text.length > MAX_BOARD_CHARACTERS) {
    throw new Error(`The board is longer than ${MAX_BOARD_CHARACTERS} characters.`);
  }
  const values = text
    .trim()
    .replace(/^\[(.*)\]$/s, '$1')
    .split(',');
  if (values.length !== CELLS) {
    throw new Error(
      `The board needs ${CELLS} values parted by commas; ${quoted(text)} has ${values.length}.`,
    );
  }
  return values.map((value, cell) => parseTile(value.trim(), cell));
}

/** A direction's name or first letter, in any case. */
export function parseMove(text: string): Direction {
  const word = text.trim().toLowerCase();
  const direction = DIRECTIONS.find((name) => name === word || name[0] === word);
  if (!direction) throw new Error(`${quoted(text)} is no move: give up, down, left or right.`);
  return direction;
}
