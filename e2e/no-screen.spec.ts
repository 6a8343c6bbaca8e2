// An installed box with no screen, played on the real firmware's LCD and LED board.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { layOutPi, TELEVISION_4K } from './rigs/pi-files.ts';
import { plugIn } from './rigs/pty.ts';
import { expect, test } from './rigs/test.ts';
import { runOn } from './rigs/uno/cable.ts';
import { createUno } from './rigs/uno/uno.ts';
import { SEPARATE_PRESS_MS, waitFor } from './rigs/wait.ts';

const cleanUps = [];
test.afterEach(async () => {
  for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
});

async function bootWithNoScreen(boot, kind) {
  const pi = layOutPi(mkdtempSync(join(tmpdir(), 'tiltbox-pi-')));
  const [uno, pty] = [createUno(kind), await plugIn(join(pi.root, 'uno'))];
  cleanUps.push(() => rmSync(pi.root, { recursive: true }), pty.unplug);
  const kiosk = await boot({
    seed: 1,
    serialPorts: [pty.path],
    env: pi.env,
    size: { width: 320, height: 240 },
  });
  await waitFor('the port to open', () => pty.received().includes('WHO'));
  cleanUps.push(runOn(uno, pty));

  const shows = (text) => expect.poll(() => uno.lcd.text().filter(Boolean).join('|')).toMatch(text);
  async function press(control, text) {
    // Each press is a separate one, as it is for somebody who reads the display in between.
    await sleep(SEPARATE_PRESS_MS);
    uno.run(15);
    uno.tap(control);
    await shows(text);
  }
  return { kiosk, uno, pi, shows, press };
}

test('a pad shows the menus, the aim and the pause on its LCD, until a television is plugged in', async ({
  boot,
}) => {
  const { kiosk, pi, shows, press } = await bootWithNoScreen(boot, 'pad');
  await shows(/^Connect 4$/);
  await kiosk.press('right');
  await press('a', /^Connect 4\|> Play$/);
  await press('down', /> Players\|< 1 >$/);
  await press('a', /Your turn\|1 2 3\[4\]5 6 7$/);
  await press('left', /1 2\[3\]4 5 6 7$/);
  await press('start', /^Paused\|> Resume$/);
  await press('a', /Your turn\|1 2\[3\]4 5 6 7$/);
  await press('up', /Press again\|for a hint/);

  await kiosk.press('startstop');
  pi.plugInScreen('card1-HDMI-A-1', TELEVISION_4K);
  await expect(async () => {
    await kiosk.press('right');
    await expect(kiosk.page.locator('body')).not.toHaveAttribute('data-game', 'connect4', { timeout: 200 });
  }).toPass();
});

test('a board alone finishes a game and signs it with its two buttons, and the score outlives the plug', async ({
  boot,
}) => {
  const { kiosk, uno, shows, press } = await bootWithNoScreen(boot, 'board');
  const replay = { version: 1, seed: 1, options: { level: '1' }, events: '1 2 1 2 1 3' };
  await kiosk.tell({ type: 'save', game: 'connect4', saved: { runId: 'nearly', replay } });
  await kiosk.waitUntilStored('nearly');
  await kiosk.page.reload();
  await kiosk.waitForScreen('menu');
  await kiosk.play('connect4');
  await shows(/Your turn/);

  uno.frame.insert(1);
  await shows(/^New High\|Score!\|You win!\|1,\d+\|> Enter\|initials$/);
  await kiosk.waitForGameOver();
  await press('startstop', /\[A\] A A$/);
  await press('difficulty', /\[B\] A A$/);
  await press('startstop', /B \[A\] A$/);
  await press('startstop', /B A \[A\]$/);
  await press('startstop', /^Connect 4\|1 BAA 1,\d+ <$/);
  await press('startstop', /Your turn/);

  await kiosk.restart();
  expect(await kiosk.scores('connect4')).toMatchObject([{ initials: 'BAA' }]);
});
