// Everything that the page can ask for. The host answers a change once it is stored or refused.
import * as z from 'zod';
import type { Text } from '../../apps/kit/text.ts';
import { clockRequestSchema, type ClockState } from './clock.ts';
import { type EventAnswer, eventRequestSchema, tournamentRequestSchema } from './event-requests.ts';
import { type GameAnswer, gameRequestSchema, gameStorageRequestSchema } from './game-requests.ts';
import {
  gameIdSchema,
  initialsSchema,
  pictureSchema,
  replaySchema,
  replayTailSchema,
  runIdSchema,
  type RunRank,
  savedGameSchema,
  type ScoreEntry,
  type Removal,
  type StoredReplay,
  ticketed,
} from './scores.ts';
import { phoneOrderSchema } from './phones.ts';
import { settingsPatchSchema } from './settings.ts';
import { wiringPatchSchema, wiringSchema } from './setup.ts';
import { type StickAnswer, stickRequestSchema } from './stick.ts';

const aboutGame = ticketed.extend({ game: gameIdSchema });
/** With an event's id a request is about that event's boards, and otherwise about the everyday ones. */
const aboutBoards = ticketed.extend({ event: runIdSchema.optional() });
const aboutBoard = aboutBoards.extend({ game: gameIdSchema });
const aboutRun = aboutBoard.extend({
  runId: runIdSchema,
  /** For a tournament's entrant, who has one of the event's numbers already. */
  number: z.int().min(1).optional(),
  /** A replay that is out of bounds is dropped; it never costs the score. */
  replay: replaySchema.optional().catch(undefined),
});

/** The requests that storage answers by itself. */
export const storageRequestSchema = z.discriminatedUnion('type', [
  /** Adds the run's entry, or raises its score. Initials and replay are kept as they were when left out. */
  aboutRun.extend({
    type: z.literal('score'),
    /** 0 makes no entry. */
    score: z.int().min(0),
    initials: initialsSchema.optional(),
    /** Signs with a picture. Unless they are given too, the result's number becomes its initials. */
    picture: pictureSchema.optional(),
    /** The run has ended, so its saved game goes. */
    over: z.boolean().optional(),
  }),
  /** A run in progress: its score so far, and its replay, whole the first time and then as a tail. */
  aboutRun.extend({
    type: z.literal('progress'),
    score: z.int().positive().optional(),
    tail: replayTailSchema.optional().catch(undefined),
    /** Whether the replay is the game's saved game, rather than only the ghost of a top score. */
    resumable: z.boolean(),
  }),
  /** Replaces or clears a game's saved game. */
  aboutGame.extend({ type: z.literal('save'), saved: savedGameSchema.nullable() }),
  aboutBoard.extend({ type: z.literal('deleteScore'), id: runIdSchema }),
  /** Every board, unless a game is named. */
  aboutBoards.extend({ type: z.literal('resetScores'), game: gameIdSchema.optional() }),
  /** Puts back what a deletion or a reset removed. */
  aboutBoards.extend({ type: z.literal('undoRemoval'), id: runIdSchema }),
  /** Lists what can be undone. */
  aboutBoards.extend({ type: z.literal('removals') }),
  /** Some entries of a whole board. The best is at 0. */
  aboutBoard.extend({
    type: z.literal('scorePage'),
    from: z.int().min(0),
    count: z.int().min(1).max(500),
    /** Only today's entries. */
    today: z.boolean().optional(),
    /** Gives a page that holds this entry instead, if there is one. */
    around: runIdSchema.optional(),
  }),
  /** A replay under a key of the game's own, such as a level's ghost. */
  aboutGame.extend({ type: z.literal('storeReplay'), key: z.string(), replay: replaySchema }),
  aboutGame.extend({ type: z.literal('loadReplay'), key: z.string() }),
  /** Settings that are left out stay as they are. */
  ticketed.extend({ type: z.literal('settings'), settings: settingsPatchSchema }),
  aboutGame.extend({ type: z.literal('preference'), key: z.string(), value: z.string() }),
  ...eventRequestSchema.options,
  ...tournamentRequestSchema.options,
  ...gameStorageRequestSchema.options,
]);
export type StorageRequest = z.infer<typeof storageRequestSchema>;

export const requestSchema = z.discriminatedUnion('type', [
  ...storageRequestSchema.options,
  /** What the wizard or recentring learned. What is left out stays as it is. */
  ticketed.extend({ type: z.literal('patchWiring'), patch: wiringPatchSchema }),
  /** Replaces all that was learned; null forgets it. */
  ticketed.extend({ type: z.literal('wiring'), wiring: wiringSchema.nullable() }),
  ticketed.extend({ type: z.literal('phoneOrder'), order: phoneOrderSchema }),
  ticketed.extend({ type: z.literal('shutdown') }),
  ...stickRequestSchema.options,
  ...gameRequestSchema.options,
  ...clockRequestSchema.options,
]);
export type Request = z.infer<typeof requestSchema>;
export type RequestOf<Type extends Request['type']> = Extract<Request, { type: Type }>;

const STORAGE_TYPES = new Set<string>(storageRequestSchema.options.map(({ shape }) => shape.type.value));

export function isStorageRequest(message: { type: string }): message is StorageRequest {
  return STORAGE_TYPES.has(message.type);
}

export interface Answer extends EventAnswer, GameAnswer, StickAnswer {
  /** True once the change is on disk. False if it is only in memory, or was refused. */
  durable: boolean;
  /** Why nothing was changed. */
  refusal?: Text;
  /** For `score`, when the run is on its board. */
  rank?: RunRank;
  /** For `score` in an event: the number that the result can be found by. */
  number?: number;
  /** For `score`, `progress` and `save`: the run was deleted or reset, and nothing more of it is stored. */
  runRemoved?: boolean;
  /** For `progress`: the tail does not fit what the host has, so the replay must be sent whole. */
  needsWholeReplay?: boolean;
  /** For `removals`: the latest first. */
  removals?: Removal[];
  /** For `scorePage`. */
  page?: { from: number; entries: ScoreEntry[]; total: number };
  /** For `clock`, `setTime` and `setZone`. */
  clock?: ClockState;
  /** For `loadReplay`, when there is one. */
  replay?: StoredReplay;
}
