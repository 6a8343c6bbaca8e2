import type { StoreApi } from 'zustand';
import type { Text } from '../../kit/text.ts';
import type { Advice, Method } from '../ai/advice.ts';
import type { Board } from '../board.ts';
import type { AiMode } from './ai-player.ts';

/** All that the screen shows besides the tiles. Each component renders only for the fields that it reads. */
export interface ViewState {
  score: number;
  /** The score when the player first had help, which is then the one that counts. */
  helpedAt: number | null;
  isOver: boolean;
  mode: AiMode;
  speed: Text;
  method: Method;
  advice: Advice | undefined;
  /** True while undo waits for its second press. */
  confirmsUndo: boolean;
  /** Goes up whenever the slide buttons should bounce, to show how the game is played. */
  nudges: number;
  /** True while the picture of P2048's rule covers the tiles. */
  showsRule: boolean;
  /** The board whose next tiles are shown, if they are. */
  previewed: Board | undefined;
}

export type ViewStore = StoreApi<ViewState>;
