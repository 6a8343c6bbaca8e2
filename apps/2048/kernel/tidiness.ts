// How promising a P2048 board looks: a sum over its four rows and four columns.

const RANKS = 18;
const LINES = RANKS * RANKS * RANKS * RANKS;
const ROWS = memory.data(LINES * 4);
const COLUMNS = memory.data(LINES * 4);

const PER_EMPTY_CELL = 250;
const PER_PAIR = 1400;
/** Times the cube of each rank: one big tile is better than two smaller ones. */
const CLUTTER = 40;
/** Times the fourth powers of the ranks, summed over the steps that run against the line's slope. */
const DISORDER = 48;

/**
 * Extra clutter for each row down. The last tile of the fullest board must be a 4, and 4s arrive only in the
 * bottom row, so the big tiles have to live at the top.
 */
const SINKING = 4;

function rateLine(line: i32, sinking: i32): i32 {
  let score = 0, rising = 0, falling = 0, previousHeight = 0, unpaired = 0;
  for (let place = 0; place < 4; place++, line /= RANKS) {
    const rank = line % RANKS;
    const height = rank * rank * rank * rank;
    if (place > 0) {
      rising += max(0, height - previousHeight);
      falling += max(0, previousHeight - height);
    }
    previousHeight = height;
    score -= (CLUTTER + sinking * place) * rank * rank * rank;
    if (rank == 0) score += PER_EMPTY_CELL;
    else if (rank == unpaired) score += PER_PAIR;
    else unpaired = rank;
  }
  return score - DISORDER * min(rising, falling);
}
for (let line = 0; line < LINES; line++) {
  store<i32>(ROWS + line * 4, rateLine(line, 0));
  store<i32>(COLUMNS + line * 4, rateLine(line, SINKING));
}

@inline function rateLines(table: usize, board: v128): i32 {
  const pairs = i16x8.add(v128.and(board, i16x8.splat(255)), i16x8.mul(i16x8.shr_u(board, 8), i16x8.splat(<i16>RANKS)));
  const offsets = i32x4.dot_i16x8_s(pairs, i32x4.splat(((4 * RANKS * RANKS) << 16) | 4));
  return load<i32>(table + i32x4.extract_lane(offsets, 0)) + load<i32>(table + i32x4.extract_lane(offsets, 1))
    + load<i32>(table + i32x4.extract_lane(offsets, 2)) + load<i32>(table + i32x4.extract_lane(offsets, 3));
}

@inline export function tidiness(board: v128): i32 {
  const rows = i8x16.min_u(board, i8x16.splat(<i8>(RANKS - 1)));
  return rateLines(ROWS, rows) + rateLines(COLUMNS, i8x16.shuffle(rows, rows, 0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15));
}
