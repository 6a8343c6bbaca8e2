import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { plugIn } from './rigs/pty.ts';
import { expect, test } from './rigs/test.ts';
import { runOn } from './rigs/uno/cable.ts';
import { createUno } from './rigs/uno/uno.ts';
import { waitFor } from './rigs/wait.ts';

const cleanUps = [];
test.afterEach(async () => {
  for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
});

/** The kiosk with a pad and a board, each the real firmware on a port of its own. */
async function bootWithUnos(boot) {
  const folder = mkdtempSync(join(tmpdir(), 'tiltbox-unos-'));
  const [pad, board] = [createUno('pad'), createUno('board')];
  const ptys = [await plugIn(join(folder, 'pad')), await plugIn(join(folder, 'board'))];
  cleanUps.push(() => rmSync(folder, { recursive: true }), ...ptys.map((pty) => pty.unplug));
  const kiosk = await boot({ seed: 1, serialPorts: ptys.map(({ path }) => path) });
  await waitFor('both ports to open', () => ptys.every((pty) => pty.received().includes('WHO')));
  cleanUps.push(runOn(pad, ptys[0]), runOn(board, ptys[1]));

  async function press(uno, ...controls) {
    const heard = () => kiosk.page.evaluate(() => window.tap.buttons);
    for (const control of controls) {
      const wanted = (await heard()) + 2;
      uno.run(15);
      uno.tap(control);
      await waitFor(`${control} to reach the page`, async () => (await heard()) >= wanted);
    }
  }
  return { kiosk, pad, board, press };
}

/** The strip that shows this position, when yellow began: rows from the bottom, turning at each end. */
function stripFor(position) {
  const rows = Array.from({ length: 6 }, () => Array(7).fill(0));
  for (const [move, column] of [...position].entries()) {
    rows.find((row) => row[column - 1] === 0)[column - 1] = 1 + (move % 2);
  }
  return rows.flatMap((row, height) => (height % 2 ? row.reverse() : row)).join('');
}

test('from a pin to a move in the browser, and back to the LCD, the LEDs and the dropper', async ({
  boot,
}) => {
  const { kiosk, pad, board, press } = await bootWithUnos(boot);
  const rack = kiosk.page.locator('.c4-board');
  await kiosk.focus('2048');
  await expect.poll(pad.lcd.text).toContain('2048');
  await press(pad, 'right', 'right');
  await expect.poll(pad.lcd.text).toContain('Connect 4');
  await press(pad, 'a');
  await kiosk.waitForScreen('start');
  await press(pad, 'a');
  await expect.poll(pad.lcd.text).toEqual([expect.stringMatching(/^Level \d$/), 'Your turn']);

  await press(pad, 'left', 'a');
  await expect(rack).toHaveAttribute('data-position', /^3\d$/);
  await expect.poll(() => board.serial.lines.some((line) => /^DONE \d 1/.test(line))).toBe(true);
  // Had the computer's disc been taken for the player's, the third move would be in its column.
  const column = board.frame.dropped[0] === 7 ? 1 : 7;
  board.frame.insert(column);
  await expect(rack).toHaveAttribute('data-position', new RegExp(`^3\\d${column}\\d$`));
  const position = await rack.getAttribute('data-position');
  await expect.poll(() => board.frame.dropped.join('')).toBe(position[1] + position[3]);
  for (const uno of [pad, board]) {
    await expect.poll(uno.strip.discs).toBe(stripFor(position));
    await expect.poll(uno.lcd.text).toContain('Your turn');
  }

  const [level] = board.lcd.text();
  await press(board, 'difficulty');
  await expect.poll(pad.lcd.text).toContain(`Level ${Number(level.at(-1)) + 1}`);
  await press(board, 'startstop');
  await expect.poll(board.strip.discs).toBe(stripFor(''));

  for (const uno of [pad, board]) expect([uno.serial.lostBytes(), uno.strip.faults]).toEqual([0, []]);
});

test("when a sensor misses the computer's disc, the board asks for it, and the next disc is still yellow", async ({
  boot,
}) => {
  const { kiosk, board } = await bootWithUnos(boot);
  const rack = kiosk.page.locator('.c4-board');
  await kiosk.play('connect4');
  await expect.poll(board.lcd.text).toContain('Your turn');
  board.frame.jammed = true;
  board.frame.insert(4);
  await expect(rack).toHaveAttribute('data-position', /^4\d$/);
  const column = Number((await rack.getAttribute('data-position'))[1]);
  // The board's report must reach a paused game, and leave it paused.
  await kiosk.press('start');
  await expect.poll(board.lcd.text).toContain(`in column ${column}.`);
  await expect(kiosk.page.locator('.c4-prompt')).toContainText(`Put a red disc in column ${column}`);
  expect(await kiosk.screen()).toBe('paused');

  board.frame.insert(column);
  await expect.poll(board.lcd.text).toContain('Your turn');
  board.run(200);
  board.frame.insert(column);
  await expect(rack).toHaveAttribute('data-position', new RegExp(`^4${column}${column}`));
});
