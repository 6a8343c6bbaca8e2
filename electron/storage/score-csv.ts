import { stringify } from 'csv-stringify/sync';
import type { Scores } from '../ipc/scores.ts';

export const CSV_COLUMNS = ['game', 'initials', 'score', 'date'] as const;

/** No cell can be a formula: the stored schema allows none to start with `=`, `+`, `-` or `@`. */
export function scoresToCsv(scores: Scores): string {
  const rows = Object.entries(scores).flatMap(([game, board]) =>
    board.map(({ initials, score, date }) => [game, initials, score, date]),
  );
  return stringify([CSV_COLUMNS, ...rows], { escape_formulas: true });
}
