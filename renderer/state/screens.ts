export const SETUP_SCREEN_NAMES = ['wizard', 'inputtest', 'tilt', 'recentre', 'keyboard', 'forget'] as const;
export type SetupScreenName = (typeof SETUP_SCREEN_NAMES)[number];

export const SCREEN_NAMES = [
  'menu',
  'start',
  'playing',
  'paused',
  'gameover',
  'initials',
  'scoreboard',
  'next',
  'podium',
  'tournament',
  'eventsetup',
  'tournamentsetup',
  'language',
  'boxlanguage',
  'saveResults',
  'backup',
  'addedgames',
  'clock',
  'join',
  'phonesetup',
  'attract',
  'dimmed',
  'unlock',
  'operator',
  ...SETUP_SCREEN_NAMES,
] as const;
export type ScreenName = (typeof SCREEN_NAMES)[number];

export function isSetupScreen(screen: ScreenName): screen is SetupScreenName {
  return SETUP_SCREEN_NAMES.some((name) => name === screen);
}

const IN_GAME: readonly ScreenName[] = ['playing', 'paused', 'gameover', 'initials'];

/** From the start of a run until the player has left its last screen. */
export const isInGame = (screen: ScreenName): boolean => IN_GAME.includes(screen);
