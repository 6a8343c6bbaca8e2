// The rows that people add under a table, and which hold nobody's score.
import { plainName } from './cells.ts';
import type { GameNames } from './games.ts';
import type { TableRow } from './table.ts';

const LABEL =
  /^((grand|sub)?tota(l|ls|le|al)|sum|summe|somme|suma|gesamt(summe|ergebnis)?|average|avg|mean|median|count|(max|min)(imum)?)(of)?(score|points)?s?$/;
/** A pivot table's label for one game's sum. */
const GAME_TOTAL = /\stotal:?$/i;

/** `sumAbove` is the sum of the scores above the row, once there are two. */
export function isSummary(row: TableRow, games: GameNames, sumAbove: number | undefined): boolean {
  const { game, initials, score, date, cells } = row;
  if (game !== '' && games.find(game)) return /^(sub)?total$/.test(plainName(initials));
  if (GAME_TOTAL.test(game)) return true;
  // MAX and SUM are initials too.
  const mayBeInitials = games.chosen !== undefined && /^\w{0,3}$/.test(initials);
  const first = cells.find(Boolean) ?? '';
  if (LABEL.test(plainName(first)) && !(mayBeInitials && first === initials)) return true;
  // A note has one cell. So has a sum with no label, which only its value tells from an unsigned score.
  const isAlone = cells.filter(Boolean).length === 1;
  if (!mayBeInitials || score === '') return isAlone;
  return date === '' && /^(sum)?$/i.test(initials) && Number(score.replace(/\D/g, '')) === sumAbove;
}
