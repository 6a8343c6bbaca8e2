// How somebody leaves a window that fills the screen.
import type { KioskOptions } from './types.ts';

/** A Linux computer may be an arcade box, so no key leaves its kiosk. These others are somebody's own. */
const KEYS_THAT_LEAVE: Partial<Record<NodeJS.Platform, string>> = { win32: 'Alt+F4', darwin: 'Command+Q' };

/** Whether the window refuses to close, and comes back if it is closed anyway. */
export function isLocked({ windowed }: Pick<KioskOptions, 'windowed'>): boolean {
  return !windowed && !(process.platform in KEYS_THAT_LEAVE);
}

/** A line for the terminal, before the window covers it. */
export function wayOut({ windowed }: Pick<KioskOptions, 'windowed'>): string | undefined {
  const keys = KEYS_THAT_LEAVE[process.platform];
  return keys && !windowed ? `Tiltbox fills the screen. To leave it, press ${keys}.` : undefined;
}
