// A board is one vector of 16 bytes in reading order. Each is a rank: 0 for empty, else log2 of the tile.
// Directions are numbered as in DIRECTIONS: up, down, left, right.

/** A swizzle index that reads as zero. */
const NOTHING: u8 = 0x80;
const SECOND_HALF: u64 = 0x0808080808080808;

/** Per direction, the swizzle that turns it into "left", and the one that turns the board back. */
const TURN = memory.data(4 * 16, 16);
const TURN_BACK = memory.data(4 * 16, 16);
/** Swizzles and increments for two rows at a time, indexed by one bit per cell. */
const CLOSE_GAPS = memory.data(256 * 8, 8);
const DROP_MERGED = memory.data(256 * 8, 8);
const PROMOTE = memory.data(256 * 8, 8);
/** Per cell, a board holding only a 2 there. */
const LONE_TWO = memory.data(16 * 16, 16);

function fillRowTables(bits: i32, first: i32): void {
  const at = bits * 8;
  let packed = first;
  let merged = first;
  for (let cell = first; cell < first + 4; cell++) {
    store<u8>(CLOSE_GAPS + at + cell, NOTHING);
    store<u8>(DROP_MERGED + at + cell, NOTHING);
    if ((bits >> cell) & 1) store<u8>(CLOSE_GAPS + at + packed++, cell);
  }
  for (let cell = first; cell < first + 4; cell++, merged++) {
    const merges = (bits >> cell) & 1;
    store<u8>(DROP_MERGED + at + merged, cell);
    store<u8>(PROMOTE + at + merged, merges);
    cell += merges;
  }
}

function fillTables(): void {
  for (let bits = 0; bits < 256; bits++) {
    fillRowTables(bits, 0);
    fillRowTables(bits, 4);
  }
  for (let cell = 0; cell < 16; cell++) {
    store<u8>(LONE_TWO + cell * 17, 1);
    for (let direction = 0; direction < 4; direction++) {
      const line = cell >> 2;
      const along = direction & 1 ? 3 - (cell & 3) : cell & 3;
      const source = direction < 2 ? along * 4 + line : line * 4 + along;
      store<u8>(TURN + direction * 16 + cell, source);
      store<u8>(TURN_BACK + direction * 16 + source, cell);
    }
  }
}
fillTables();

@inline function lookUp(table: usize, bits: i32, secondHalfOffset: u64): v128 {
  const low = v128.load64_zero(table + ((bits & 255) << 3));
  return i64x2.replace_lane(low, 1, load<u64>(table + ((bits >> 8) << 3)) + secondHalfOffset);
}

/** One bit for each empty cell. */
@inline export function emptyCells(board: v128): i32 {
  return i8x16.bitmask(i8x16.eq(board, i8x16.splat(0)));
}

@inline export function slide(board: v128, direction: i32): v128 {
  const turned = i8x16.swizzle(board, v128.load(TURN + (direction << 4)));
  const packed = i8x16.swizzle(turned, lookUp(CLOSE_GAPS, emptyCells(turned) ^ 0xffff, SECOND_HALF));
  const pairs = i8x16.bitmask(i8x16.eq(packed, i32x4.shr_u(packed, 8))) & ~emptyCells(packed);
  const merged = i8x16.swizzle(packed, lookUp(DROP_MERGED, pairs, SECOND_HALF));
  return i8x16.swizzle(i8x16.add(merged, lookUp(PROMOTE, pairs, 0)), v128.load(TURN_BACK + (direction << 4)));
}

@inline export function same(a: v128, b: v128): bool {
  return !v128.any_true(v128.xor(a, b));
}

/** Raises a cell by one rank: once on an empty cell for a 2, twice for a 4. */
@inline export function raise(board: v128, cell: i32): v128 {
  return i8x16.add(board, v128.load(LONE_TWO + (cell << 4)));
}

@inline export function hash(board: v128): u32 {
  const folded = u64(i64x2.extract_lane(board, 0)) * 0x9e3779b97f4a7c15 + u64(i64x2.extract_lane(board, 1));
  return u32(((folded ^ (folded >> 29)) * 0xbf58476d1ce4e5b9) >> 32);
}
