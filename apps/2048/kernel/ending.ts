// Plays an ending: the last few dozen moves before seven or more big tiles merge, which is where most games are lost.
//
// So few cells are free that every likely board up to the merge can be listed, and its risk worked out from the
// last move back. The list is kept from move to move, and grows when the game takes an unlikely turn.
import { emptyCells, same, slide } from './board';
import {
  before, BIG_RANK, boardCount, CHANCE, clear, ESTIMATE, explore, find, FINISHED, hasRoom, lastIn, LAYERS,
  listReplies, REPLIES, RISK, UNEXPLORED,
} from './graph';
import { isStopped } from './host';
import { scaleOdds } from './risk';

const HIGHEST_RANK: i8 = 17;
const BIG_TILES = 7;
/** An ending starts when the small tiles add up to this much. With more big tiles the list is shorter, so it starts sooner. */
const SMALL_SUM = 40;
const SMALL_SUM_WHEN_TIGHT = 12;
/** With fewer layers than this left, the list starts again from the board in play. */
const FEWEST_LAYERS = 16;
/**
 * A board is explored if its chance, times the doubt in its risk, is above a threshold. Each pass lowers the
 * threshold, and knows better than the last which moves are worth following.
 */
const FIRST_THRESHOLD: f32 = 3e-5;
const THRESHOLD_STEP: f32 = 2.5;
const LOWEST_THRESHOLD: f32 = 1e-7;
/** The first move of an ending starts no pass after this many boards, which leaves room for the later moves. */
const ENOUGH_BOARDS = 400_000;
/** A board that had less chance than this is too thinly explored to play from. */
const LEAST_CHANCE: f32 = 3e-4;
const LATER_PASSES = 2;
/** A move with less than this share of the best move's chance is not followed. */
const LEAST_SHARE: f32 = 0.02;
const LEAST_RISK: f32 = 1e-6;

/** The records of the four moves from the board in play. */
const CHOICES = memory.data(16, 16);
/** Per layer, how the odds that were worked out compare with the network's. It corrects the unexplored boards. */
const CORRECTIONS = memory.data(LAYERS * 4, 4);

/** The sum of the tiles in the first layer, or 0 while there is no list. */
let firstSum = 0;
let latestLayer = 0;

@inline function cellsOfRank(board: v128, rank: i8): i32 {
  return i8x16.bitmask(i8x16.eq(board, i8x16.splat(rank)));
}

function sumFromRank(board: v128, lowestRank: i8): i32 {
  let sum = 0;
  for (let rank = lowestRank; rank <= HIGHEST_RANK; rank++) sum += popcnt(cellsOfRank(board, rank)) << rank;
  return sum;
}

@inline function risksOf(replies: usize): v128 {
  let risks = v128.load32_zero(load<usize>(replies), RISK);
  risks = v128.load32_lane(load<usize>(replies, 4), risks, 1, RISK);
  risks = v128.load32_lane(load<usize>(replies, 8), risks, 2, RISK);
  return v128.load32_lane(load<usize>(replies, 12), risks, 3, RISK);
}

/** The lowest of four, in every lane. */
@inline function lowestOf(four: v128): v128 {
  const pairs = f32x4.pmin(four, v128.shuffle<f32>(four, four, 2, 3, 0, 1));
  return f32x4.pmin(pairs, v128.shuffle<f32>(pairs, pairs, 1, 0, 3, 2));
}

@inline function addChance(reply: usize, chance: f32): void {
  const record = load<usize>(reply);
  if (chance > 0) store<f32>(record, load<f32>(record, CHANCE) + chance, CHANCE);
}

/** Shares a chance among four replies by the fourth power of their odds of living, since the best is not yet certain. */
@inline function share(replies: usize, chance: f32): void {
  const risks = risksOf(replies), lowest = lowestOf(risks), ones = f32x4.splat(1);
  if (f32x4.extract_lane(lowest, 0) >= 1) return;
  const living = f32x4.pmax(f32x4.sub(ones, risks), f32x4.splat(0));
  let shares = f32x4.div(f32x4.mul(living, lowest), f32x4.mul(risks, f32x4.sub(ones, lowest)));
  shares = f32x4.mul(shares, shares);
  shares = f32x4.mul(shares, shares);
  shares = v128.and(shares, f32x4.ge(shares, f32x4.splat(LEAST_SHARE)));
  const a = f32x4.extract_lane(shares, 0), b = f32x4.extract_lane(shares, 1);
  const c = f32x4.extract_lane(shares, 2), d = f32x4.extract_lane(shares, 3);
  const scale = chance / (a + b + c + d);
  addChance(replies, a * scale);
  addChance(replies + 4, b * scale);
  addChance(replies + 8, c * scale);
  addChance(replies + 12, d * scale);
}

/** Corrects the risks of a layer's unexplored boards, from its last one back to `end`. */
function correct(layer: i32, end: usize): void {
  const factor = load<f32>(CORRECTIONS + (layer << 2));
  for (let record = lastIn(layer); record != end; record = before(record)) {
    if (load<usize>(record, REPLIES) != UNEXPLORED) continue;
    store<f32>(record, max(LEAST_RISK, scaleOdds(load<f32>(record, ESTIMATE), factor)), RISK);
  }
}

