// The part of the boards that the page keeps a copy of.
import { isDeepStrictEqual } from 'node:util';
import { createMask } from '../ipc/blocklist.ts';
import type { HostMessage } from '../ipc/messages.ts';
import type { ScoreEntry, Scores } from '../ipc/scores.ts';
import { boardOf, isOnDayOf, type RunScore } from './boards.ts';

const SHOWN_PER_GAME = 100;
const SHOWN_OF_TODAY = 10;

export interface ShownScores {
  get(): Scores;
  /** Gives the message that brings a page up to date, if it needs one. */
  update(
    boards: Scores,
    blocklist: readonly string[],
    now: Date,
    progressOf?: RunScore,
  ): HostMessage | undefined;
}

function shownPart(board: ScoreEntry[], now: Date): ScoreEntry[] {
  const todays = new Set(board.filter(isOnDayOf(now)).slice(0, SHOWN_OF_TODAY));
  return board.filter((entry, index) => index < SHOWN_PER_GAME || todays.has(entry));
}

export function createShownScores(): ShownScores {
  let shown: Scores = {};
  let source: Scores = {};
  let conditions = '';

  return {
    get: () => shown,
    update(boards, blocklist, now, progressOf) {
      const latestConditions = [now.toDateString(), ...blocklist].join();
      const isAllStale = latestConditions !== conditions;
      if (boards === source && !isAllStale) return undefined;
      const mask = createMask(blocklist);
      const before = shown;
      shown = Object.fromEntries(
        Object.entries(boards).map(([game, board]) => [
          game,
          isAllStale || board !== boardOf(source, game)
            ? shownPart(board, now).map(mask)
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
