// What the trained network says of a board. A risk is a chance of losing, from 0 to 1.
import { FEATURES, findFeatures, FOUND, SET_SIZE, WEIGHT_COUNT, WEIGHT_UNITS, weightSet } from './tuples';

/** The caller fills this with the network's 16-bit weights. */
export const WEIGHTS = heap.alloc(WEIGHT_COUNT * 2);
/** The risk of a direction that is no move. */
export const NO_MOVE: f32 = 2;

const RISK_STEPS = 1 << 14;
const RISKS = heap.alloc(RISK_STEPS * 4);
for (let step = 0; step < RISK_STEPS; step++) {
  store<f32>(RISKS + step * 4, 1 / (1 + Mathf.exp(<f32>(RISK_STEPS / 2 - step) * 4 / WEIGHT_UNITS)));
}

@inline export function riskFrom(logOdds: i32): f32 {
  return load<f32>(RISKS + (max(0, min(RISK_STEPS - 1, (logOdds >> 2) + RISK_STEPS / 2)) << 2));
}

@inline function weightAt(set: usize, offset: usize): i32 {
  return load<i16>(set + (load<u32>(FOUND + offset) << 1));
}

export function logOddsOf(board: v128): i32 {
  findFeatures(board);
  const set = WEIGHTS + weightSet(board) * SET_SIZE * 2;
  let sum = 0;
  for (let at: usize = 0; at < <usize>FEATURES * 4; at += 32) {
    sum += weightAt(set, at) + weightAt(set, at + 4) + weightAt(set, at + 8) + weightAt(set, at + 12)
      + weightAt(set, at + 16) + weightAt(set, at + 20) + weightAt(set, at + 24) + weightAt(set, at + 28);
  }
  return sum;
}

/** The risk whose odds are `factor` times those of this one. */
@inline export function scaleOdds(risk: f32, factor: f32): f32 {
  return (risk * factor) / (risk * factor + (1 - risk));
}
