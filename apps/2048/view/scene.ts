import type { StoreApi } from 'zustand';
import type { Advice, Method } from '../ai/advice.ts';
import type { Board } from '../board.ts';
import type { Mode } from './helper.ts';

/** All that the screen shows besides the tiles. Each part of it renders only for the fields that it reads. */
export interface Scene {
  score: number;
  helpedAt: number | null;
  mode: Mode;
  method: Method;
  advice: Advice | undefined;
  /** The sticker over the score. */
  heading: string;
  /** Asks the player to confirm something. */
  question: string | undefined;
  /** The board whose next tiles are shown, if they are. */
  previewed: Board | undefined;
}

export type SceneStore = StoreApi<Scene>;
