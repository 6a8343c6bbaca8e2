import type { DroppedGame } from '../../../electron/ipc/dropped-games.ts';
import type { Kiosk } from '../../state/services.ts';
import { invitePhone } from './invite-phone.ts';

/** Starts the game that is being written, and again whenever its files change. Returns the way to stop. */
export function followGame(kiosk: Kiosk, onChange: () => void): () => void {
  const { store, games, input } = kiosk;
  let game: DroppedGame | undefined;

  function start(): void {
    if (!game) return;
    // Its author has been busy in an editor, and the box must not take the game for abandoned.
    input.reportActivity();
    void games.launch({ gameId: game.id });
  }

  function follow(): void {
    const latest = store.getState().dropped.games.find(({ origin }) => origin === 'extra');
    if (latest?.version === game?.version) return;
    game = latest;
    onChange();
    start();
  }

  // Later, so that the catalogue has the new version first.
  queueMicrotask(follow);
  const stops = [
    store.subscribe(({ dropped }, before) => dropped !== before.dropped && queueMicrotask(follow)),
    invitePhone(kiosk, start),
  ];
  return () => stops.forEach((stop) => stop());
}
