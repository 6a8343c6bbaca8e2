// The best player of P2048: a beam search. Boards are grouped in layers by tile sum, which grows by 2 or 4
// with each move, and the tidiest of each layer are played on.
import { hash, same, slide } from './board';
import { spawnFixed, UP } from './fixed-spawn';
import { BOARD, isStopped } from './host';
import { tidiness } from './tidiness';

export { BOARD };

/** The search looks as far as the horizon, and the plan keeps to the layers that are well short of it. */
const HORIZON = 1024;
const PLANNED = 768;
/** A move may jump the horizon's own layer. */
const LAYERS = HORIZON + 2;
const NARROWEST = 256;
const WIDEST = 4096;

/** Per move, five 16-bit numbers: its direction, then each direction's rating, or -1 if that is no move. */
export const PLAN = memory.data(LAYERS * 10, 16);
const PLAN_STRIDE = 10;
/** Per move of the best line, the number and the layer of the board that it is made from. */
const LINE = memory.data(LAYERS * 8, 16);
/** The boards generated so far, duplicates included. */
export let nodes: f64 = 0;

// Three layers are being filled at any time. A candidate is a board, a link, and a key that sorts it.
const CANDIDATES = 4 * WIDEST;
const BOARDS = heap.alloc(3 * CANDIDATES * 16);
const CANDIDATE_LINKS = heap.alloc(3 * CANDIDATES * 4);
const COUNTS = memory.data(3 * 4);
const KEYS = heap.alloc(CANDIDATES * 8);
const SEEN = heap.alloc(4 * CANDIDATES * 2);

/** Per kept board: its parent's number times 4, plus the direction that led here. */
const LINKS = heap.alloc(LAYERS * WIDEST * 4);
/** Per kept board: the deepest layer among its descendants. */
const REACH = heap.alloc(LAYERS * WIDEST * 2);
let kept = 0;

@inline function offer(layer: i32, board: v128, link: i32): void {
  const count = load<i32>(COUNTS + layer * 4);
  store<i32>(COUNTS + layer * 4, count + 1);
  v128.store(BOARDS + ((layer * CANDIDATES + count) << 4), board);
  store<i32>(CANDIDATE_LINKS + ((layer * CANDIDATES + count) << 2), link);
}

/** Writes a key for each distinct board, its tidiness above its number. Returns how many there are. */
function rateDistinct(boards: usize, count: i32): i32 {
  const slots = 4 << (31 - clz(count));
  memory.fill(SEEN, 0, slots * 2);
  let distinct = 0;
  for (let index = 0; index < count; index++) {
    const board = v128.load(boards + (index << 4));
    let slot = hash(board) & (slots - 1);
    let other: i32;
    while ((other = load<u16>(SEEN + slot * 2)) != 0 && !same(v128.load(boards + ((other - 1) << 4)), board)) {
      slot = (slot + 1) & (slots - 1);
    }
    if (other != 0) continue;
    store<u16>(SEEN + slot * 2, index + 1);
    store<i64>(KEYS + (distinct++ << 3), (i64(tidiness(board)) << 32) | index);
  }
  return distinct;
}

/** Quickselect, with no branch on the comparison: brings the `wanted` highest keys to the front. */
function keepHighest(count: i32, wanted: i32): void {
  const boundary = KEYS + (wanted << 3);
  let from = KEYS, to = KEYS + (count << 3);
  while (from < boundary && boundary < to) {
    const middle = from + (((to - from) >> 4) << 3);
    const pivot = load<i64>(middle);
    store<i64>(middle, load<i64>(to - 8));
    let split = from;
    for (let at = from; at < to - 8; at += 8) {
      const key = load<i64>(at);
      store<i64>(at, load<i64>(split));
      store<i64>(split, key);
      split += usize(key > pivot) << 3;
    }
    store<i64>(to - 8, load<i64>(split));
    store<i64>(split, pivot);
    if (split < boundary) from = split + 8;
    else to = split;
  }
}

@inline function expand(board: v128, layer: i32): void {
  for (let direction = 0; direction < 4; direction++) {
    const slid = slide(board, direction);
    if (same(slid, board)) continue;
    offer((layer + 1 + i32(direction == UP)) % 3, spawnFixed(slid, direction), (kept << 2) | direction);
    nodes++;
  }
}

