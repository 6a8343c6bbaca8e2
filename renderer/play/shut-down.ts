import type { Kiosk } from '../state/services.ts';
import { words } from './words.ts';

/** The game in play is stored first, and the host finishes its writes before it powers off. */
export function shutDown({ games, link, toast }: Kiosk): void {
  games.quit();
  toast(words('shuttingDown'));
  // Not a request, which would be sent again to a host that has just been restarted.
  link.send({ type: 'shutdown' });
}
