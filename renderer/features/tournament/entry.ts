import { words } from './words.ts';

/** The row of the operator's menu. */
export const TOURNAMENT_ENTRY = {
  label: words('title'),
  icon: 'players',
  screen: 'tournamentsetup',
} as const;
