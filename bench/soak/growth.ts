/** In these, code is loaded and compiled, and the boards and the caches fill. */
export const WARM_UP_TURNS = 2;

/**
 * How much a count grew from the first half of the later turns to the second. A leak raises the floor, whereas a long
 * saved game or a large level shows only for a turn, so it is each half's lowest figure that counts.
 */
export function growthOf(afterEachTurn: readonly number[]): number {
  const later = afterEachTurn.slice(WARM_UP_TURNS);
  const half = Math.floor(later.length / 2);
  return Math.min(...later.slice(-half)) - Math.min(...later.slice(0, half));
}
