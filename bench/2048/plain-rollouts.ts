// The baseline for the rollout kernel: the usual table-driven loop, as fast as plain JavaScript allows.
// A board is two 32-bit halves of two rows each, four bits to a cell.
import { type Board, rankOf, slide } from '../../apps/2048/board.ts';

const ROWS = 1 << 16;

function packRow(cells: Board): number {
  return cells.reduce((row, value, column) => row | (Math.min(15, rankOf(value)) << (4 * column)), 0);
}

/** Left in the first half of each table, right in the second. */
function buildTables(): { slid: Uint16Array; gains: Uint32Array } {
  const slid = new Uint16Array(2 * ROWS);
  const gains = new Uint32Array(2 * ROWS);
  for (let index = 0; index < 2 * ROWS; index++) {
    const cells = [0, 4, 8, 12].map((shift) => (1 << ((index >> shift) & 15)) & ~1);
    const { board, gained } = slide(cells, index < ROWS ? 'left' : 'right');
    slid[index] = packRow(board.slice(0, 4));
    gains[index] = gained;
  }
  return { slid, gains };
}

/** Transposes the 2x2 blocks within a half. */
function flipBlocks(half: number): number {
  return (half & 0xf0f00f0f) | ((half & 0x0000f0f0) << 12) | ((half & 0x0f0f0000) >>> 12);
}

/** The lowest bit of each empty cell. */
function emptyBits(half: number): number {
  const folded = half | (half >>> 2);
  return ~(folded | (folded >>> 1)) & 0x11111111;
}

const countCells = (bits: number): number => Math.imul(bits, 0x11111111) >>> 28;

/** Plays a board that has just slid to the end, `games` times over. */
export type PlainRollouts = (board: Board, games: number) => { moves: number; points: number };

export function createPlainRollouts(): PlainRollouts {
  const { slid, gains } = buildTables();
  return (board, games) => {
    const startTop = packRow(board.slice(0, 4)) | (packRow(board.slice(4, 8)) << 16);
    const startBottom = packRow(board.slice(8, 12)) | (packRow(board.slice(12)) << 16);
    let random = 0x2545f491;
    let moves = 0;
    let points = 0;
    for (let game = 0; game < games; game++) {
      let top = startTop;
      let bottom = startBottom;
      for (let blocked = 0; blocked !== 0b1111;) {
        random ^= random << 13;
        random ^= random >>> 17;
        random ^= random << 5;
        if (blocked === 0) {
          const inTop = countCells(emptyBits(top));
          const pick = ((random & 0xfff) * (inTop + countCells(emptyBits(bottom)))) >>> 12;
          let empty = emptyBits(pick < inTop ? top : bottom);
          for (let skip = pick < inTop ? pick : pick - inTop; skip > 0; skip--) empty &= empty - 1;
          const tile = (empty & -empty) << (((random >>> 12) & 0xffff) < 6554 ? 1 : 0);
          if (pick < inTop) top |= tile;
          else bottom |= tile;
        }
        const direction = random >>> 30;
        if (blocked & (1 << direction)) continue;
        blocked |= 1 << direction;

        let first = top;
        let second = bottom;
        if (direction & 2) {
          first = (flipBlocks(top) & 0x00ff00ff) | ((flipBlocks(bottom) & 0x00ff00ff) << 8);
          second = (flipBlocks(bottom) & 0xff00ff00) | ((flipBlocks(top) & 0xff00ff00) >>> 8);
        }
        const side = (direction & 1) << 16;
        const a = side | (first & 0xffff);
        const b = side | (first >>> 16);
        const c = side | (second & 0xffff);
        const d = side | (second >>> 16);
        const nextTop = (slid[a] ?? 0) | ((slid[b] ?? 0) << 16);
        const nextBottom = (slid[c] ?? 0) | ((slid[d] ?? 0) << 16);
        if (nextTop === first && nextBottom === second) continue;
        // Like the kernel, it never transposes back: random play looks the same from every side.
        top = nextTop;
        bottom = nextBottom;
        points += (gains[a] ?? 0) + (gains[b] ?? 0) + (gains[c] ?? 0) + (gains[d] ?? 0);
        moves++;
        blocked = 0;
      }
    }
    return { moves, points };
  };
}
