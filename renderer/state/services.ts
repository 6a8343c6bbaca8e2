import type { Sound } from '../../apps/kit/sound.ts';
import type { Text } from '../../apps/kit/text.ts';
import type { LinkToHost } from '../../electron/ipc/messages.ts';
import type { Answer } from '../../electron/ipc/requests.ts';
import type { Settings } from '../../electron/ipc/settings.ts';
import type { Input } from '../platform/input/input.ts';
import type { Loop } from '../platform/loop.ts';
import type { SendRequest } from '../platform/requests.ts';
import type { ScreenName } from './screens.ts';
import type { KioskStore } from './store.ts';

/** The page's working parts, which screens reach through `useKiosk()`. */
export interface Services {
  store: KioskStore;
  /** For messages that change nothing stored. Every change goes through `request`. */
  link: LinkToHost;
  request: SendRequest;
  input: Input;
  loop: Loop;
  sound(sound: Sound): void;
  go(screen: ScreenName): void;
  toast(text: Text): void;
  /** Shows the change at once, and resolves when the host has answered. */
  changeSettings(change: Partial<Settings>): Promise<Answer>;
}

/** Starts and ends the game in focus. */
export interface Games {
  /** Goes to its start screen, or straight in if there is nothing to choose. */
  open(): void;
  /** A fresh game, with the options last picked. */
  start(): void;
  /** A fresh game, with the options of the one in play. */
  restart(): void;
  resume(): void;
  pause(): void;
  /** Banks and saves the game in play, if there is one, and leaves it. */
  quit(to?: ScreenName): void;
  /** Steps its difficulty, if it has one, and shows that on its start screen. */
  stepDifficulty(): void;
  /** Logs the error, says sorry and goes to the menu. */
  abort(error: unknown): void;
  /** `abort` if a game is in play; otherwise only logs. */
  fail(error: unknown): void;
}

export interface Kiosk extends Services {
  games: Games;
}
