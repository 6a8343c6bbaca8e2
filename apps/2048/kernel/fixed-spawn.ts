// P2048's rule for the new tile.
import { emptyCells, raise } from './board';

/** Per direction, the cells to try in order. */
const CELLS = memory.data<u8>([14, 13, 15, 12, 2, 1, 3, 0, 7, 11, 3, 15, 4, 8, 0, 12]);
/** The one direction that spawns a 4. */
export const UP = 0;

/** The board must have just slid that way. */
@inline export function spawnFixed(slid: v128, direction: i32): v128 {
  const empty = emptyCells(slid);
  let at = CELLS + (direction << 2);
  while (!((empty >> load<u8>(at)) & 1)) at++;
  const withTwo = raise(slid, load<u8>(at));
  return direction == UP ? raise(withTwo, load<u8>(at)) : withTwo;
}
