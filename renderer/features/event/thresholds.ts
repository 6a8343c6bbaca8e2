import type { Thresholds } from '../../../electron/ipc/event.ts';

/** Round scores from 1 to 800,000, since a good score is 20 in one game and 20,000 in another. */
const STEPS = [
  ...[1, 2, 3, 4, 5, 6, 7, 8],
  ...[1, 10, 100, 1000, 10_000].flatMap((scale) =>
    [10, 12, 15, 20, 25, 30, 40, 50, 60, 80].map((score) => score * scale),
  ),
];

/** Moves one prize's score to the next round one. It stays above the lesser prizes, and takes the better ones along. */
export function stepThreshold(thresholds: Thresholds, at: number, step: 1 | -1): Thresholds {
  const floor = Math.max(0, ...thresholds.slice(0, at));
  const score = thresholds[at] ?? 0;
  const above = (lowest: number): number => STEPS.find((each) => each > lowest) ?? lowest + 1;
  const moved =
    step === 1
      ? above(Math.max(score, floor))
      : (STEPS.filter((each) => each < score && each > floor).at(-1) ?? 0);
  const result: Thresholds = [...thresholds];
  result[at] = moved;
  for (let better = at + 1; better < result.length; better++) {
    const least = Math.max(...result.slice(0, better));
    const own = result[better] ?? 0;
    if (own > 0 && own <= least) result[better] = above(least);
  }
  return result;
}
