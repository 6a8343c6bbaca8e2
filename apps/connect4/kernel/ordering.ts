// Guesses which move is best. Nothing here can change a score, only how soon it is found.
import {
  ACROSS,
  BOARD,
  columnsOf,
  count,
  EVEN_ROWS,
  FALLING,
  foursAlong,
  ODD_ROWS,
  playable,
  RISING,
  UP,
} from './bitboard';
import { WEIGHTS } from './ordering-weights';

/** For each cell, the lines of four through it, a bit each. The five highest upright ones do not fit. */
const LINES_AT = memory.data(49 * 8, 8);
const STEPS: StaticArray<u64> = [ACROSS, FALLING, RISING, UP];

const TERMS = 13;
const OFF_CENTRE = memory.data(49);

/** The lines in which each side has at least one disc, and at least two. */
@unmanaged
export class Lines {
  own1: u64;
  own2: u64;
  other1: u64;
  other2: u64;
}

export function listLines(): void {
  let line: u64 = 1;
  for (let direction = 0; direction < STEPS.length; direction++) {
    const step = STEPS[direction];
    for (let index = 0; index < 42; index++) {
      const first = u64((index % 7) * 7 + index / 7);
      if (!((foursAlong(BOARD, step) >> first) & 1)) continue;
      for (let cell = first; cell < first + 4 * step; cell += step) {
        store<u64>(LINES_AT + usize(cell) * 8, linesAt(i32(cell)) | line);
      }
      line <<= 1;
    }
  }
  for (let cell = 0; cell < 49; cell++) store<u8>(OFF_CENTRE + cell, abs(cell / 7 - 3));
}

@inline
function linesAt(cell: i32): u64 {
  return load<u64>(usize(cell) * 8, LINES_AT);
}

export function countLines(lines: Lines, own: u64, other: u64): void {
  memory.fill(changetype<usize>(lines), 0, offsetof<Lines>());
  for (let cell = 0; cell < 49; cell++) {
    const mine = (own >> cell) & 1 ? linesAt(cell) : 0;
    const theirs = (other >> cell) & 1 ? linesAt(cell) : 0;
    lines.own2 |= lines.own1 & mine;
    lines.own1 |= mine;
    lines.other2 |= lines.other1 & theirs;
    lines.other1 |= theirs;
  }
}

/** Fills `next` with the lines after a move, as the other side sees them. */
@inline
export function advanceLines(lines: Lines, next: Lines, cell: i32): void {
  next.own1 = lines.other1;
  next.own2 = lines.other2;
  next.other1 = lines.own1 | linesAt(cell);
  next.other2 = lines.own2 | (lines.own1 & linesAt(cell));
}

/** For the tuner, which tries other weights in their place. */
export function weightsAddress(): usize {
  return WEIGHTS;
}

@inline
export function weightsFor(ply: i32, isAttacking: bool): usize {
  return WEIGHTS + ((ply & 1) * 2 + i32(isAttacking)) * TERMS * 4;
}

/** Higher for a move more likely to succeed. `filled`, `threats` and `replies` are those after it. */
@inline
export function promiseOf(
  weights: usize,
  lines: Lines,
  ply: i32,
  cell: i32,
  wasBest: bool,
  filled: u64,
  threats: u64,
  replies: u64,
  threatsBefore: u64,
  otherThreats: u64,
): i32 {
  const move = u64(1) << cell;
  const open = playable(filled);
  const lasting = threats & ~open & ~(otherThreats << 1);
  const ownLines = linesAt(cell) & ~lines.other1;
  const otherLines = linesAt(cell) & ~lines.own1;
  return (
    load<i32>(weights, 0) * count(lasting) +
    load<i32>(weights, 4) * count(lasting & select<u64>(EVEN_ROWS, ODD_ROWS, ply & 1)) +
    load<i32>(weights, 8) * i32((threats & open) != 0) +
    load<i32>(weights, 12) * count(threats & (threats >> 1)) +
    load<i32>(weights, 16) * count(replies) +
    load<i32>(weights, 20) * count(ownLines & otherLines) +
    load<i32>(weights, 24) * count(ownLines & lines.own1) +
    load<i32>(weights, 28) * count(otherLines & lines.other1) +
    load<i32>(weights, 32) * count(otherLines & lines.other2) +
    load<i32>(weights, 36) * i32((move & columnsOf(threatsBefore)) != 0) +
    load<i32>(weights, 40) * i32(wasBest) +
    load<i32>(weights, 44) * i32(((move << 1) & threatsBefore) != 0) +
    load<i32>(weights, 48) * i32(load<u8>(cell, OFF_CENTRE))
  );
}
