import { writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { PNG } from 'pngjs';

const GAP = 8;

/** The usual wait is long enough for a screen to finish sliding in. */
export async function pictureOf(page: Page, settleMs = 400): Promise<PNG> {
  await sleep(settleMs);
  return PNG.sync.read(await page.screenshot());
}

/** Lays pictures of one size out in rows, as one of the manual's images. */
export function saveSheet(name: string, pictures: readonly PNG[], columns: number): void {
  const { width = 0, height = 0 } = pictures[0] ?? {};
  const [across, down] = [width + GAP, height + GAP];
  const rows = Math.ceil(pictures.length / columns);
  const sheet = new PNG({
    width: Math.min(columns, pictures.length) * across - GAP,
    height: rows * down - GAP,
  });
  pictures.forEach((picture, index) => {
    const [left, top] = [(index % columns) * across, Math.floor(index / columns) * down];
    PNG.bitblt(picture, sheet, 0, 0, width, height, left, top);
  });
  writeFileSync(`docs/images/${name}.png`, PNG.sync.write(sheet));
}