/** Hands a board's chance on to its replies, exploring it first if it matters enough. */
@inline function follow(record: usize, layer: i32, threshold: f32): void {
  const chance = load<f32>(record, CHANCE);
  if (chance == 0 || load<usize>(record, REPLIES) == FINISHED) return;
  if (load<usize>(record, REPLIES) == UNEXPLORED) {
    const risk = load<f32>(record, RISK);
    if (chance * 4 * risk * (1 - risk) < threshold || !hasRoom()) return;
    const afterTwo = lastIn(layer + 1), afterFour = lastIn(layer + 2);
    explore(record, layer);
    correct(layer + 1, afterTwo);
    correct(layer + 2, afterFour);
  }
  const cells = popcnt(emptyCells(v128.load(record)));
  for (let replies = load<usize>(record, REPLIES), left = cells; left > 0; left--, replies += 32) {
    share(replies, (0.9 * chance) / <f32>cells);
    share(replies + 16, (0.1 * chance) / <f32>cells);
  }
}

@inline function bestRisk(replies: usize): f32 {
  return min<f32>(1, f32x4.extract_lane(lowestOf(risksOf(replies)), 0));
}

/** Works out the risk of each explored board of a layer that the game can still reach. */
function workOut(layer: i32): void {
  let count: f64 = 0, worked: f64 = 0, estimated: f64 = 0;
  for (let record = lastIn(layer); record != 0; record = before(record)) {
    if (load<usize>(record, REPLIES) <= FINISHED || load<f32>(record, CHANCE) == 0) continue;
    const cells = popcnt(emptyCells(v128.load(record)));
    let total: f32 = 0;
    for (let replies = load<usize>(record, REPLIES), left = cells; left > 0; left--, replies += 32) {
      total += 0.9 * bestRisk(replies) + 0.1 * bestRisk(replies + 16);
    }
    const risk = max(LEAST_RISK, min<f32>(1, total / <f32>cells));
    store<f32>(record, risk, RISK);
    count++;
    worked += risk;
    estimated += load<f32>(record, ESTIMATE);
  }
  if (worked < count && estimated < count) {
    store<f32>(CORRECTIONS + (layer << 2), <f32>((worked * (count - estimated)) / (estimated * (count - worked))));
  }
  correct(layer, 0);
}

/** Follows the chances forward from the board in play, and then the risks back. Returns false if it was stopped. */
function pass(threshold: f32): bool {
  for (let layer = latestLayer; layer < LAYERS; layer++) {
    for (let record = lastIn(layer); record != 0; record = before(record)) store<f32>(record, 0, CHANCE);
  }
  share(CHOICES, 1);
  for (let layer = latestLayer; layer < LAYERS - 2; layer++) {
    if (isStopped()) return false;
    for (let record = lastIn(layer); record != 0; record = before(record)) follow(record, layer, threshold);
  }
  for (let layer = LAYERS - 3; layer >= latestLayer; layer--) workOut(layer);
  return true;
}

/** Whether the list has all this board's moves, with the merge still to come. */
function isListed(board: v128, layer: i32): bool {
  if (firstSum == 0 || layer < latestLayer || layer >= LAYERS - FEWEST_LAYERS) return false;
  let unfinished = 0;
  for (let direction = 0; direction < 4; direction++) {
    const slid = slide(board, direction);
    if (same(slid, board)) continue;
    const record = find(slid);
    if (record == 0) return false;
    if (load<usize>(record, REPLIES) != FINISHED) unfinished++;
  }
  return unfinished > 0;
}

function carryOn(board: v128, layer: i32): bool {
  latestLayer = layer;
  listReplies(board, layer, CHOICES);
  const risks = risksOf(CHOICES);
  const best = load<usize>(CHOICES + (ctz(i32x4.bitmask(f32x4.eq(risks, lowestOf(risks)))) << 2));
  if (load<usize>(best, REPLIES) != UNEXPLORED && load<f32>(best, CHANCE) >= LEAST_CHANCE) return true;
  if (!hasRoom()) return begin(board);
  for (let passes = 0; passes < LATER_PASSES; passes++) if (!pass(FIRST_THRESHOLD / THRESHOLD_STEP)) return false;
  return true;
}

function begin(board: v128): bool {
  clear(sumFromRank(board, BIG_RANK) + (1 << <i32>BIG_RANK));
  firstSum = sumFromRank(board, 1);
  latestLayer = 0;
  for (let layer = 0; layer < LAYERS; layer++) store<f32>(CORRECTIONS + (layer << 2), 1);
  listReplies(board, 0, CHOICES);
  for (let threshold = FIRST_THRESHOLD; threshold > LOWEST_THRESHOLD && boardCount < ENOUGH_BOARDS; threshold /= THRESHOLD_STEP) {
    if (!pass(threshold)) return false;
  }
  return true;
}

function isEnding(board: v128): bool {
  // Two of a kind can merge at any time, so they count as one.
  let bigTiles = 0;
  for (let rank = BIG_RANK; rank <= HIGHEST_RANK; rank++) bigTiles += i32(cellsOfRank(board, rank) != 0);
  if (bigTiles < BIG_TILES) return false;
  return sumFromRank(board, 1) - sumFromRank(board, BIG_RANK) >= (bigTiles > BIG_TILES ? SMALL_SUM_WHEN_TIGHT : SMALL_SUM);
}

/** In an ending, writes each direction's risk at `ratings` and returns true. */
export function rateEnding(board: v128, ratings: usize): bool {
  const layer = (sumFromRank(board, 1) - firstSum) >> 1;
  const isUnderWay = isListed(board, layer);
  if (!isUnderWay && !isEnding(board)) {
    firstSum = 0;
    return false;
  }
  // A list that was left half made must not answer the next question.
  if (!(isUnderWay ? carryOn(board, layer) : begin(board))) firstSum = 0;
  v128.store(ratings, risksOf(CHOICES));
  return true;
}
