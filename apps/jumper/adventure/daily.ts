import type { Options } from '../../kit/game.ts';

export const isDaily = (options: Options): boolean => options.course === 'daily';

/** The date as a number, such as 20270131, so that every box has the same course on the same day. */
export const seedOfDay = (year: number, month: number, day: number): number =>
  year * 10_000 + month * 100 + day;
