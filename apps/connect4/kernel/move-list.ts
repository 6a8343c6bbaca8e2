// The moves of one position, handed out most promising first. Each ply has a list of its own.
const THREATS = 32;
const REPLIES = 96;
const LIST_BYTES = 160;
const LISTS = memory.data(42 * LIST_BYTES, 16);
/** Lifts every rank above 0, which means "no move". */
const PROMISE_BIAS = 1_000_000;

@inline
export function emptyList(ply: i32): usize {
  const list = LISTS + ply * LIST_BYTES;
  v128.store(list, i32x4.splat(0));
  v128.store(list, i32x4.splat(0), 16);
  return list;
}

/** Returns the move's rank: its promise, cell and slot in one number, so that `max` picks all three. */
@inline
export function addMove(list: usize, slot: i32, cell: i32, promise: i32, threats: u64, replies: u64): i32 {
  const rank = ((promise + PROMISE_BIAS) << 9) | (cell << 3) | slot;
  store<i32>(list + slot * 4, rank);
  store<u64>(list + slot * 8, threats, THREATS);
  store<u64>(list + slot * 8, replies, REPLIES);
  return rank;
}

@inline
export function cellIn(rank: i32): i32 {
  return (rank >> 3) & 63;
}

@inline
export function threatsIn(list: usize, rank: i32): u64 {
  return load<u64>(list + (rank & 7) * 8, THREATS);
}

@inline
export function repliesIn(list: usize, rank: i32): u64 {
  return load<u64>(list + (rank & 7) * 8, REPLIES);
}

@inline
export function removeMove(list: usize, rank: i32): void {
  store<i32>(list + (rank & 7) * 4, 0);
}

/** Most positions need only their first move, so picking on demand beats sorting. */
@inline
export function topRank(list: usize): i32 {
  const four = i32x4.max_s(v128.load(list), v128.load(list, 16));
  const two = i32x4.max_s(four, i32x4.shuffle(four, four, 2, 3, 0, 1));
  return i32x4.extract_lane(i32x4.max_s(two, i32x4.shuffle(two, two, 1, 0, 3, 2)), 0);
}
