// The part of the boards that the page keeps a copy of.
import { isDeepStrictEqual } from 'node:util';
import { createMask } from '../ipc/blocklist.ts';
import type { HostMessage } from '../ipc/messages.ts';
import type { ScoreEntry, Scores, ShownEntry } from '../ipc/scores.ts';
import { boardOf, type RunScore } from './boards.ts';
import type { Day } from './today.ts';

const SHOWN_PER_GAME = 100;
const SHOWN_OF_TODAY = 10;

export interface ShownScores {
  get(): Scores;
  /** Gives the message that brings a page up to date, if it needs one. */
  update(
    boards: Scores,
    blocklist: readonly string[],
    today: Day,
    progressOf?: RunScore,
  ): HostMessage | undefined;
}

function shownPart(board: ScoreEntry[], today: Day): ShownEntry[] {
  const todays = new Set(board.filter(today.includes).slice(0, SHOWN_OF_TODAY));
  const shown = board.filter((entry, index) => index < SHOWN_PER_GAME || todays.has(entry));
  return today.isByCalendar ? shown : shown.map((entry) => ({ ...entry, isToday: today.includes(entry) }));
}

export function createShownScores(): ShownScores {
  let shown: Scores = {};
  let source: Scores = {};
  let conditions = '';

  return {
    get: () => shown,
    update(boards, blocklist, today, progressOf) {
      const latestConditions = [today.key, ...blocklist].join();
      const isAllStale = latestConditions !== conditions;
      if (boards === source && !isAllStale) return undefined;
      const mask = createMask(blocklist);
      const before = shown;
      shown = Object.fromEntries(
        Object.entries(boards).map(([game, board]) => [
          game,
          isAllStale || board !== boardOf(source, game)
            ? shownPart(board, today).map(mask)
            : boardOf(before, game),
        ]),
      );
      [source, conditions] = [boards, latestConditions];
      if (isDeepStrictEqual(shown, before)) return undefined;
      if (progressOf && !isAllStale) {
        const board = boardOf(shown, progressOf.game);
        const index = board.findIndex(({ id }) => id === progressOf.id);
        const entry = board[index];
        if (entry) return { type: 'entry', game: progressOf.game, index, entry };
      }
      return { type: 'update', state: { scores: shown } };
    },
  };
}
