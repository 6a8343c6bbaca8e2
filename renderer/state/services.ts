import type { Hum, Sound, SoundOptions, Voice } from '../../apps/kit/sound.ts';
import type { Text } from '../../apps/kit/text.ts';
import type { LinkToHost } from '../../electron/ipc/messages.ts';
import type { Answer } from '../../electron/ipc/requests.ts';
import type { Settings } from '../../electron/ipc/settings.ts';
import type { Input } from '../platform/input/input.ts';
import type { Loop } from '../platform/loop.ts';
import type { SendRequest } from '../platform/requests.ts';
import type { ScreenName } from './screens.ts';
import type { KioskStore } from './store.ts';
import type { LaunchRequest, RunResult } from './session.ts';

/** The page's working parts, which screens reach through `useKiosk()`. */
export interface Services {
  store: KioskStore;
  /** For messages that change nothing stored. Every change goes through `request`. */
  link: LinkToHost;
  request: SendRequest;
  input: Input;
  loop: Loop;
  sound(sound: Sound, options?: SoundOptions): void;
  hum(voice: Voice): Hum;
  go(screen: ScreenName): void;
  toast(text: Text): void;
  /** Shows the change at once, and resolves when the host has answered. */
  changeSettings(change: Partial<Settings>): Promise<Answer>;
  /** The same for one of a game's preferences. */
  changePreference(game: string, key: string, value: string): Promise<Answer>;
}

/** Starts and ends games. */
export interface Games {
  /** Runs a game in place of the one in play. Resolves with its result once the player has left it. */
  launch(request: LaunchRequest): Promise<RunResult>;
  /** Goes to the start screen of the game in focus, or straight in if there is nothing to choose. */
  open(): void;
  /** Starts the game in focus afresh, with the options last picked. */
  start(): void;
  /** Starts the game in play afresh. */
  restart(): void;
  /** Carries on the saved game of the game in focus. */
  resume(): void;
  pause(): void;
  /** Stores the game in play, if there is one, and leaves it. */
  quit(to?: ScreenName): void;
  /** Steps the difficulty of the game in focus, if it has one, and shows that on its start screen. */
  stepDifficulty(): void;
  /** Logs the error, says sorry and goes to the menu. */
  abort(error: unknown): void;
  /** `abort` if a game is in play; otherwise only logs. */
  fail(error: unknown): void;
}

export interface Kiosk extends Services {
  games: Games;
}
