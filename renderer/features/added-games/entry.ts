import { words } from './words.ts';

/** Its row in the operator's menu. */
export const ADDED_GAMES_ENTRY = { label: words('title'), icon: 'gamepad', screen: 'addedgames' } as const;
