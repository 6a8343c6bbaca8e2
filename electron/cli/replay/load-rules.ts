import type { Game } from '../../../apps/kit/game.ts';
import type { Listing } from '../../../apps/kit/listing.ts';

function isGame(value: unknown): value is Game {
  const { start, step, status, isEvent } = Object(value) as Partial<Game>;
  return [start, step, status, isEvent].every((member) => typeof member === 'function');
}

/** A game's rules, without its view. */
export async function loadRules({ id, rules }: Listing): Promise<Game> {
  if (rules) return rules();
  let exported: unknown[] = [];
  try {
    // The build bundles every file that fits this pattern.
    exported = Object.values((await import(`../../../apps/${id}/rules.ts`)) as object);
  } catch {
    // There is no such file, and the error below says what to do.
  }
  const [game, another] = new Set(exported.filter(isGame));
  if (game && !another) return game;
  throw new Error(`apps/${id}/rules.ts does not export one game, so the listing of ${id} needs "rules".`);
}
