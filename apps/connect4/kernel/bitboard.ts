// A set of cells is one u64: seven bits a column, bottom first, the seventh (the roof) always clear.
export const BOTTOM: u64 = 0x40810204081;
export const BOARD: u64 = BOTTOM * 0b111111;
export const ROOF: u64 = BOTTOM << 6;
/** Rows 1, 3 and 5, which the first player tends to get when the board fills up. */
export const ODD_ROWS: u64 = BOTTOM * 0b010101;
export const EVEN_ROWS: u64 = BOTTOM * 0b101010;

/** The distance in bits from a cell to its neighbour. */
export const UP: u64 = 1;
export const FALLING: u64 = 6;
export const ACROSS: u64 = 7;
export const RISING: u64 = 8;

@inline
export function count(cells: u64): i32 {
  return i32(popcnt(cells));
}

@inline
export function lowest(cells: u64): u64 {
  return cells & -cells;
}

@inline
export function playable(filled: u64): u64 {
  return (filled + BOTTOM) & BOARD;
}

/** In each column, all cells below the lowest given one; the whole column where none is given. */
@inline
export function below(cells: u64): u64 {
  const stops = cells | ROOF;
  return (stops - BOTTOM) & ~stops;
}

/** The whole of each column that holds one of the cells. */
@inline
export function columnsOf(cells: u64): u64 {
  return (((cells + BOARD) & ROOF) >> 6) * 0b111111;
}

@inline
function gapsAlong(discs: u64, step: u64): u64 {
  const pairs = discs & (discs << step);
  return (
    ((pairs << step) & ((discs << (3 * step)) | (discs >> step))) |
    ((pairs >> (2 * step)) & ((discs >> (3 * step)) | (discs << step)))
  );
}

/** The empty cells that would give these discs four in a row. */
@inline
export function threatsOf(discs: u64, filled: u64): u64 {
  const stacks = (discs << 1) & (discs << 2) & (discs << 3);
  const gaps = gapsAlong(discs, ACROSS) | gapsAlong(discs, RISING) | gapsAlong(discs, FALLING);
  return (stacks | gaps) & (BOARD ^ filled);
}

/** The first cell of each four in a row in one direction. */
@inline
export function foursAlong(discs: u64, step: u64): u64 {
  const pairs = discs & (discs >> step);
  return pairs & (pairs >> (2 * step));
}

@inline
export function hasFour(discs: u64): bool {
  const slanted = foursAlong(discs, RISING) | foursAlong(discs, FALLING);
  return (slanted | foursAlong(discs, ACROSS) | foursAlong(discs, UP)) != 0;
}

/** The moves that do not let the other side, which has these threats, win at once. */
@inline
export function safeMoves(filled: u64, threats: u64): u64 {
  const open = playable(filled);
  const forced = open & threats;
  const moves = select<u64>(forced, open, forced != 0) & ~(threats >> 1);
  return select<u64>(0, moves, (forced & (forced - 1)) != 0);
}

@inline
export function mirror(bits: u64): u64 {
  const column: u64 = 0b1111111;
  return (
    ((bits & column) << 42) |
    ((bits & (column << 7)) << 28) |
    ((bits & (column << 14)) << 14) |
    (bits & (column << 21)) |
    ((bits >> 14) & (column << 14)) |
    ((bits >> 28) & (column << 7)) |
    (bits >> 42)
  );
}
