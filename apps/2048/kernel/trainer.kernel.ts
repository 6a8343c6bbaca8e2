// Temporal-difference learning of the network, by self-play with no search. scripts/2048-train.ts runs it.
//
// The network gives the log-odds of a board's risk: the chance of losing, discounted by how far off the
// loss is. A lost game is wound back and tried again, so most of the practice goes to the hard stretches.
import { emptyCells, raise, same, slide } from './board';
import { withDisorder } from './disorder';
import { FEATURES, findFeatures, FOUND, SET_SIZE, SETS, WEIGHT_COUNT, WEIGHT_UNITS, weightSet } from './tuples';

/** A loss 400 moves off counts for about a third of one now. */
const DISCOUNT: f32 = 0.9975;
const LAMBDA: f32 = 0.5;
/** Errors are scaled from risk to log-odds; this bounds the scale where the risk is near 0 or 1. */
const LEAST_SLOPE: f32 = 0.02;
/** The most that one move can change a board's log-odds. */
const LARGEST_STEP: f32 = 4;
const RETRIES = 30;
/** The moves before 32768 are the hardest, and a game has them only once, so they are played this many times more. */
const EXTRA_ENDINGS = 4;
const ENDING_MOVES = 600;
const LONGEST_REWIND = 1000;
/** Moves between bouts of learning. */
const STRETCH = 256;
/** A training game stops a little after the merge that makes 32768. */
const LAST_MOVE = 15_200;

export { WEIGHT_COUNT };

/** All that the trainer has learnt is in these bytes, so saving them is enough to resume. */
export const STATE_BYTES = WEIGHT_COUNT * 12;
export const STATE = heap.alloc(STATE_BYTES);
const weights = STATE;
/** Per weight, its summed errors and their summed sizes. Their ratio scales its learning rate (temporal coherence). */
const coherence = weights + WEIGHT_COUNT * 4;
/** The board after each move, before the new tile. */
const path = heap.alloc((LAST_MOVE + 1) * 16);

let rate: f32 = 1;
let lastSet = 0;
let keepsOrder = false;
/** The first weight of the set that was last looked in. */
let setStart: usize = 0;
let randomState: u64 = 1;

function randomBelow(count: i32): i32 {
  randomState = randomState * 6364136223846793005 + 1442695040888963407;
  return i32(((randomState >> 32) * u64(count)) >> 32);
}

function spawn(board: v128): v128 {
  let empty = emptyCells(board);
  for (let skip = randomBelow(popcnt(empty)); skip > 0; skip--) empty &= empty - 1;
  const withTwo = raise(board, ctz(empty));
  return randomBelow(10) == 0 ? raise(withTwo, ctz(empty)) : withTwo;
}

@inline function weightAt(set: usize, offset: usize): f32 {
  return load<f32>(set + (load<u32>(FOUND + offset) << 2));
}

function logOdds(board: v128): f32 {
  findFeatures(board);
  setStart = min(lastSet, weightSet(board)) * SET_SIZE;
  const set = weights + (setStart << 2);
  let sum: f32 = 0;
  for (let at: usize = 0; at < <usize>FEATURES * 4; at += 32) {
    sum += weightAt(set, at) + weightAt(set, at + 4) + (weightAt(set, at + 8) + weightAt(set, at + 12))
      + (weightAt(set, at + 16) + weightAt(set, at + 20) + (weightAt(set, at + 24) + weightAt(set, at + 28)));
  }
  return sum;
}

function riskOf(board: v128): f32 {
  return 1 / (1 + Mathf.exp(-logOdds(board)));
}

/** Lower for a better move. */
@inline function costOf(board: v128): f32 {
  return keepsOrder ? withDisorder(riskOf(board)) : logOdds(board);
}

