// What the page does when its host goes away, or is taken by another page.
import type { Kiosk } from '../state/services.ts';
import { uiWords } from '../ui/words.ts';

/** In the address of a page that has given way, with the box's language. It then loads with no link, no input and no sound. */
export const ELSEWHERE = 'elsewhere';
/** Time for the last requests to go out. */
const LEAVE_AFTER_MS = 300;

export function followLink({ store, link, games, toast }: Kiosk, address: URL): void {
  store.subscribe(({ hostConnected, screen }, before) => {
    // The menu shows the same words among its warnings.
    if (before.hostConnected && !hostConnected && screen !== 'menu') toast(uiWords('hostAway'));
  });

  link.subscribe(({ type }) => {
    if (type !== 'replaced') return;
    // Quitting stores the run's score and its saved game.
    games.quit();
    const next = new URL(address);
    next.searchParams.set(ELSEWHERE, store.getState().language);
    setTimeout(() => location.replace(next), LEAVE_AFTER_MS);
  });
}
