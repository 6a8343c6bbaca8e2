import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { RULES } from '../apps/2048/rules.ts';
import { CANVAS_SIDE, centreOf } from '../apps/2048/view/tile-art.ts';
import { PALETTE } from '../apps/kit/view/palette.ts';
import { colourAt } from './rigs/pixels.ts';
import { expect, test } from './rigs/test.ts';

/** Runs in the page. Pure colours come through a JPEG almost unchanged. */
function draw([type, colour, width, height]) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  Object.assign(canvas.getContext('2d'), { fillStyle: colour }).fillRect(0, 0, width, height);
  return canvas.toDataURL(type).split(',')[1];
}

/** A PNG whose checksums are all right, but which has pixels for only half of its rows. */
function halfPicture() {
  const [whole, half] = [150, 75].map((height) => PNG.sync.write(new PNG({ width: 150, height })));
  const headerBytes = 33;
  return Buffer.concat([whole.subarray(0, headerBytes), half.subarray(headerBytes)]);
}

test('tile pictures are read by their content, and one with missing pixels is named and not used', async ({
  boot,
}) => {
  const kiosk = await boot();
  const { page } = kiosk;
  const picture = async (...how) => Buffer.from(await page.evaluate(draw, how), 'base64');
  const files = {
    '2.jpg': await picture('image/jpeg', '#000000', 6000, 4000),
    '4.png': await picture('image/jpeg', '#ffffff', 150, 150),
    '8.png.png': await picture('image/png', '#123456', 150, 150),
    '16.png': halfPicture(),
  };
  mkdirSync(join(kiosk.dataDir, 'skins'));
  for (const [name, bytes] of Object.entries(files)) writeFileSync(join(kiosk.dataDir, 'skins', name), bytes);
  await expect(page.locator('.warnings p')).toHaveText([/16\.png is skipped: it is damaged/], {
    timeout: 30_000,
  });

  const moves = { left: 'L', up: 'U', right: 'R', down: 'D' };
  let state = RULES.p2048.start(0, {});
  await kiosk.play('p2048');
  for (let turn = 0; ![2, 4, 8, 16].every((value) => state.board.includes(value)); turn++) {
    const [direction, event] = Object.entries(moves)[turn % 4];
    state = RULES.p2048.step(state, event);
    await kiosk.press(direction);
  }
  const colourOf = (value) => {
    const cell = state.board.indexOf(value);
    const [x, y] = [centreOf(cell % 4) - 7.3, centreOf(Math.floor(cell / 4)) + 5];
    return colourAt(page.locator('.game-layer .tile-grid canvas'), x / CANVAS_SIDE, y / CANVAS_SIDE);
  };
  await expect
    .poll(() => Promise.all([2, 4, 8, 16].map(colourOf)))
    .toEqual(['#000000', '#ffffff', '#123456', PALETTE.coral]);
});
