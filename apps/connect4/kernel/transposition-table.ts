// The transposition table. A bucket has two entries: the one that took the most work, and the latest.
import { mirror } from './bitboard';
import { UNKNOWN } from './follow-up';

const BUCKET_BYTES: usize = 16;
/** Positions near the end of the search are many and cheap, so they get 2 MB that stay in the CPU's cache. */
const NEAR_BITS: u64 = 17;
const NEAR_PLIES = 17;
@external('solver', 'tableBits')
declare const FAR_BITS: i32;
const NEAR: usize = 1 << 16;
const FAR: usize = NEAR + (BUCKET_BYTES << usize(NEAR_BITS));
const END: usize = FAR + (BUCKET_BYTES << usize(FAR_BITS));
/** Later than this, a position's mirror image hardly ever comes up. */
const MIRROR_PLIES = 10;

export function allocateTable(): void {
  memory.grow(i32(END >> 16) - memory.size());
}

export function clearTable(): void {
  memory.fill(NEAR, 0, END - NEAR);
}

/** 49 bits that tell a position from every other but its mirror image. */
@inline
export function keyOf(mover: u64, filled: u64, ply: i32): u64 {
  const key = mover + filled;
  return ply > MIRROR_PLIES ? key : min(key, mirror(key));
}

/**
 * Multiplying by an odd number permutes the 49-bit keys. The product's top 17 bits or more pick the bucket
 * and the entry keeps the key's low 32, so two positions can never be mistaken for each other.
 */
@inline
export function bucketOf(key: u64, pliesLeft: i32): usize {
  const hash = (key * 0x9e3779b97f4a7c15) << 15;
  const near = NEAR + usize(hash >> (64 - NEAR_BITS)) * BUCKET_BYTES;
  const far = FAR + usize(hash >> u64(64 - FAR_BITS)) * BUCKET_BYTES;
  return select<usize>(near, far, pliesLeft < NEAR_PLIES);
}

/** Never 0, which marks an unused entry: a column's seven bits are never all set. */
@inline
function checkOf(key: u64): u32 {
  return u32(key) + 1;
}

/** An entry less its check: a byte each for the score's bounds, the best move's bit, and log2 of the work. */
@inline
export function entryOf(lower: i32, upper: i32, cell: i32, work: i32): u32 {
  return (lower & 0xff) | ((upper & 0xff) << 8) | ((cell & 0xff) << 16) | (work << 24);
}

@inline
export function lowerOf(entry: u32): i32 {
  return i8(entry);
}

@inline
export function upperOf(entry: u32): i32 {
  return i8(entry >> 8);
}

@inline
export function cellOf(entry: u32): i32 {
  return i8(entry >> 16);
}

/** Has no branch, so that the cache misses of several look-ups overlap. */
@inline
export function lookUp(bucket: usize, key: u64): u32 {
  const check = checkOf(key);
  const none = entryOf(UNKNOWN, -UNKNOWN, -1, 0);
  const latest = select<u32>(load<u32>(bucket, 12), none, load<u32>(bucket, 8) == check);
  return select<u32>(load<u32>(bucket, 4), latest, load<u32>(bucket) == check);
}

@inline
export function remember(bucket: usize, key: u64, entry: u32): void {
  const check = checkOf(key);
  const record = (u64(entry) << 32) | check;
  const hardest = load<u64>(bucket);
  if (u32(hardest) == check) {
    store<u64>(bucket, record);
  } else {
    const isHarder = entry >> 24 >= u32(hardest >> 56);
    store<u64>(bucket, select<u64>(record, hardest, isHarder));
    store<u64>(bucket, select<u64>(hardest, record, isHarder), 8);
  }
}
