import { below, BOARD, BOTTOM, count, EVEN_ROWS, hasFour, ODD_ROWS, playable } from './bitboard';

/** Lower than any score. */
export const UNKNOWN: i32 = -50;

const ROW_3: u64 = BOTTOM << 2;
const COLUMN: u64 = 0b111111;

/**
 * The score that the side which has just moved can be sure of with no search, or UNKNOWN.
 *
 * It answers every move in the same column and so takes all the even rows (Allis's "claimeven"). Where an
 * even cell is playable now, it gives that up, and answers by playing another such cell. That needs an even
 * number of them: the second player has it, and the first player gets it from a threat on an odd row, by
 * taking the odd rows in that one column. If the cells left to the opponent hold no four, it cannot lose.
 */
@inline
export function followUpScore(opponent: u64, filled: u64, threats: u64, ply: i32): i32 {
  const open = playable(filled);
  let rows = EVEN_ROWS;
  if (ply & 1) {
    const oddThreats = threats & ODD_ROWS & ~open;
    if (!oddThreats) return UNKNOWN;
    const low = oddThreats & ROW_3;
    rows ^= COLUMN << select<u64>(ctz(low) - 2, ctz(oddThreats) - 4, low != 0);
  }
  const claimed = rows & ~(filled | open);
  // Play never gets past a threat on a claimed cell.
  const underThreats = below(threats & claimed);
  const reachable = underThreats & ~filled;
  if (hasFour(opponent | (reachable & ~claimed))) return UNKNOWN;

  const winningColumns = count((underThreats + BOTTOM) & BOARD);
  if (winningColumns == 0) return hasFour((filled ^ opponent) | claimed) ? 1 : 0;
  // The opponent puts off the cells under those threats for as long as there is any other.
  const lastPly = ply + count(reachable) - winningColumns + 2;
  return 22 - ((lastPly + 1) >> 1);
}
