import { createStore, type StoreApi } from 'zustand';
import type { Blunder, Verdict } from '../ai/coach.ts';
import type { State } from '../rules.ts';

export type Help = 'hint' | 'undo';

/** What is known of the position on the board. It is dropped with the next move. */
interface Advice {
  hint: number | 'wanted' | undefined;
  verdicts: Partial<Record<number, Verdict>>;
  review: Blunder | 'wanted' | 'flawless' | undefined;
  /** Help that was asked for once, and spoils the score if it is asked for again. Aiming drops it. */
  confirming: Help | undefined;
}

/** What the screen shows besides the game's own state. None of it is saved. */
export interface ScreenState extends Advice {
  /** The column that the player's disc hangs over. */
  aim: number;
  paused: boolean;
}

/** What the words and marks around the rack are rendered from. */
export interface Scene extends ScreenState {
  state: State;
}

export type ScreenStore = StoreApi<ScreenState>;

export const NO_ADVICE: Advice = { hint: undefined, verdicts: {}, review: undefined, confirming: undefined };

export function createScreenStore(): ScreenStore {
  return createStore<ScreenState>(() => ({ ...NO_ADVICE, aim: 4, paused: false }));
}
