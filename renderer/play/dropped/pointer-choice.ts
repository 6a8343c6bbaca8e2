import type { DroppedGame } from '../../../electron/ipc/dropped-games.ts';
import type { Settings } from '../../../electron/ipc/settings.ts';

export const POINTER_PREFERENCE = 'pointer';

/** The choice made on the box comes before the game's tiltbox.toml. It holds in an event's turns too. */
export function startsWithPointer(game: DroppedGame, { preferences }: Settings): boolean {
  return (preferences[`${game.id}.${POINTER_PREFERENCE}`] ?? String(game.usesPointer)) === 'true';
}
