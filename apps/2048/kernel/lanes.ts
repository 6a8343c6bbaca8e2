// Sixteen games of classic 2048 played at random, side by side: one vector per cell, one byte lane per game.

export const CELLS = memory.data(16 * 16, 16);

let randomA = i8x16.splat(0);
let randomB = i8x16.splat(0);

export function seedRandom(seed: u32): void {
  const spread = (u64(seed) + 1) * 0x9e3779b97f4a7c15;
  randomA = i64x2(spread, spread * 0xbf58476d1ce4e5b9);
  randomB = i64x2(spread * 0x94d049bb133111eb, ~spread);
  for (let round = 0; round < 8; round++) randomBits();
}

/** Two xorshift128+ generators. */
@inline export function randomBits(): v128 {
  const a = v128.xor(randomA, i64x2.shl(randomA, 23));
  const b = randomB;
  randomA = b;
  randomB = v128.xor(v128.xor(a, b), v128.xor(i64x2.shr_u(a, 17), i64x2.shr_u(b, 26)));
  return i64x2.add(randomB, b);
}

@inline function scaleRandom(counts: v128): v128 {
  return i16x8.shr_u(i16x8.mul(i16x8.shr_u(randomBits(), 4), counts), 12);
}

/** In each lane, a random number below that lane's count, which is at most 16. */
@inline function randomBelow(counts: v128): v128 {
  const low = scaleRandom(i16x8.extend_low_i8x16_u(counts));
  return i8x16.narrow_i16x8_u(low, scaleRandom(i16x8.extend_high_i8x16_u(counts)));
}

@inline function cell(index: i32): v128 {
  return v128.load(CELLS + (index << 4));
}

@inline function isZero(lanes: v128): v128 {
  return i8x16.eq(lanes, i8x16.splat(0));
}

@inline function emptiesInRow(first: i32): v128 {
  const left = i8x16.add(isZero(cell(first)), isZero(cell(first + 1)));
  return i8x16.add(left, i8x16.add(isZero(cell(first + 2)), isZero(cell(first + 3))));
}

/** Adds a tile in the lanes of the mask `due`. Returns how many of the tiles were 4s. */
@inline export function spawn(due: v128): i32 {
  const top = i8x16.add(emptiesInRow(0), emptiesInRow(4));
  let toSkip = randomBelow(i8x16.neg(i8x16.add(top, i8x16.add(emptiesInRow(8), emptiesInRow(12)))));
  const isFour = v128.and(isZero(randomBelow(i8x16.splat(10))), due);
  const rank = i8x16.neg(i8x16.add(due, isFour));
  for (let at = CELLS; at < CELLS + 256; at += 16) {
    const old = v128.load(at);
    v128.store(at, v128.or(old, v128.and(rank, isZero(v128.or(old, toSkip)))));
    toSkip = i8x16.add(toSkip, isZero(old));
  }
  return popcnt(i8x16.bitmask(isFour));
}

@inline function swap(first: i32, second: i32, mask: v128): void {
  const difference = v128.and(v128.xor(cell(first), cell(second)), mask);
  v128.store(CELLS + (first << 4), v128.xor(cell(first), difference));
  v128.store(CELLS + (second << 4), v128.xor(cell(second), difference));
}

/** Slides one row left, mirroring it first in the lanes of `mirror`. Changed lanes come back non-zero. */
@inline function slideRow(first: i32, mirror: v128): v128 {
  const outer = v128.and(v128.xor(cell(first), cell(first + 3)), mirror);
  const inner = v128.and(v128.xor(cell(first + 1), cell(first + 2)), mirror);
  const oldA = v128.xor(cell(first), outer), oldB = v128.xor(cell(first + 1), inner);
  const oldC = v128.xor(cell(first + 2), inner), oldD = v128.xor(cell(first + 3), outer);
  let a = oldA, b = oldB, c = oldC, d = oldD;

  // Close the gaps, from the far end.
  let shift = isZero(c);
  c = v128.or(c, v128.and(d, shift)); d = v128.andnot(d, shift);
  shift = isZero(b);
  b = v128.or(b, v128.and(c, shift)); c = v128.bitselect(d, c, shift); d = v128.andnot(d, shift);
  shift = isZero(a);
  a = v128.or(a, v128.and(b, shift)); b = v128.bitselect(c, b, shift); c = v128.bitselect(d, c, shift);
  d = v128.andnot(d, shift);

  // Merge, from the wall. A mask is -1, so subtracting it raises the rank.
  shift = v128.andnot(i8x16.eq(a, b), isZero(a));
  a = i8x16.sub(a, shift); b = v128.bitselect(c, b, shift); c = v128.bitselect(d, c, shift);
  d = v128.andnot(d, shift);
  shift = v128.andnot(i8x16.eq(b, c), isZero(b));
  b = i8x16.sub(b, shift); c = v128.bitselect(d, c, shift); d = v128.andnot(d, shift);
  shift = v128.andnot(i8x16.eq(c, d), isZero(c));
  c = i8x16.sub(c, shift); d = v128.andnot(d, shift);

  const at = CELLS + (first << 4);
  v128.store(at, a); v128.store(at, b, 16); v128.store(at, c, 32); v128.store(at, d, 48);
  return v128.or(v128.or(v128.xor(a, oldA), v128.xor(b, oldB)), v128.xor(c, oldC));
}

/**
 * Tries a random direction in each lane, and returns a mask of the lanes that moved. Each board is flipped
 * at random and slid left. It is never flipped back, as random play looks the same from every side.
 */
@inline export function moveAtRandom(): v128 {
  const bits = randomBits();
  const transpose = i8x16.lt_s(bits, i8x16.splat(0));
  const mirror = i8x16.lt_s(i8x16.add(bits, bits), i8x16.splat(0));
  swap(1, 4, transpose); swap(2, 8, transpose); swap(3, 12, transpose);
  swap(6, 9, transpose); swap(7, 13, transpose); swap(11, 14, transpose);
  const top = v128.or(slideRow(0, mirror), slideRow(4, mirror));
  return v128.not(isZero(v128.or(top, v128.or(slideRow(8, mirror), slideRow(12, mirror)))));
}

/** One bit for each lane whose game is over. */
export function lostLanes(): i32 {
  let open = i8x16.splat(0);
  for (let index = 0; index < 16; index++) {
    open = v128.or(open, isZero(cell(index)));
    if ((index & 3) < 3) open = v128.or(open, i8x16.eq(cell(index), cell(index + 1)));
    if (index < 12) open = v128.or(open, i8x16.eq(cell(index), cell(index + 4)));
  }
  return i8x16.bitmask(open) ^ 0xffff;
}