/** Returns the number of the tidiest board in the deepest layer that was reached. */
function search(width: i32): i32 {
  memory.fill(COUNTS, 0, 12);
  offer(0, v128.load(BOARD), 0);
  kept = 0;
  let best = 0;
  for (let layer = 0; layer < LAYERS && !isStopped(); layer++) {
    const first = (layer % 3) * CANDIDATES;
    const count = load<i32>(COUNTS + (layer % 3) * 4);
    if (count == 0) continue;
    store<i32>(COUNTS + (layer % 3) * 4, 0);
    const distinct = rateDistinct(BOARDS + (first << 4), count);
    keepHighest(distinct, width);
    let bestKey = i64.MIN_VALUE;
    for (let place = 0; place < min(distinct, width); place++, kept++) {
      const key = load<i64>(KEYS + (place << 3));
      if (key > bestKey) {
        bestKey = key;
        best = kept;
      }
      store<i32>(LINKS + (kept << 2), load<i32>(CANDIDATE_LINKS + ((first + i32(key)) << 2)));
      store<u16>(REACH + (kept << 1), layer);
      expand(v128.load(BOARDS + ((first + i32(key)) << 4)), layer);
    }
  }
  return best;
}

@inline function linkOf(number: i32): i32 {
  return load<i32>(LINKS + (number << 2));
}

@inline function reachOf(number: i32): i32 {
  return load<u16>(REACH + (number << 1));
}

/** Notes the boards that lead to `last`, and the moves between them. Returns the number of moves. */
function traceLine(last: i32): i32 {
  let length = 0;
  for (let number = last; number != 0; number = linkOf(number) >> 2) length++;
  for (let move = length - 1, number = last; move >= 0; move--) {
    store<i16>(PLAN + move * PLAN_STRIDE, linkOf(number) & 3);
    number = linkOf(number) >> 2;
    store<i32>(LINE + move * 8, number);
    store<i32>(LINE + move * 8, reachOf(number), 4);
  }
  return length;
}

@inline function numberOnLine(move: i32): i32 {
  return load<i32>(LINE + move * 8);
}

@inline function layerOnLine(move: i32): i32 {
  return load<i32>(LINE + move * 8, 4);
}

@inline function setRating(move: i32, direction: i32, layers: i32): void {
  store<i16>(PLAN + move * PLAN_STRIDE + direction * 2, layers, 2);
}

/** Rates each direction at each board of the line by how many layers its descendants stayed in the beam. */
function rateLine(length: i32): void {
  let board = v128.load(BOARD);
  for (let move = 0; move < length; move++) {
    for (let direction = 0; direction < 4; direction++) {
      setRating(move, direction, same(slide(board, direction), board) ? -1 : 0);
    }
    const chosen = <i32>load<i16>(PLAN + move * PLAN_STRIDE);
    board = spawnFixed(slide(board, chosen), chosen);
  }
  // Children are numbered after their parents, so one sweep backwards settles every board's reach.
  for (let child = kept - 1, move = length - 1; child > 0; child--) {
    const parent = linkOf(child) >> 2;
    store<u16>(REACH + (parent << 1), max(reachOf(parent), reachOf(child)));
    while (numberOnLine(move) >= child) move--;
    // A move skips at most one layer, so a parent on the line is among its last three boards.
    for (let near = move; near >= max(0, move - 2); near--) {
      if (numberOnLine(near) == parent) setRating(near, linkOf(child) & 3, reachOf(child) - layerOnLine(near));
    }
  }
}

/** Fills `PLAN` and returns its length in moves. If every line dies, the beam is widened and tried again. */
export function plan(): i32 {
  let last = search(NARROWEST);
  for (let width = NARROWEST * 4; width <= WIDEST && reachOf(last) < HORIZON; width *= 4) last = search(width);
  const survives = reachOf(last) >= HORIZON;
  let length = traceLine(last);
  rateLine(length);
  while (survives && layerOnLine(length - 1) >= PLANNED) length--;
  return length;
}
