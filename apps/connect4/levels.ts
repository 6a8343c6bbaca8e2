/** In rising order. A level's index is what a win against it scores, in thousands. */
export const LEVELS = ['0', '1', '2', '3', '4', '5', 'perfect'] as const;

export type Level = (typeof LEVELS)[number];

export const DEFAULT_LEVEL: Level = '2';

export function asLevel(text: string | undefined): Level | undefined {
  return LEVELS.find((level) => level === text);
}

export function levelName(level: Level): string {
  return level === 'perfect' ? 'Perfect' : `Level ${level}`;
}

/** Where the word "Level" stands before it already. */
export function levelLabel(level: Level): string {
  return levelName(level).replace('Level ', '');
}
