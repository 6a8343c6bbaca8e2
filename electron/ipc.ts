// Everything that passes between the host and the page. The page imports only types from here.
import * as z from 'zod';
import type { Action } from '../firmware-protocol/action.ts';
import type { DeviceStatus, Reading } from './ipc/devices.ts';
import { settingsSchema, type Settings } from './ipc/settings.ts';
import { type Box, wiringSchema } from './ipc/setup.ts';

export const MAX_MESSAGE_BYTES = 1_100_000;

export const gameIdSchema = z.string().regex(/^[a-z0-9]{1,24}$/);
/** `???` until the player has entered some. */
export const initialsSchema = z.string().regex(/^[A-Z0-9?]{3}$/);
const runIdSchema = z.string().regex(/^[\w-]{1,64}$/);

export const replaySchema = z.object({
  version: z.literal(1),
  seed: z.uint32(),
  options: z.record(z.string().max(32), z.string().max(32)),
  events: z.string().max(1_000_000),
});
export type StoredReplay = z.infer<typeof replaySchema>;

export const savedGameSchema = z.object({ runId: runIdSchema, replay: replaySchema });
export type SavedGame = z.infer<typeof savedGameSchema>;

export const scoreEntrySchema = z.object({
  /** The run's id: one run is one entry. */
  id: runIdSchema,
  initials: initialsSchema,
  score: z.int().min(0),
  /** ISO 8601, in UTC. */
  date: z.iso.datetime(),
});
export type ScoreEntry = z.infer<typeof scoreEntrySchema>;

/** By game id, best first. */
export type Scores = Record<string, ScoreEntry[]>;

/** Something the owner should know, shown on screen while it holds. */
export interface Notice {
  id: string;
  text: string;
}

/** What the page mirrors. Sent whole on every connection, then in parts as it changes. */
export interface HostState {
  scores: Scores;
  /** By game id. Only the page changes these, so they come with the snapshot alone. */
  saves: Record<string, SavedGame>;
  /** By game id: the replay of the top entry, where one was kept. */
  records: Record<string, StoredReplay>;
  settings: Settings;
  box: Box;
  devices: DeviceStatus[];
  notices: Notice[];
  /** By tile value: the address of the maker's picture. */
  skins: Record<string, string>;
}

export type HostMessage =
  | { type: 'snapshot'; state: HostState }
  | { type: 'update'; state: Partial<HostState> }
  | { type: 'action'; action: Action }
  /** Only while the page has asked to `watch`. */
  | { type: 'reading'; reading: Reading }
  /** Answers `score`, after the new scores: the entry is on disk, or (`durable` false) only in memory. */
  | { type: 'ack'; ticket: number; durable: boolean }
  /** The page answers `pong`; one that stays silent is frozen. */
  | { type: 'ping' };

const outputSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('text'), lines: z.array(z.string().max(64)).max(8) }),
  z.object({
    kind: z.literal('board'),
    cells: z.string().regex(/^[012]{42}$/),
    winning: z.array(z.int().min(0).max(41)).max(42),
  }),
  z.object({ kind: z.literal('drop'), column: z.int().min(1).max(7) }),
]);

export const pageMessageSchema = z.discriminatedUnion('type', [
  /** Asks for the snapshot. The page's first words on every connection. */
  z.object({ type: z.literal('hello') }),
  /** The menu has drawn. */
  z.object({ type: z.literal('ready') }),
  z.object({ type: z.literal('pong') }),
  /** Adds the run's entry, or raises its score. Initials and replay are kept as they were when left out. */
  z.object({
    type: z.literal('score'),
    ticket: z.int(),
    game: gameIdSchema,
    runId: runIdSchema,
    score: z.int().positive(),
    initials: initialsSchema.optional(),
    /** A replay that is out of bounds is dropped; it never costs the score. */
    replay: replaySchema.optional().catch(undefined),
  }),
  z.object({ type: z.literal('save'), game: gameIdSchema, saved: savedGameSchema.nullable() }),
  z.object({ type: z.literal('settings'), settings: settingsSchema }),
  z.object({ type: z.literal('output'), output: outputSchema }),
  z.object({ type: z.literal('deleteScore'), game: gameIdSchema, id: runIdSchema }),
  /** Every board, unless a game is named. A backup is kept. */
  z.object({ type: z.literal('resetScores'), game: gameIdSchema.optional() }),
  z.object({ type: z.literal('shutdown') }),
  /** Starts or stops `reading` messages, and listening on the pins that have no control yet. */
  z.object({ type: z.literal('watch'), on: z.boolean() }),
  /** What the wizard or recentring learned; null forgets it. */
  z.object({ type: z.literal('wiring'), wiring: wiringSchema.nullable() }),
  /** The outcome of one step of the self-test that `?selftest=` in the page's address asks for. */
  z.object({
    type: z.literal('selftest'),
    step: z.string().max(32),
    ok: z.boolean(),
    detail: z.string().max(500),
  }),
  /** For the log. */
  z.object({ type: z.literal('error'), message: z.string().max(2000) }),
]);
export type PageMessage = z.infer<typeof pageMessageSchema>;

/** One end of the connection: Electron's IPC channel, or a WebSocket. */
export interface Link<Sent, Received> {
  /** Drops the message if the other end is away. */
  send(message: Sent): void;
  subscribe(listener: (message: Received) => void): () => void;
}

/** In Electron the preload exposes this as `window.tiltbox`. */
export type LinkToHost = Link<PageMessage, HostMessage>;
/** What comes from the page is checked before it is believed. */
export type LinkToPage = Link<HostMessage, unknown>;
