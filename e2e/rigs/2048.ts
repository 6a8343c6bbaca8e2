import type { Locator } from '@playwright/test';
import { type Board, slide } from '../../apps/2048/board.ts';
import { casualMove } from '../../apps/2048/bot.ts';
import { MOVE_EVENTS, type RULES, type State, type Variant } from '../../apps/2048/rules.ts';
import { CANVAS_SIDE, centreOf } from '../../apps/2048/view/tile-art.ts';
import { type Direction, DIRECTIONS } from '../../firmware-protocol/action.ts';
import type { Kiosk } from './kiosk.ts';
import { colourAt } from './pixels.ts';
import { expect } from './test.ts';

type Rules = (typeof RULES)[Variant];

export const SEED = 11;

export const after = (rules: Rules, directions: Direction[]): State =>
  directions.reduce((state, direction) => rules.step(state, MOVE_EVENTS[direction]), rules.start(SEED, {}));

/** The moves of a game, up to the point where `isDone`. */
export function script(
  rules: Rules,
  choose: (board: Board) => Direction | undefined,
  isDone = (state: State): boolean => rules.status(state).over,
): Direction[] {
  const directions: Direction[] = [];
  for (let state = rules.start(SEED, {}); !isDone(state);) {
    const direction = choose(state.board);
    if (!direction) throw new Error('The moves ran out before the script was done.');
    directions.push(direction);
    state = rules.step(state, MOVE_EVENTS[direction]);
  }
  return directions;
}
export const opening = (rules: Rules): Direction[] => script(rules, casualMove, ({ moves }) => moves === 12);
export const wholeGame = (rules: Rules): Direction[] =>
  script(rules, (board) => DIRECTIONS.find((direction) => slide(board, direction).moved));

export const grid = (kiosk: Kiosk): Locator => kiosk.page.locator('.game-layer .tile-grid');
export const movesOf = async (kiosk: Kiosk): Promise<number> =>
  Number(await grid(kiosk).getAttribute('data-moves'));
export const expectBoard = (kiosk: Kiosk, { board }: State): Promise<void> =>
  expect(grid(kiosk)).toHaveAttribute('data-board', board.join(','));
export const expectAiMode = (kiosk: Kiosk, mode: string): Promise<void> =>
  expect(kiosk.page.locator('.tile-screen')).toHaveAttribute('data-ai', mode);

/** The colour near a tile's top right corner, where a red dot would be. */
const cornerOf = (kiosk: Kiosk, cell: number): Promise<string> =>
  colourAt(
    grid(kiosk).locator('canvas'),
    (centreOf(cell % 4) + 7.3) / CANVAS_SIDE,
    (centreOf(Math.floor(cell / 4)) - 7.3) / CANVAS_SIDE,
  );
export const expectCorner = (kiosk: Kiosk, cell: number, colour: string): Promise<void> =>
  expect.poll(() => cornerOf(kiosk, cell)).toBe(colour);

export async function fromPause(kiosk: Kiosk, label: string, value?: string): Promise<void> {
  await kiosk.press('start');
  if (value === undefined) return kiosk.pick(label);
  await kiosk.setRow(label, value);
  await kiosk.press('start');
}
