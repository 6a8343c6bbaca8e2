// Makes dropped-in games for tests, and reaches into the one that is running.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Frame } from '@playwright/test';
import type { Kiosk } from './kiosk.ts';
import { waitFor } from './wait.ts';

export type GameFiles = Record<string, string | Uint8Array>;

export function writeFiles(folder: string, files: GameFiles): void {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
}

/** Puts a game in the data folder. A string is its index.html. */
export function dropGame(dataDir: string, name: string, files: string | GameFiles): void {
  writeFiles(join(dataDir, 'games', name), typeof files === 'string' ? { 'index.html': files } : files);
}

/** The frame of the game in play, once its page has loaded. */
export async function gameFrame({ page }: Kiosk): Promise<Frame> {
  const find = (): Frame | undefined => page.frames().find((frame) => frame.url().includes('/games/'));
  await waitFor("the game's frame", () =>
    find()
      ?.evaluate('document.readyState === "complete" && "tiltbox" in window')
      .catch(() => false),
  );
  return find() as Frame;
}

/** From a game in play to the menu, without signing. */
export async function quitGame(kiosk: Kiosk): Promise<void> {
  await kiosk.press('startstop');
  await kiosk.waitForScreen('menu');
}
