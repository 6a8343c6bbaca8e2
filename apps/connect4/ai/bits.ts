import { type Position, WIDTH } from '../board.ts';

/** A position as the kernel holds it: seven bits a column, bottom first. */
export interface Bits {
  /** The discs of the side to move. */
  own: bigint;
  filled: bigint;
}

export function bitsOf(position: Position): Bits {
  let [own, filled] = [0n, 0n];
  for (const move of position) {
    own ^= filled;
    filled |= filled + (1n << BigInt(7 * (Number(move) - 1)));
  }
  return { own, filled };
}

export function mirrorColumn(column: number): number {
  return WIDTH + 1 - column;
}

export function mirrorOf(position: Position): Position {
  return Array.from(position, (move) => mirrorColumn(Number(move))).join('');
}

function plainKey(position: Position): number {
  const { own, filled } = bitsOf(position);
  return Number(own + filled);
}

/** One number for a board and its mirror image, whatever the order of the moves. */
export function keyOf(position: Position): { key: number; mirrored: boolean } {
  const plain = plainKey(position);
  const mirror = plainKey(mirrorOf(position));
  return { key: Math.min(plain, mirror), mirrored: mirror < plain };
}
