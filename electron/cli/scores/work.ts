// What the `scores` commands do. Each returns what to print.
import { GAMES } from '../../../apps/index.ts';
import { messageOf } from '../../system/errors.ts';
import { boardOf, clearBoards, countEntries, KEPT_PER_GAME } from '../../storage/boards.ts';
import { scoresFile } from '../../storage/files.ts';
import { scoresToCsv } from '../../storage/score-csv.ts';
import { backUpScores, changeScores } from '../../storage/score-file.ts';
import { readStored } from '../../storage/stored-file.ts';
import { causeOf, collectBytes, decodeText, readTextFile } from '../../system/text-file.ts';
import type { Scores } from '../../ipc/scores.ts';
import type { DateOrder } from './date-order.ts';
import { mergeRows } from './merge.ts';
import { readScoreRows, type ScoreRow } from './rows.ts';

const MAX_CSV_BYTES = 8 * 1024 * 1024;
const LOCK_PATIENCE_MS = 30_000;
const NAMED_LINES = 10;

const warn = (text: string): void => console.error(`tiltbox: ${text}`);
const counted = (count: number): string => `${count} ${count === 1 ? 'score' : 'scores'}`;
const shellWord = (text: string): string =>
  /^[\w./-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;

function change(folder: string, edit: (scores: Scores) => Scores | Promise<Scores>): Promise<Scores> {
  const place = { folder, file: scoresFile(folder), patienceMs: LOCK_PATIENCE_MS, onRepair: warn };
  return changeScores(place, edit).catch((error: unknown) => {
    throw new Error(`Cannot change the scores in ${folder}: ${causeOf(error)}.`);
  });
}

/** Every game's board, in the menu's order. Needs no lock and no right to write, unless there is damage to mend. */
async function readBoards(folder: string): Promise<Scores> {
  const found = await readStored(scoresFile(folder)).catch((error: unknown) => {
    throw new Error(`Cannot read the scores in ${folder}: ${causeOf(error)}.`);
  });
  let scores = found.data;
  try {
    if (found.needsRepair) scores = await change(folder, (same) => same);
  } catch (error) {
    if (!scores) throw new Error(`The scores are unreadable. ${messageOf(error)}`, { cause: error });
    warn(`One copy of the scores needs mending. ${messageOf(error)}`);
  }
  return { ...Object.fromEntries(GAMES.map(({ id }) => [id, []])), ...scores };
}

function toJson(scores: Scores): string {
  return JSON.stringify(scores, (key, value: unknown) =>
    key === 'id' && typeof value === 'string' ? undefined : value,
  );
}

function toText(scores: Scores): string {
  // Swedish dates read like ISO's.
  const localTime = new Intl.DateTimeFormat('sv', { dateStyle: 'short', timeStyle: 'short' });
  const boards = Object.entries(scores).map(([game, board]) => {
    const lines = board.map(
      ({ initials, score, date }, at) =>
        `${String(at + 1).padStart(4)}  ${initials} ${String(score).padStart(9)}  ${localTime.format(new Date(date))}`,
    );
    return [game, ...(lines.length > 0 ? lines : ['      no scores yet'])].join('\n');
  });
  return boards.join('\n\n');
}

async function readInput(): Promise<string> {
  return decodeText(
    await collectBytes(process.stdin, MAX_CSV_BYTES).catch((error: unknown) => {
      throw new Error(`Cannot read the input: ${causeOf(error)}.`);
    }),
  );
}

async function readRows(file: string, dateOrder?: DateOrder): Promise<ScoreRow[]> {
  const text = await (file === '-' ? readInput() : readTextFile(file, MAX_CSV_BYTES));
  try {
    return readScoreRows(text, dateOrder);
  } catch (error) {
    throw new Error(`Nothing was imported from ${file}: ${messageOf(error)}`, { cause: error });
  }
}

export async function list(folder: string, asJson: boolean): Promise<string> {
  return (asJson ? toJson : toText)(await readBoards(folder));
}

export async function exportCsv(folder: string): Promise<string> {
  return scoresToCsv(await readBoards(folder));
}

export async function importCsv(folder: string, file: string, dateOrder?: DateOrder): Promise<string> {
  const rows = await readRows(file, dateOrder);
  const report: string[] = [];
  await change(folder, async (stored) => {
    const { scores, added, duplicates, tooLow, pushedOff } = mergeRows(stored, rows, new Date());
    report.push(`Imported ${counted(added)}${duplicates > 0 ? `; ${duplicates} already there` : ''}.`);
    if (added > 0 && rows.some((row) => row.moment !== row.momentIfUtc)) {
      report.push(
        `Dates with no zone were read as ${new Intl.DateTimeFormat().resolvedOptions().timeZone} time.`,
      );
    }
    if (tooLow.length > 0) {
      const lines = tooLow.slice(0, NAMED_LINES).join(', ') + (tooLow.length > NAMED_LINES ? ', ...' : '');
      report.push(`Left out ${counted(tooLow.length)} below a game's best ${KEPT_PER_GAME}: line ${lines}`);
    }
    if (pushedOff > 0) {
      const backup = await backUpScores(folder, stored, new Date());
      report.push(`Pushed ${counted(pushedOff)} off a full board. The boards as they were: ${backup}`);
    }
    return scores;
  });
  return report.join('\n');
}

export async function reset(folder: string, game?: string): Promise<string> {
  let report = 'There are no scores to reset.';
  await change(folder, async (stored) => {
    const count = game === undefined ? countEntries(stored) : boardOf(stored, game).length;
    if (count === 0) return stored;
    const backup = await backUpScores(folder, stored, new Date());
    report = [
      `Cleared ${counted(count)}. The backup is ${backup}`,
      `To restore it: tiltbox scores import ${shellWord(backup)} --data ${shellWord(folder)}`,
    ].join('\n');
    return clearBoards(stored, game);
  });
  return report;
}