/** Moves the weights that were last looked up, two at a time. */
function adjust(error: f32): void {
  const errors = f32x4(error, abs(error), error, abs(error));
  const set = weights + (setStart << 2), history = coherence + (setStart << 3);
  const step = f32x4.splat(error * rate / <f32>FEATURES);
  for (let at: usize = 0; at < <usize>FEATURES * 4; at += 8) {
    const a = load<u32>(FOUND + at), b = load<u32>(FOUND + at, 4);
    const before = v128.load64_lane(history + (b << 3), v128.load64_zero(history + (a << 3)), 1);
    const sums = f32x4.add(before, errors);
    v128.store64_lane(history + (a << 3), sums, 0);
    v128.store64_lane(history + (b << 3), sums, 1);
    const steps = f32x4.div(f32x4.mul(step, f32x4.abs(sums)), i64x2.shr_u(sums, 32));
    store<f32>(set + (a << 2), load<f32>(set + (a << 2)) + f32x4.extract_lane(steps, 0));
    store<f32>(set + (b << 2), load<f32>(set + (b << 2)) + f32x4.extract_lane(steps, 2));
  }
}

/** Learns from the moves `first` up to `end`, last one first. `outcome` is the risk that followed them. */
function learn(first: i32, end: i32, outcome: f32): void {
  let target = outcome;
  for (let move = end - 1; move >= first; move--) {
    const risk = riskOf(v128.load(path + (move << 4)));
    const error = (target - risk) / (risk * (1 - risk) + LEAST_SLOPE);
    const limit = LARGEST_STEP / rate;
    if (error != 0) adjust(max(-limit, min(limit, error)));
    const learnt = risk + (target - risk) * 0.1;
    target = DISCOUNT * (learnt + LAMBDA * (target - learnt));
  }
}

/** Plays on from move `first`, whose board is known. Returns the number of the move that could not be made. */
function playFrom(first: i32): i32 {
  let learntTo = first;
  for (let move = first + 1; move <= LAST_MOVE; move++) {
    const board = spawn(v128.load(path + ((move - 1) << 4)));
    let lowest = f32.MAX_VALUE;
    for (let direction = 0; direction < 4; direction++) {
      const next = slide(board, direction);
      if (same(next, board)) continue;
      const cost = costOf(next);
      if (cost >= lowest) continue;
      lowest = cost;
      v128.store(path + (move << 4), next);
    }
    if (lowest == f32.MAX_VALUE) {
      learn(learntTo, move, 1);
      return move;
    }
    if (move - learntTo == STRETCH || move == LAST_MOVE) {
      learn(learntTo, move, DISCOUNT * riskOf(v128.load(path + (move << 4))));
      learntTo = move;
    }
  }
  return LAST_MOVE + 1;
}

/** Starts every set of weights from the first, with a shorter history so that they are quick to grow apart. */
export function split(): void {
  for (let at = coherence; at < coherence + SET_SIZE * 8; at += 4) store<f32>(at, load<f32>(at) / 8);
  for (let set = 1; set < SETS; set++) {
    memory.copy(weights + set * SET_SIZE * 4, weights, SET_SIZE * 4);
    memory.copy(coherence + set * SET_SIZE * 8, coherence, SET_SIZE * 8);
  }
}

/**
 * One game with its retries. Returns how many moves it lasted at the first try. Until `isSplit`, every board
 * trains the first set of weights. With `isOrderly`, moves are chosen as the search rates them, so that the
 * practice goes to the boards that the search will meet.
 */
export function practise(seed: i32, learningRate: f32, isSplit: bool, isOrderly: bool): i32 {
  keepsOrder = isOrderly;
  rate = learningRate;
  lastSet = isSplit ? SETS - 1 : 0;
  randomState = u64(seed) * 0x9e3779b97f4a7c15;
  v128.store(path, spawn(i8x16.splat(0)));
  const firstTry = playFrom(0);
  for (let retry = 0, endings = 0, end = firstTry; retry < RETRIES; retry++) {
    const isFinished = end > LAST_MOVE;
    if (isFinished && endings++ == EXTRA_ENDINGS) break;
    end = playFrom(max(0, end - (isFinished ? ENDING_MOVES : 20) - randomBelow(LONGEST_REWIND)));
  }
  return firstTry;
}

/** Rounds the weights to 16 bits, and returns where they are. */
export function pack(): usize {
  const packed = heap.alloc(WEIGHT_COUNT * 2);
  for (let index = 0; index < WEIGHT_COUNT; index++) {
    store<i16>(packed + index * 2, i32(Math.round(load<f32>(weights + index * 4) * WEIGHT_UNITS)));
  }
  return packed;
}
