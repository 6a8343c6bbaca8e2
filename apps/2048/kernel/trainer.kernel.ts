// Temporal-difference learning of the network, by self-play with no search. scripts/2048-train.ts runs it.
//
// The network gives the log-odds of a board's risk: the chance of losing, discounted by how far off the
// loss is. A lost game is wound back and tried again, so most of the practice goes to the hard stretches.
import { emptyCells, raise, same, slide } from './board';
import { FEATURES, findFeatures, FOUND, WEIGHT_COUNT, WEIGHT_UNITS } from './tuples';

/** A loss 400 moves off counts for about a third of one now. */
const DISCOUNT: f32 = 0.9975;
const LAMBDA: f32 = 0.6;
/** Errors are scaled from risk to log-odds; this bounds the scale where the risk is near 0 or 1. */
const LEAST_SLOPE: f32 = 0.02;
const RETRIES = 30;
const LONGEST_REWIND = 1000;
/** Moves between bouts of learning. */
const STRETCH = 256;
/** A training game stops a little after the merge that makes 32768. */
const LAST_MOVE = 15_200;

export { WEIGHT_COUNT };

const weights = heap.alloc(WEIGHT_COUNT * 12);
/** Per weight, its summed errors and their summed sizes. Their ratio scales its learning rate (temporal coherence). */
const coherence = weights + WEIGHT_COUNT * 4;
/** The board after each move, before the new tile. */
const path = heap.alloc((LAST_MOVE + 1) * 16);

let rate: f32 = 1;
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

@inline function weightAt(offset: usize): f32 {
  return load<f32>(weights + (load<u32>(FOUND + offset) << 2));
}

function logOdds(board: v128): f32 {
  findFeatures(board);
  let sum: f32 = 0;
  for (let at: usize = 0; at < <usize>FEATURES * 4; at += 32) {
    sum += weightAt(at) + weightAt(at + 4) + (weightAt(at + 8) + weightAt(at + 12))
      + (weightAt(at + 16) + weightAt(at + 20) + (weightAt(at + 24) + weightAt(at + 28)));
  }
  return sum;
}

function riskOf(board: v128): f32 {
  return 1 / (1 + Mathf.exp(-logOdds(board)));
}

/** Moves the weights that were last looked up, two at a time. */
function adjust(error: f32): void {
  const errors = f32x4(error, abs(error), error, abs(error));
  const step = f32x4.splat(error * rate / <f32>FEATURES);
  for (let at: usize = 0; at < <usize>FEATURES * 4; at += 8) {
    const a = load<u32>(FOUND + at), b = load<u32>(FOUND + at, 4);
    const before = v128.load64_lane(coherence + (b << 3), v128.load64_zero(coherence + (a << 3)), 1);
    const sums = f32x4.add(before, errors);
    v128.store64_lane(coherence + (a << 3), sums, 0);
    v128.store64_lane(coherence + (b << 3), sums, 1);
    const steps = f32x4.div(f32x4.mul(step, f32x4.abs(sums)), i64x2.shr_u(sums, 32));
    store<f32>(weights + (a << 2), load<f32>(weights + (a << 2)) + f32x4.extract_lane(steps, 0));
    store<f32>(weights + (b << 2), load<f32>(weights + (b << 2)) + f32x4.extract_lane(steps, 2));
  }
}

/** Learns from the moves `first` up to `end`, last one first. `outcome` is the risk that followed them. */
function learn(first: i32, end: i32, outcome: f32): void {
  let target = outcome;
  for (let move = end - 1; move >= first; move--) {
    const risk = riskOf(v128.load(path + (move << 4)));
    const error = (target - risk) / (risk * (1 - risk) + LEAST_SLOPE);
    if (error != 0) adjust(max<f32>(-4, min<f32>(4, error)));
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
      const odds = logOdds(next);
      if (odds >= lowest) continue;
      lowest = odds;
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

/** One game with its retries. Returns how many moves it lasted at the first try. */
export function practise(seed: i32, learningRate: f32): i32 {
  rate = learningRate;
  randomState = u64(seed) * 0x9e3779b97f4a7c15;
  v128.store(path, spawn(i8x16.splat(0)));
  const firstTry = playFrom(0);
  for (let retry = 0, end = firstTry; retry < RETRIES && end <= LAST_MOVE; retry++) {
    end = playFrom(max(0, end - 20 - randomBelow(LONGEST_REWIND)));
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
