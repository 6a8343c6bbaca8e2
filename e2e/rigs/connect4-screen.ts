import type { Locator } from '@playwright/test';
import type { Kiosk } from './kiosk.ts';
import { expect } from './test.ts';

export const board = (kiosk: Kiosk): Locator => kiosk.page.locator('.game-layer .c4-board');
export const positionOf = (kiosk: Kiosk): Promise<string | null> =>
  board(kiosk).getAttribute('data-position');
export const expectPosition = (kiosk: Kiosk, position: string | RegExp): Promise<void> =>
  expect(board(kiosk)).toHaveAttribute('data-position', position);
export const dropDiscs = (kiosk: Kiosk, moves: string): void =>
  kiosk.send(...[...moves].map((column) => `COL ${column}`));

/** Continues a game that a power cut interrupted after these moves. */
export async function resumeAt(kiosk: Kiosk, moves: string, options: Record<string, string>): Promise<void> {
  const replay = { version: 1, seed: 1, options, events: [...moves].join(' ') } as const;
  await kiosk.tell({ type: 'save', game: 'connect4', saved: { runId: 'interrupted', replay } });
  await kiosk.waitUntilStored('interrupted');
  await kiosk.page.reload();
  await kiosk.waitForScreen('menu');
  await kiosk.play('connect4');
  await expectPosition(kiosk, new RegExp(`^${moves}`));
}
