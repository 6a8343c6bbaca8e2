// The n-tuple network's features: eight patterns of cells, each read under the board's eight symmetries.
//
// The four 6-cell patterns see every tile from 512 up as the same wall, so what they learn about working
// in a tight corner holds at every stage of the game. The four 4-cell patterns see true ranks, and keep
// the big tiles in order.
//
// There are three sets of weights: for boards with up to four walls, with five, and with more. A shape that
// is harmless among twelve free cells can be fatal among ten.

const WALL_RANK: i16 = 9;
const HIGHEST_RANK: i8 = 15;
const COARSE_SIZE = 1_000_000;
const FINE_SIZE = 65_536;

export const FEATURES = 64;
export const FIRST_FINE_WEIGHT = 4 * COARSE_SIZE;
export const SET_SIZE = FIRST_FINE_WEIGHT + 4 * FINE_SIZE;
export const SETS = 3;
export const WEIGHT_COUNT = SETS * SET_SIZE;
/** Stored weights are 16-bit, in these units to one of log-odds. */
export const WEIGHT_UNITS: f32 = 2048;
/** Where `findFeatures` leaves its 32-bit indexes into a set of weights. */
export const FOUND = memory.data(FEATURES * 4, 16);

/** Per cell, the swizzle that puts its eight mirror images in eight 16-bit lanes. */
const IMAGES = memory.data(16 * 16, 16);
for (let cell = 0; cell < 16; cell++) {
  for (let symmetry = 0; symmetry < 8; symmetry++) {
    const row = symmetry & 1 ? 3 - (cell >> 2) : cell >> 2;
    const column = symmetry & 2 ? 3 - (cell & 3) : cell & 3;
    const image = symmetry & 4 ? column * 4 + row : row * 4 + column;
    store<u16>(IMAGES + cell * 16 + symmetry * 2, 0x8000 | image);
  }
}

@inline export function countWalls(board: v128): i32 {
  return popcnt(i8x16.bitmask(i8x16.ge_s(board, i8x16.splat(<i8>WALL_RANK))));
}

/** Which set of weights rates this board. */
@inline export function weightSet(board: v128): i32 {
  return max(0, min(SETS - 1, countWalls(board) - 4));
}

@inline function images(board: v128, cell: i32): v128 {
  return i8x16.swizzle(board, v128.load(IMAGES + cell * 16));
}

@inline function decimal(a: v128, b: v128, c: v128): v128 {
  const ten = i16x8.splat(10);
  return i16x8.add(i16x8.mul(i16x8.add(i16x8.mul(a, ten), b), ten), c);
}

@inline function nibbles(a: v128, b: v128): v128 {
  return v128.or(i16x8.shl(a, 4), b);
}

@inline function put(pattern: i32, first: i32, low: v128, high: v128): void {
  v128.store(FOUND + pattern * 32, i32x4.add(low, i32x4.splat(first)));
  v128.store(FOUND + pattern * 32 + 16, i32x4.add(high, i32x4.splat(first)));
}

@inline function putCoarse(pattern: i32, thousands: v128, units: v128): void {
  const scale = i32x4.splat(0x0001_0000 | 1000);
  const low = i32x4.dot_i16x8_s(v128.shuffle<u16>(thousands, units, 0, 8, 1, 9, 2, 10, 3, 11), scale);
  const high = i32x4.dot_i16x8_s(v128.shuffle<u16>(thousands, units, 4, 12, 5, 13, 6, 14, 7, 15), scale);
  put(pattern, pattern * COARSE_SIZE, low, high);
}

@inline function putFine(pattern: i32, upper: v128, lower: v128): void {
  const index = v128.or(i16x8.shl(upper, 8), lower);
  const first = FIRST_FINE_WEIGHT + pattern * FINE_SIZE;
  put(4 + pattern, first, i32x4.extend_low_i16x8_u(index), i32x4.extend_high_i16x8_u(index));
}

@inline export function findFeatures(board: v128): void {
  const fine = i8x16.min_u(board, i8x16.splat(HIGHEST_RANK));
  const f0 = images(fine, 0), f1 = images(fine, 1), f2 = images(fine, 2), f3 = images(fine, 3);
  const f4 = images(fine, 4), f5 = images(fine, 5), f6 = images(fine, 6), f7 = images(fine, 7);
  putFine(0, nibbles(f0, f1), nibbles(f2, f3)); // outer line
  putFine(1, nibbles(f4, f5), nibbles(f6, f7)); // inner line
  putFine(2, nibbles(f0, f1), nibbles(f4, f5)); // corner square
  putFine(3, nibbles(f1, f2), nibbles(f5, f6)); // edge square

  const coarse = i8x16.min_u(board, i8x16.splat(<i8>WALL_RANK));
  const c4 = images(coarse, 4), c5 = images(coarse, 5), c8 = images(coarse, 8), c9 = images(coarse, 9);
  const top = decimal(images(coarse, 0), images(coarse, 1), images(coarse, 2));
  const second = decimal(c4, c5, images(coarse, 6));
  putCoarse(0, top, decimal(images(coarse, 3), c4, c5)); // outer line and two cells beside it
  putCoarse(1, second, decimal(images(coarse, 7), c8, c9)); // inner line and two cells beside it
  putCoarse(2, top, second); // outer 2x3 block
  putCoarse(3, second, decimal(c8, c9, images(coarse, 10))); // inner 2x3 block
}
