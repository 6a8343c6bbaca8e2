// What the `scores` commands do. Each returns what to print.
import { GAMES } from '../../../apps/index.ts';
import { say } from '../../../apps/kit/say.ts';
import { messageOf } from '../../system/errors.ts';
import { backUpScores, deleteGhosts, storeRemoved } from '../../storage/backups.ts';
import { boardOf, countEntries, KEPT_PER_GAME } from '../../storage/boards.ts';
import { changeScores, findLiveRuns, type ScoreChange } from '../../storage/change-scores.ts';
import { scoresToCsv } from '../../storage/score-csv.ts';
import { readScoreFiles } from '../../storage/score-files.ts';
import { planReset, type ScoreState, withRemoval } from '../../storage/score-state.ts';
import { causeOf, collectBytes, decodeText, readTextFile } from '../../system/text-file.ts';
import type { Scores } from '../../ipc/scores.ts';
import { counted, warn } from '../messages.ts';
import type { DateOrder } from './date-order.ts';
import { otherGameIds } from './games.ts';
import { mergeRows } from './merge.ts';
import { namedLines, type ReadOptions, readScoreRows, type ScoreRow } from './rows.ts';

export { findEventFolder, pointOutEvent } from './events.ts';

const MAX_CSV_BYTES = 16 * 1024 * 1024;

const shellWord = (text: string): string =>
  /^[\w./-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;

function change(folder: string, edit: ScoreChange): Promise<ScoreState> {
  return changeScores(folder, edit, (text) => warn(say(text))).catch((error: unknown) => {
    throw new Error(`Cannot change the scores in ${folder}: ${causeOf(error)}.`);
  });
}

/** Every game's board. Needs no lock and no right to write, unless there is damage to mend. */
async function readBoards(folder: string): Promise<Scores> {
  const { state, files } = await readScoreFiles(folder).catch((error: unknown) => {
    throw new Error(`Cannot read the scores in ${folder}: ${causeOf(error)}.`);
  });
  let scores = state.boards;
  try {
    if (files.needsRepair) scores = (await change(folder, (same) => same)).boards;
  } catch (error) {
    if (files.damage.some(({ paths, lost }) => lost && paths.length > 0))
      throw new Error(`The scores are unreadable. ${messageOf(error)}`, { cause: error });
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
  // An object would put `2048` first, as it does any key that is a number.
  const inMenuOrder = new Set([...GAMES.map(({ id }) => id), ...Object.keys(scores)]);
  const boards = [...inMenuOrder].map((game) => {
    const lines = boardOf(scores, game).map(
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

async function readRows(
  file: string,
  dateOrder: DateOrder | undefined,
  options: ReadOptions,
): Promise<ScoreRow[]> {
  const text = await (file === '-' ? readInput() : readTextFile(file, MAX_CSV_BYTES));
  try {
    return readScoreRows(text, dateOrder, options);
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

export async function importCsv(
  folder: string,
  file: string,
  dateOrder?: DateOrder,
  games: Pick<ReadOptions, 'game' | 'anyGame'> = {},
): Promise<string> {
  const notes: string[] = [];
  const otherIds = await otherGameIds(folder);
  const rows = await readRows(file, dateOrder, { ...games, otherIds, note: (text) => notes.push(text) });
  const report: string[] = [];
  await change(folder, async (stored) => {
    const { scores, added, duplicates, tooLow, pushedOff } = mergeRows(stored.boards, rows, new Date());
    report.push(
      `Imported ${counted(added, 'score')}${duplicates > 0 ? `; ${duplicates} already there` : ''}.`,
    );
    if (added > 0 && rows.some((row) => row.moment !== row.momentIfUtc)) {
      report.push(
        `Dates with no zone were read as ${new Intl.DateTimeFormat().resolvedOptions().timeZone} time.`,
      );
    }
    const undated = rows.filter(({ isUndated }) => isUndated).map(({ line }) => line);
    if (added > 0 && undated.length > 0)
      report.push(`Rows with no date count as today's: ${namedLines(undated)}.`);
    if (tooLow.length > 0)
      report.push(
        `Left out ${counted(tooLow.length, 'score')} below a game's best ${KEPT_PER_GAME}: ${namedLines(tooLow)}.`,
      );
    if (countEntries(pushedOff) > 0) {
      const backup = await backUpScores(folder, pushedOff, new Date());
      report.push(
        `Pushed ${counted(countEntries(pushedOff), 'score')} off a full board. The backup is ${backup}`,
      );
    }
    return scores === stored.boards ? stored : { ...stored, boards: scores };
  });
  return [...report, ...notes].join('\n');
}

export async function reset(folder: string, game?: string): Promise<string> {
  let report = 'There are no scores to reset.';
  await change(folder, async (stored, files) => {
    const known = new Set([...GAMES.map(({ id }) => id), ...Object.keys(stored.boards)]);
    if (game !== undefined && !known.has(game)) {
      throw new Error(`there is no game ${JSON.stringify(game)}; choose from ${[...known].join(', ')}`);
    }
    const removed = planReset(stored, game);
    if (!removed) return deleteGhosts(folder, game).then(() => stored);
    const backup = await storeRemoved(folder, removed, new Date());
    report = [
      `Cleared ${counted(removed.removal.count, 'score')}. The backup is ${backup}`,
      `To restore it: tiltbox scores import ${shellWord(backup)} --data ${shellWord(folder)}`,
    ].join('\n');
    return withRemoval(stored, removed, await findLiveRuns(files));
  });
  return report;
}
