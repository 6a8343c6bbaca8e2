import type { Kiosk } from '../../state/services.ts';

/**
 * The code that a phone scans is on the menu, which a game that starts by itself would hide. So this shows the code
 * once, and calls `start` when the first phone has joined. Returns the way to stop.
 */
export function invitePhone({ store, games }: Kiosk, start: () => void): () => void {
  let stage: 'new' | 'invited' | 'done' = 'new';

  function follow(): void {
    const { phones, session } = store.getState();
    if (stage === 'done' || !phones?.isOnAtStart) return;
    if (phones.phones.length > 0) {
      const isWaiting = stage === 'invited' && !session;
      stage = 'done';
      if (isWaiting) start();
    } else if (stage === 'new' && session) {
      stage = 'invited';
      games.quit('join');
    }
  }

  return store.subscribe(() => queueMicrotask(follow));
}
