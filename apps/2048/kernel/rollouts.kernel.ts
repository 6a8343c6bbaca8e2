// Rates a move by making it and then playing at random to the end, many times over.
import { same, slide } from './board';
import { spawnFixed, UP } from './fixed-spawn';
import { BOARD, isStopped } from './host';
import { CELLS, lostLanes, moveAtRandom, randomBits, seedRandom, spawn } from './lanes';

export { BOARD };
/** The random moves made so far, not counting tries that changed nothing. */
export let nodes: f64 = 0;

const SCRATCH = memory.data(16, 16);
const DUE = memory.data(16, 16);
/** A lost game just stands still, so it is cheaper to look for those only now and then. */
const STEPS_BETWEEN_CHECKS = 8;

/**
 * The points it takes to build these tiles out of 2s. Points scored are the growth of this figure, less 4
 * for each 4 that was spawned, so nothing needs adding up along the way.
 */
function worth(first: usize, stride: usize): f64 {
  let total = 0;
  for (let index: usize = 0; index < 16; index++) {
    const rank = <i32>load<u8>(first + index * stride);
    total += max(rank - 1, 0) << rank;
  }
  return total;
}

/** The worth of all the final boards, less their spawned 4s. */
function playClassic(slid: v128, games: i32): f64 {
  v128.store(SCRATCH, slid);
  memory.fill(CELLS, 0, 256);
  let total: f64 = 0;
  let playing = 0;
  let due = i8x16.splat(0);
  do {
    v128.store(DUE, due);
    for (; games > 0 && playing != 0xffff; games--) {
      const lane = ctz(~playing);
      for (let cell = 0; cell < 16; cell++) store<u8>(CELLS + cell * 16 + lane, load<u8>(SCRATCH + cell));
      store<i8>(DUE + lane, -1);
      playing |= 1 << lane;
      if ((games & 127) == 0 && isStopped()) return 0;
    }
    due = v128.load(DUE);
    let fours = 0, moves = 0;
    for (let step = 0; step < STEPS_BETWEEN_CHECKS; step++) {
      fours += spawn(due);
      due = moveAtRandom();
      moves += popcnt(i8x16.bitmask(due));
    }
    nodes += moves;
    total -= 4 * fours;
    const lost = lostLanes() & playing;
    for (let left = lost; left != 0; left &= left - 1) total += worth(CELLS + ctz(left), 16);
    playing ^= lost;
  } while (games > 0 || playing != 0);
  return total;
}

/** The same for P2048, one game at a time: its spawns depend on which way up the board is. */
function playFixed(slid: v128, firstDirection: i32, games: i32): f64 {
  let total: f64 = 0;
  for (; games > 0 && !isStopped(); games--) {
    let board = spawnFixed(slid, firstDirection);
    let fours = i32(firstDirection == UP);
    for (let blocked = 0; blocked != 0b1111; ) {
      const direction = i32x4.extract_lane(randomBits(), 1) >>> 30;
      const next = slide(board, direction);
      blocked |= 1 << direction;
      if (same(next, board)) continue;
      board = spawnFixed(next, direction);
      fours += i32(direction == UP);
      blocked = 0;
      nodes++;
    }
    v128.store(SCRATCH, board);
    total += worth(SCRATCH, 1) - 4 * fours;
  }
  return total;
}

/** The mean points gained from this move on; -1 if it is no move. */
export function meanGain(direction: i32, games: i32, seed: u32, fixedSpawns: bool): f64 {
  const board = v128.load(BOARD);
  const slid = slide(board, direction);
  if (same(slid, board)) return -1;
  seedRandom(seed);
  return (fixedSpawns ? playFixed(slid, direction, games) : playClassic(slid, games)) / games - worth(BOARD, 1);
}
