// The best player of classic 2048: expectimax over the risk of losing, as the n-tuple network rates it.
//
// A search is limited by the moves that it has tried, not by the clock, so a game goes the same way on any computer.
import { emptyCells, hash, raise, same, slide } from './board';
import { withDisorder } from './disorder';
import { rateEnding } from './ending';
import { movesTried } from './graph';
import { BOARD, isStopped } from './host';
import { logOddsOf, NO_MOVE, riskFrom, scaleOdds, WEIGHTS } from './risk';
import { countWalls } from './tuples';

export { BOARD, WEIGHTS };
/** Per direction, the risk of losing after that move, 0 to 1; 2 if it is no move. */
export const RATINGS = memory.data(16, 16);
/** Per direction that was set aside, its odds of losing as a multiple of the best move's. */
const TIMES_WORSE = memory.data(16, 16);

/** A move whose odds of losing look this many times worse than the best one's is not searched. */
const MARGIN: f32 = 1.5;
/** The same for first moves, above 1 and before it is divided by the square of the depth. */
const ROOT_MARGIN: f32 = 3;
const LEAST_ROOT_MARGIN: f32 = 0.08;
/** Depths count the new tiles that the search looks ahead. */
const DEEPEST = 30;
/** The search starts no deeper pass once it has tried this many moves, times two for each step of effort. */
const LEAST_NODES = 2200;
const MOST_EFFORT = 7;
/** Each wall past this many is a step of effort. */
const EASY_WALLS = 3;
/** So is each step by which the network's log-odds stand above calm. */
const CALM = -9000;
const DANGER_STEP = 1550;
/** A 4 is rare, so the lines after one are cut shorter. */
const COST_OF_A_FOUR = 2;

const TABLE_ENTRIES = 1 << 17;
/** Each entry is a board, its risk, the depth that was searched and the number of the search. */
const TABLE = (heap.alloc(TABLE_ENTRIES * 32 + 64) + 63) & ~63;
const ESTIMATE_ENTRIES = 1 << 15;
/** Each entry is a board and its estimate. Many lines of play end in the same board, and the network is slow. */
const ESTIMATES = (heap.alloc(ESTIMATE_ENTRIES * 32 + 64) + 63) & ~63;
/** Per depth, the four boards that a move can make and their estimates. */
const OPTIONS = memory.data((DEEPEST + 2) * 80, 16);

/** The moves tried so far. */
export let nodes: f64 = 0;
let stopped = false;
let searchNumber = 0;

/** Estimates, with no search, the risk of losing soon, or later because the big tiles are out of order. */
@inline function estimate(board: v128): f32 {
  const entry = ESTIMATES + ((hash(board) & (ESTIMATE_ENTRIES - 1)) << 5);
  if (same(v128.load(entry), board)) return load<f32>(entry, 16);
  const risk = withDisorder(riskFrom(logOddsOf(board)));
  v128.store(entry, board);
  store<f32>(entry, risk, 16);
  return risk;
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
  const isKnown = load<i32>(entry, 20) == depth && load<i32>(entry, 24) == searchNumber;
  if (isKnown && same(v128.load(entry), board)) return load<f32>(entry, 16);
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
  store<i32>(entry, searchNumber, 24);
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

/** Sets aside the moves that look too much worse than the best, and returns how many are left. */
function dropWorse(options: usize, lowest: f32, margin: f32): i32 {
  const worthSearching = max(lowest, scaleOdds(lowest, margin));
  let left = 0;
  for (let at: usize = 0; at < 16; at += 4) {
    const risk = load<f32>(options + at, 64);
    if (risk <= worthSearching) left++;
    else if (risk != NO_MOVE) {
      store<f32>(TIMES_WORSE + at, (risk * (1 - lowest)) / max<f32>(lowest * (1 - risk), 1e-9));
      store<f32>(options + at, NO_MOVE, 64);
    }
  }
  return left;
}

/** Searches the moves that are left, and returns the lowest risk. */
function searchOptions(options: usize, depth: i32): f32 {
  let lowest = NO_MOVE;
  for (let direction = 0; direction < 4; direction++) {
    if (load<f32>(options + (direction << 2), 64) == NO_MOVE) continue;
    const risk = riskBeforeSpawn(v128.load(options + (direction << 4)), depth);
    store<f32>(options + (direction << 2), risk, 64);
    lowest = min(lowest, risk);
  }
  return lowest;
}

/** How many moves a close choice is worth, which is set by the walls and the danger after the likeliest move. */
function budgetFor(options: usize, lowest: f32): i32 {
  let likeliest = 0;
  while (load<f32>(options + (likeliest << 2), 64) != lowest) likeliest++;
  const board = v128.load(options + (likeliest << 4));
  const effort = max(0, countWalls(board) - EASY_WALLS) + max(0, logOddsOf(board) - CALM) / DANGER_STEP;
  return LEAST_NODES << min(MOST_EFFORT, effort);
}

/**
 * Fills `RATINGS`. Each pass looks one tile further, and only at the moves that are still close to the best,
 * so a plain choice takes microseconds and the time goes to the hard ones.
 */
export function rate(): void {
  stopped = false;
  searchNumber++;
  const board = shrink(v128.load(BOARD));
  const triedBefore = movesTried;
  const isEnding = rateEnding(board, RATINGS);
  nodes += movesTried - triedBefore;
  if (isEnding) return;

  const options = OPTIONS + (DEEPEST + 1) * 80;
  let lowest = listOptions(board, options);
  v128.store(TIMES_WORSE, f32x4.splat(0));
  if (lowest != NO_MOVE) {
    const lastNode = nodes + budgetFor(options, lowest);
    lowest = searchOptions(options, 1);
    for (let depth = 2; depth <= DEEPEST && nodes < lastNode && !stopped; depth++) {
      if (dropWorse(options, lowest, 1 + max(LEAST_ROOT_MARGIN, ROOT_MARGIN / <f32>(depth * depth))) == 1) break;
      lowest = searchOptions(options, depth);
    }
  }
  // A move that was set aside keeps its odds beside the best one's, so a shallow figure never beats a deep one.
  for (let at: usize = 0; at < 16; at += 4) {
    const timesWorse = load<f32>(TIMES_WORSE + at);
    store<f32>(RATINGS + at, timesWorse > 0 ? scaleOdds(lowest, timesWorse) : load<f32>(options + at, 64));
  }
}
