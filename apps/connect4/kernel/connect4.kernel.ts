// Answers one question exactly: can the side to move score at least `target`? ai/solver.ts asks it.
import { count, lowest, playable, safeMoves, threatsOf } from './bitboard';
import { followUpScore, UNKNOWN } from './follow-up';
import { addMove, cellIn, emptyList, removeMove, repliesIn, threatsIn, topRank } from './move-list';
import { advanceLines, countLines, Lines, listLines, promiseOf, weightsFor } from './ordering';
import { allocateTable, bucketOf, cellOf, entryOf, keyOf, lookUp, lowerOf, remember, upperOf } from './transposition-table';

export { weightsAddress } from './ordering';
export { clearTable } from './transposition-table';

/** May throw to end the search. The table holds only finished results, so it stays right. */
@external('solver', 'checkIn')
declare function checkIn(): void;

/** Further than this from the root only the two most promising moves are tried, which makes the answer a guess. */
@external('solver', 'fullPlies')
declare const FULL_PLIES: i32;

/** This many nodes take a few milliseconds at most, even on a Pi. */
const NODES_PER_CHECK_IN: u64 = 4096;
/** The bound in follow-up.ts hardly ever proves a faster win than this, so it is not tried for one. */
const MAX_FOLLOW_UP_SCORE = 6;
const LINES_BY_PLY = memory.data(43 * offsetof<Lines>(), 8);

let nodes: u64 = 0;
let rootPly = 0;
let rootCell = 0;

allocateTable();
listLines();

@inline
function linesAtPly(ply: i32): Lines {
  return changetype<Lines>(LINES_BY_PLY + ply * offsetof<Lines>());
}

/** The score of a win on the mover's very next move. */
@inline
function winNow(ply: i32): i32 {
  return (43 - ply) >> 1;
}

/** The score that a move is sure of with no search, or UNKNOWN. All but `ply` describe the board after it. */
@inline
function sureScore(other: u64, filled: u64, threats: u64, replies: u64, ply: i32, target: i32): i32 {
  if (!replies) return winNow(ply + 2);
  return target > MAX_FOLLOW_UP_SCORE ? UNKNOWN : followUpScore(other, filled, threats, ply + 1);
}

/**
 * Null-window negamax. A result of `target` or more is a lower bound on the score, and a smaller one is an
 * upper bound. The mover cannot win at once, and `moves`, of which there is one at least, do not lose at once.
 */
function search(own: u64, filled: u64, ownThreats: u64, otherThreats: u64, moves: u64, ply: i32, target: i32): i32 {
  const nodesBefore = nodes++;
  if (nodesBefore % NODES_PER_CHECK_IN == 0) checkIn();
  if (ply >= 40) return 0;
  if (-winNow(ply + 3) >= target) return -winNow(ply + 3);
  if (winNow(ply + 2) < target) return winNow(ply + 2);
  const other = own ^ filled;
  const lines = linesAtPly(ply);

  // A forced move is not worth a visit to the table.
  if (moves == lowest(moves)) {
    const after = filled | moves;
    const threats = threatsOf(own | moves, after);
    const replies = safeMoves(after, threats);
    const sure = sureScore(other, after, threats, replies, ply, target);
    if (sure >= target) return sure;
    advanceLines(lines, linesAtPly(ply + 1), i32(ctz(moves)));
    return -search(other, after, otherThreats & ~moves, threats, replies, ply + 1, 1 - target);
  }

  // The further the target is from a draw, the sooner the question is settled.
  const pliesLeft = 42 - ply - 2 * max(target - 1, -target);
  const key = keyOf(own, filled, ply);
  const bucket = bucketOf(key, pliesLeft);
  const known = lookUp(bucket, key);
  if (upperOf(known) < target) return upperOf(known);

  // The table may settle this position, or some of its moves. It would not name the move, which the root needs.
  let best = UNKNOWN;
  let undecided = moves;
  if (ply != rootPly) {
    if (lowerOf(known) >= target) return lowerOf(known);
    for (let rest = moves; rest; rest &= rest - 1) {
      const childKey = keyOf(other, filled | lowest(rest), ply + 1);
      const child = lookUp(bucketOf(childKey, pliesLeft - 1), childKey);
      const fails = -lowerOf(child) < target;
      best = max(best, -select<i32>(lowerOf(child), upperOf(child), fails));
      undecided ^= select<u64>(lowest(rest), 0, fails);
    }
    if (best >= target) return best;
  }

  const list = emptyList(ply);
  const weights = weightsFor(ply, target > 0);
  let bestCell = cellOf(known);
  let rank = 0;
  for (let rest = undecided, slot = 0; rest; rest &= rest - 1, slot++) {
    const cell = i32(ctz(rest));
    const after = filled | lowest(rest);
    const threats = threatsOf(own | lowest(rest), after);
    const replies = safeMoves(after, threats);
    const sure = sureScore(other, after, threats, replies, ply, target);
    if (sure >= target) {
      if (ply == rootPly) rootCell = cell;
      remember(bucket, key, entryOf(sure, upperOf(known), cell, 1));
      return sure;
    }
    const wasBest = cell == bestCell;
    const promise = promiseOf(weights, lines, ply, cell, wasBest, after, threats, replies, ownThreats, otherThreats);
    rank = max(rank, addMove(list, slot, cell, promise, threats, replies));
  }
  if (winNow(ply + 4) < target) return winNow(ply + 4);

  for (let tries = ply - rootPly < FULL_PLIES ? 7 : 2; rank && tries; rank = topRank(list), tries--) {
    const cell = cellIn(rank);
    const after = filled | (u64(1) << cell);
    removeMove(list, rank);
    advanceLines(lines, linesAtPly(ply + 1), cell);
    const score = -search(other, after, otherThreats, threatsIn(list, rank), repliesIn(list, rank), ply + 1, 1 - target);
    best = max(best, score);
    if (score >= target) {
      bestCell = cell;
      break;
    }
  }

  const work = i32(64 - clz(nodes - nodesBefore));
  const reached = best >= target;
  remember(bucket, key, entryOf(reached ? best : lowerOf(known), reached ? upperOf(known) : best, bestCell, work));
  if (ply == rootPly) rootCell = bestCell;
  return best;
}

/** As `search`, for any position that is not finished. `own` holds the discs of the side to move. */
export function probe(own: u64, filled: u64, target: i32): i32 {
  const ply = count(filled);
  const ownThreats = threatsOf(own, filled);
  const otherThreats = threatsOf(own ^ filled, filled);
  const wins = ownThreats & playable(filled);
  const blocks = otherThreats & playable(filled);
  const moves = safeMoves(filled, otherThreats);
  rootPly = ply;
  rootCell = i32(ctz(wins || moves || blocks || playable(filled)));
  if (wins) return winNow(ply);
  if (!moves) return -winNow(ply + 1);
  countLines(linesAtPly(ply), own, own ^ filled);
  return search(own, filled, ownThreats, otherThreats, moves, ply, target);
}

/** After a probe that reached its target: a column, 1 to 7, that does. */
export function provenColumn(): i32 {
  return rootCell / 7 + 1;
}

export function nodeCount(): f64 {
  return f64(nodes);
}
