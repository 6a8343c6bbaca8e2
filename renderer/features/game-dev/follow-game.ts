import type { Kiosk } from '../../state/services.ts';

/** Starts the game that is being written, and again whenever its files change. Returns the way to stop. */
export function followGame({ store, games, input }: Kiosk, onChange: () => void): () => void {
  let version: string | undefined;

  function follow(): void {
    const game = store.getState().dropped.games.find(({ origin }) => origin === 'extra');
    if (game?.version === version) return;
    version = game?.version;
    onChange();
    if (!game) return;
    // Its author has been busy in an editor, and the box must not take the game for abandoned.
    input.reportActivity();
    void games.launch({ gameId: game.id });
  }

  // Later, so that the catalogue has the new version first.
  queueMicrotask(follow);
  return store.subscribe(({ dropped }, before) => dropped !== before.dropped && queueMicrotask(follow));
}
