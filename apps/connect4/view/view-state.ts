import { createStore, type StoreApi } from 'zustand';
import type { Blunder, Rating } from '../ai/coach.ts';
import type { State } from '../rules.ts';

export type Help = 'hint' | 'undo';

/** The computer's disc was not seen; a person's may have been missed; or wrong colours are being put right. */
export type BoardPromptName = 'unseenRed' | 'reminder' | 'fixing';

/** What is known of the position on the board. It is dropped with the next move. */
interface Advice {
  hint: number | 'wanted' | undefined;
  ratings: Partial<Record<number, Rating>>;
  review: Blunder | 'wanted' | 'flawless' | undefined;
  /** True once a player has tried to undo the other player's move. */
  undoRefused: boolean;
}

/** What the screen shows besides the game's own state. None of it is saved. */
export interface ScreenState extends Advice {
  /** The column that the player's disc hangs over. */
  aim: number;
  paused: boolean;
  /** True once a physical board has sensed a disc in this game. */
  hasSensors: boolean;
  boardPrompt: BoardPromptName | undefined;
  /** Help that waits for a second press, because it would cost the score. */
  confirming: Help | undefined;
}

/** What the words and marks around the rack are rendered from. */
export interface ViewState extends ScreenState {
  state: State;
}

export type ScreenStore = StoreApi<ScreenState>;

export const NO_ADVICE: Advice = { hint: undefined, ratings: {}, review: undefined, undoRefused: false };

export function createScreenStore(): ScreenStore {
  return createStore<ScreenState>(() => ({
    ...NO_ADVICE,
    aim: 4,
    paused: false,
    confirming: undefined,
    hasSensors: false,
    boardPrompt: undefined,
  }));
}
