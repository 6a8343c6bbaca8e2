// The boards that an ending can reach, each kept once, in layers by the sum of their tiles.
//
// Every board here is one that a move has just made, before its new tile. A new 2 leads to the next layer and a
// new 4 to the one after, so no board leads back to an earlier one.
import { emptyCells, hash, raise, same, slide } from './board';
import { withDisorder } from './disorder';
import { logOddsOf, NO_MOVE, riskFrom } from './risk';

/** The tiles that an ending must merge have at least this rank. */
export const BIG_RANK: i8 = 7;
export const LAYERS = 96;
const MOST_BOARDS = 1 << 20;
/** The network learnt its risks with no search, and the player after an ending is about this much safer. */
const RISK_AFTERWARDS: f32 = 0.4;

/** A board's record holds its cells, and these. */
export const ESTIMATE = 16;
export const RISK = 20;
/** The chance that the game passes through it. */
export const CHANCE = 24;
/** The address of its replies, or one of the two values below. Each new tile has four replies, one a direction. */
export const REPLIES = 28;
export const UNEXPLORED: usize = 0;
export const FINISHED: usize = 1;

const RECORDS = (heap.alloc(MOST_BOARDS * 32 + 64) + 63) & ~63;
/** The first record stands for every direction that is no move. */
export const NO_BOARD = RECORDS;
store<f32>(NO_BOARD, NO_MOVE, RISK);
/** Per record, the one before it in its layer, and per layer, its last record. Both end in 0. */
const EARLIER = heap.alloc(MOST_BOARDS * 4);
const LAST_IN_LAYER = memory.data(LAYERS * 4, 4);
const SLOT_COUNT = 2 * MOST_BOARDS;
const SLOTS = heap.alloc(SLOT_COUNT * 4);
const REPLY_BYTES = 32 * MOST_BOARDS;
const REPLY_STORE = heap.alloc(REPLY_BYTES);
/** A board has fewer than 16 empty cells, and each can take two tiles. */
const MOST_REPLIES = 16 * 2 * 4;

export let boardCount = 0;
export let movesTried: f64 = 0;
let nextReply: usize = 0;
let goal = 0;

/** Starts with no boards. One is finished once its big tiles have merged into the binary digits of `bigSum`. */
export function clear(bigSum: i32): void {
  goal = bigSum;
  boardCount = 1;
  nextReply = REPLY_STORE;
  memory.fill(SLOTS, 0, SLOT_COUNT * 4);
  memory.fill(LAST_IN_LAYER, 0, LAYERS * 4);
}

export function hasRoom(): bool {
  return boardCount + MOST_REPLIES < MOST_BOARDS && nextReply + MOST_REPLIES * 4 < REPLY_STORE + REPLY_BYTES;
}

@inline export function lastIn(layer: i32): usize {
  return load<usize>(LAST_IN_LAYER + (layer << 2));
}

@inline export function before(record: usize): usize {
  return load<usize>(EARLIER + ((record - RECORDS) >> 3));
}

/** The slot that holds this board's record, or else the empty one where it belongs. */
@inline function slotOf(board: v128): usize {
  let slot = hash(board) & (SLOT_COUNT - 1);
  for (let record: usize; (record = load<usize>(SLOTS + (slot << 2))) != 0; slot = (slot + 1) & (SLOT_COUNT - 1)) {
    if (same(v128.load(record), board)) break;
  }
  return SLOTS + (slot << 2);
}

/** Gives 0 for a board that is not here. */
export function find(board: v128): usize {
  return load<usize>(slotOf(board));
}

function isFinished(record: usize): bool {
  let digits = 0;
  for (let cell = 0; cell < 16; cell++) digits |= 1 << load<u8>(record + cell);
  return digits >= goal;
}

function add(board: v128, layer: i32): usize {
  const record = RECORDS + (boardCount++ << 5);
  v128.store(record, board);
  const finished = isFinished(record);
  const risk = withDisorder(riskFrom(logOddsOf(board)) * (finished ? RISK_AFTERWARDS : 1));
  store<f32>(record, risk, ESTIMATE);
  store<f32>(record, risk, RISK);
  store<f32>(record, 0, CHANCE);
  store<usize>(record, finished ? FINISHED : UNEXPLORED, REPLIES);
  store<usize>(EARLIER + ((record - RECORDS) >> 3), lastIn(layer));
  store<usize>(LAST_IN_LAYER + (layer << 2), record);
  return record;
}

/** Writes at `replies` the records of the four moves from a board that has its new tile, adding any that are new. */
export function listReplies(board: v128, layer: i32, replies: usize): void {
  movesTried += 4;
  for (let direction = 0; direction < 4; direction++) {
    const slid = slide(board, direction);
    let record = NO_BOARD;
    if (!same(slid, board)) {
      const slot = slotOf(slid);
      if (load<usize>(slot) == 0) store<usize>(slot, add(slid, layer));
      record = load<usize>(slot);
    }
    store<usize>(replies + (direction << 2), record);
  }
}

/** Gives a board its replies: for each empty cell, four to a 2 and then four to a 4. */
export function explore(record: usize, layer: i32): void {
  const board = v128.load(record);
  store<usize>(record, nextReply, REPLIES);
  for (let left = emptyCells(board); left != 0; left &= left - 1, nextReply += 32) {
    const withTwo = raise(board, ctz(left));
    listReplies(withTwo, layer + 1, nextReply);
    listReplies(raise(withTwo, ctz(left)), layer + 2, nextReply + 16);
  }
}
