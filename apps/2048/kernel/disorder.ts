// The network looks a few hundred moves ahead, but a big tile out of place may take thousands to prove fatal.
// This estimates the long-term risk: the odds of losing one day because the big tiles do not fall away from a corner.
import { FIRST_FINE_WEIGHT, FOUND } from './tuples';

/** Tiles up to this rank come and go too fast to matter. */
const SMALL_RANK = 8;
const ODDS_PER_HEIGHT: f32 = 0.008;

/** By a line's four ranks: once for outer lines and once for inner ones, as the features number them. */
const LINES = memory.data(65_536 * 2);

function heightAt(line: i32, place: i32): i32 {
  const above = max(0, ((line >> (place * 4)) & 15) - SMALL_RANK);
  return above * above;
}

for (let line = 0; line < 65_536; line++) {
  let rising = 0, falling = 0;
  for (let place = 1; place < 4; place++) {
    const step = heightAt(line, place) - heightAt(line, place - 1);
    rising += max(0, step);
    falling += max(0, -step);
  }
  store<u8>(LINES + line, min(rising, falling));
  store<u8>(LINES + 65_536 + line, min(rising, falling));
}

@inline function twoLines(feature: usize): i32 {
  const first = LINES - FIRST_FINE_WEIGHT;
  return <i32>load<u8>(first + load<u32>(FOUND + feature * 4)) + <i32>load<u8>(first + load<u32>(FOUND + feature * 4 + 4));
}

/** Adds the long-term risk to the network's, for the board whose features were last found. Four of a line pattern's eight images are mere reversals. */
@inline export function withDisorder(soon: f32): f32 {
  const odds = ODDS_PER_HEIGHT * <f32>(twoLines(32) + twoLines(36) + twoLines(40) + twoLines(44));
  return (soon + odds) / (1 + odds);
}
