// Everything that passes between the host and the page. The page imports only types from here.
import * as z from 'zod';
import type { Asset } from '../../apps/kit/assets.ts';
import type { Text } from '../../apps/kit/text.ts';
import type { Action, PlayerNumber } from '../../firmware-protocol/action.ts';
import type { DeviceStatus, Reading } from './devices.ts';
import type { DroppedGames } from './dropped-games.ts';
import type { EventRecord } from './event.ts';
import type { Finding } from './game-check.ts';
import type { Outputs } from './outputs.ts';
import { phoneNewsSchema, type PhonesState } from './phones.ts';
import { type Answer, requestSchema } from './requests.ts';
import type { SavedGame, ShownEntry, StoredReplay } from './scores.ts';
import type { Settings } from './settings.ts';
import type { Box } from './setup.ts';
import type { Tournament } from './tournament.ts';

export { MAX_MESSAGE_BYTES } from './limits.ts';

/** Something the owner should know, shown on screen while it holds. */
export interface Notice {
  id: string;
  /** What the page draws. */
  words: Text;
  /** The same in English, for logs and scripts. */
  text: string;
}

/** What the page keeps a copy of. Sent whole on every connection, then in parts as it changes. */
export interface HostState {
  /** By game id, best first. While an event runs, these boards and the records are the event's. */
  scores: Record<string, ShownEntry[]>;
  /** By game id. The page keeps its own up to date, so they are sent again only when the host changes them. */
  saves: Record<string, SavedGame>;
  /** By game id: the replay of the top entry, where one was kept. */
  records: Record<string, StoredReplay>;
  settings: Settings;
  /** The event that is running. */
  event: EventRecord | null;
  /** The tournament that is open. */
  tournament: Tournament | null;
  /** The tag of the box's own language: the config file's, or else the settings'. */
  language: string;
  /** Whether the config file names it. */
  isLanguageFixed: boolean;
  box: Box;
  devices: DeviceStatus[];
  outputs: Outputs;
  /** Null while phones are switched off. */
  phones: PhonesState | null;
  notices: Notice[];
  dropped: DroppedGames;
  /** Only under `tiltbox game dev`: what is wrong with its game. */
  gameCheck?: Finding[];
  /** The files in each game's asset folder, by the folder's name. */
  assets: Record<string, Asset[]>;
  /** The released form of `assets.skins`: the address of each tile value's picture. */
  skins: Record<string, string>;
}

export type HostMessage =
  | { type: 'snapshot'; state: HostState }
  | { type: 'update'; state: Partial<HostState> }
  /** A run in progress now stands at this index of its board. It spares sending every board again. */
  | { type: 'entry'; game: string; index: number; entry: ShownEntry }
  /** With no `source` it is from the box's own controls. */
  | { type: 'action'; action: Action; source?: 'phone' }
  /** Typed on that player's phone. */
  | { type: 'initials'; player: PlayerNumber; initials: string }
  /** Only while the page has asked to `watch`. */
  | { type: 'reading'; reading: Reading }
  /** Answers a request, after the update that shows its effect. */
  | ({ type: 'ack'; ticket: number } & Answer)
  /** Another page has the box now. This one hears no more, but its last requests are still answered. */
  | { type: 'replaced' }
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
  ...requestSchema.options,
  /**
   * Asks for the snapshot. The page's first words on every connection. Only one page plays: a `new` one
   * takes over, and one that is `back` after a lost connection gives way. A script leaves `page` out.
   */
  z.object({ type: z.literal('hello'), page: z.enum(['new', 'back']).optional() }),
  /** The menu has drawn. */
  z.object({ type: z.literal('ready') }),
  /** `stalled` says that a frame asked for at an earlier ping has still not been shown. */
  z.object({ type: z.literal('pong'), stalled: z.boolean().optional() }),
  /** What the page draws with, for `doctor`. */
  z.object({ type: z.literal('gpu'), name: z.string().max(500) }),
  z.object({ type: z.literal('output'), output: outputSchema }),
  z.object({ type: z.literal('phoneNews'), news: phoneNewsSchema }),
  /** Starts or stops `reading` messages, and listening on the pins that have no control yet. */
  z.object({ type: z.literal('watch'), on: z.boolean() }),
  /** While on, each sensor's pose at that moment counts as level. Nothing is stored. */
  z.object({ type: z.literal('level'), on: z.boolean() }),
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
