import type { Browser } from '@playwright/test';
import { GAME_IDS } from '../scenes.ts';
import type { KioskOptions } from '../kiosk.ts';
import type { Monkey } from './monkey.ts';
import { placeName } from './watch.ts';

/** One way of using the box. Each phase has a fresh box of its own. */
export interface Phase {
  /** What it must reach: screens, screens in a game, and what `lap` notes. */
  goals: readonly string[];
  options?: KioskOptions;
  /** Goes everywhere once. It is repeated until the phase has made its share of the inputs. */
  lap(monkey: Monkey, browser: Browser): Promise<void>;
}

export const inEveryGame = (screen: string, gameIds = GAME_IDS): string[] =>
  gameIds.map((id) => placeName(screen, id));
