// The best player of classic 2048: expectimax over the risk of losing, as the n-tuple network rates it.
//
// A search's value depends on the board and the depth alone, never on what the table holds or on the path
// taken. So a position gets the same answer from any worker at any time, and the table is never cleared.
import { emptyCells, hash, raise, same, slide } from './board';
import { disorderOdds } from './disorder';
import { BOARD, isStopped } from './host';
import { FEATURES, findFeatures, FOUND, WEIGHT_COUNT, WEIGHT_UNITS } from './tuples';

export { BOARD };
/** The caller fills this with the network's 16-bit weights. */
export const WEIGHTS = heap.alloc(WEIGHT_COUNT * 2);

/** A move whose odds of losing look this many times worse than the best one's is not searched. */
const MARGIN: f32 = 1.5;
const ROOT_MARGIN: f32 = 3;
/** Depths count the new tiles that the search looks ahead. */
const SHALLOWEST = 3;
const DEEPEST = 6;
/** The search goes one move deeper for each step by which the network's log-odds stand above calm. */
const CALM = -7000;
const DANGER_STEP = 2000;
/** A 4 is rare, so the lines after one are cut shorter. */
const COST_OF_A_FOUR = 2;

const NO_MOVE: f32 = 2;
const TABLE_ENTRIES = 1 << 16;
/** Each entry is a board, its risk and the depth that was searched. */
const TABLE = (heap.alloc(TABLE_ENTRIES * 32 + 64) + 63) & ~63;
/** Per depth, the four boards that a move can make and their estimates. */
const OPTIONS = memory.data(16 * 80, 16);

const RISK_STEPS = 1 << 14;
const RISKS = heap.alloc(RISK_STEPS * 4);
for (let step = 0; step < RISK_STEPS; step++) {
  store<f32>(RISKS + step * 4, 1 / (1 + Mathf.exp(<f32>(RISK_STEPS / 2 - step) * 4 / WEIGHT_UNITS)));
}

/** The moves tried so far. */
export let nodes: f64 = 0;
let stopped = false;

@inline function riskFrom(logOdds: i32): f32 {
  return load<f32>(RISKS + (max(0, min(RISK_STEPS - 1, (logOdds >> 2) + RISK_STEPS / 2)) << 2));
}

@inline function weightAt(offset: usize): i32 {
  return load<i16>(WEIGHTS + (load<u32>(FOUND + offset) << 1));
}

function logOddsOf(board: v128): i32 {
  findFeatures(board);
  let sum = 0;
  for (let at: usize = 0; at < <usize>FEATURES * 4; at += 32) {
    sum += weightAt(at) + weightAt(at + 4) + weightAt(at + 8) + weightAt(at + 12)
      + weightAt(at + 16) + weightAt(at + 20) + weightAt(at + 24) + weightAt(at + 28);
  }
  return sum;
}

/** Estimates, with no search, the risk of losing soon, or later because the big tiles are out of order. */
@inline function estimate(board: v128): f32 {
  const soon = riskFrom(logOddsOf(board));
  const odds = disorderOdds();
  return (soon + odds) / (1 + odds);
}

/** Lists the four moves at `options`, and returns the lowest of their estimates. */
@inline function listOptions(board: v128, options: usize): f32 {
  let lowest = NO_MOVE;
  nodes += 4;
  for (let direction = 0; direction < 4; direction++) {
    const slid = slide(board, direction);
    const risk = same(slid, board) ? NO_MOVE : estimate(slid);
    v128.store(options + (direction << 4), slid);
    store<f32>(options + (direction << 2), risk, 64);
    lowest = select(risk, lowest, risk < lowest);
  }
  return lowest;
}

/** The risk whose odds are `factor` times those of this one. */
@inline function scaleOdds(risk: f32, factor: f32): f32 {
  return (risk * factor) / (risk * factor + (1 - risk));
}

function riskBeforeMove(board: v128, depth: i32): f32 {
  const options = OPTIONS + max(depth, 0) * 80;
  const lowest = listOptions(board, options);
  if (lowest == NO_MOVE) return 1;
  if (depth <= 0) return lowest;
  const worthSearching = max(lowest, scaleOdds(lowest, MARGIN));
  let risk: f32 = 1;
  for (let direction = 0; direction < 4; direction++) {
    if (load<f32>(options + (direction << 2), 64) > worthSearching) continue;
    risk = min(risk, riskBeforeSpawn(v128.load(options + (direction << 4)), depth));
  }
  return risk;
}

function riskBeforeSpawn(board: v128, depth: i32): f32 {
  const entry = TABLE + (((hash(board) + depth) & (TABLE_ENTRIES - 1)) << 5);
  if (load<i32>(entry, 20) == depth && same(v128.load(entry), board)) return load<f32>(entry, 16);
  if (depth >= 3 && isStopped()) stopped = true;
  if (stopped) return 1;

  const empty = emptyCells(board);
  let total: f32 = 0;
  for (let left = empty; left != 0; left &= left - 1) {
    const withTwo = raise(board, ctz(left));
    total += 0.9 * riskBeforeMove(withTwo, depth - 1);
    total += 0.1 * riskBeforeMove(raise(withTwo, ctz(left)), depth - COST_OF_A_FOUR);
  }
  const risk = total / <f32>popcnt(empty);
  if (stopped) return risk;
  v128.store(entry, board);
  store<f32>(entry, risk, 16);
  store<i32>(entry, depth, 20);
  return risk;
}

/**
 * The network has practised only as far as 32768. Past that, the biggest tiles are halved down into a
 * missing rank: the same puzzle with smaller numbers, and the same legal moves.
 */
function shrink(board: v128): v128 {
  for (let rank: i8 = 17; rank >= 9; rank--) {
    if (!v128.any_true(i8x16.gt_s(board, i8x16.splat(14)))) break;
    if (v128.any_true(i8x16.eq(board, i8x16.splat(rank)))) continue;
    board = i8x16.add(board, i8x16.gt_s(board, i8x16.splat(rank)));
  }
  return board;
}

/** The risk of losing after this move, 0 to 1; 2 if it is no move. */
export function risk(direction: i32): f32 {
  stopped = false;
  const options = OPTIONS + 15 * 80;
  const lowest = listOptions(shrink(v128.load(BOARD)), options);
  const estimated = load<f32>(options + (direction << 2), 64);
  if (estimated > max(lowest, scaleOdds(min<f32>(lowest, 1), ROOT_MARGIN)) || estimated == NO_MOVE) return estimated;

  // Every direction is searched to the same depth, set by the danger after the likeliest move.
  let likeliest = 0;
  while (load<f32>(options + (likeliest << 2), 64) != lowest) likeliest++;
  const danger = max(0, logOddsOf(v128.load(options + (likeliest << 4))) - CALM);
  return riskBeforeSpawn(v128.load(options + (direction << 4)), min(DEEPEST, SHALLOWEST + danger / DANGER_STEP));
}
