import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { serveHelpers } from './rigs/helpers.ts';
import { layOutPi, TELEVISION_4K } from './rigs/pi-files.ts';
import { holdForOperator } from './rigs/scenes.ts';
import { makeStick, outcome, rowsOf, saveToStick } from './rigs/stick.ts';
import { expect, test } from './rigs/test.ts';
import { SEPARATE_PRESS_MS } from './rigs/wait.ts';

test('results and a backup reach the stick, and a restore brings the old box back under the running page', async ({
  boot,
}) => {
  const stick = makeStick();
  const kiosk = await boot({ env: stick.env });
  const pick = (label) => kiosk.page.waitForTimeout(SEPARATE_PRESS_MS).then(() => kiosk.pick(label));
  const score = (runId, initials) =>
    kiosk.tell({ type: 'score', game: 'marble', runId, score: 70, initials, over: true });
  const config = readFileSync(kiosk.configFile, 'utf8');
  await score('first', '007');
  await holdForOperator(kiosk);
  await kiosk.pick('Save results');
  stick.pull();
  expect(await saveToStick(kiosk)).toMatch(/^Not saved\s+No USB stick was found/);
  stick.plugIn();
  await kiosk.press('a', 'a', 'a', 'b');
  await expect(kiosk.page.getByRole('status')).toContainText('results-001');
  expect(await outcome(kiosk)).toMatch(/^Saved[^]*Eject the stick/);
  expect(stick.saved()).toHaveLength(1);
  expect(rowsOf(stick.results()['everyday.csv'])).toMatchObject([
    { game: 'marble', initials: '007', score: '70' },
  ]);

  await kiosk.press('a');
  await kiosk.pick('Back up and restore');
  await pick('Back up to USB');
  await outcome(kiosk);
  await kiosk.press('a');
  await score('second', 'NEW');
  await kiosk.tell({ type: 'resetScores' });
  writeFileSync(kiosk.configFile, `${config}# later\n`);
  mkdirSync(join(kiosk.dataDir, 'levels'));
  await kiosk.pick('Restore from USB');
  await expect(kiosk.page.locator('h1')).toHaveText('Which backup?');
  await kiosk.pick('backup-001');
  await expect(kiosk.page.locator('.stick-holds')).toContainText('Scores1Events0');
  await pick('Yes, restore');
  expect(await outcome(kiosk)).toMatch(/^Restored/);
  expect(readFileSync(kiosk.configFile, 'utf8')).toBe(config);
  expect(readdirSync(join(kiosk.dataDir, 'before-restore-1'))).toContain('levels');

  // The controller's port is opened again, so it is pressed until it is heard.
  const reloaded = kiosk.page.waitForEvent('load');
  const pressing = setInterval(() => kiosk.send('BTN b 1', 'BTN b 0'), 200);
  await reloaded.finally(() => clearInterval(pressing));
  await expect(kiosk.page.locator('.top-three')).toContainText('007');
  const zip = join(stick.folder, 'Tiltbox', stick.saved()[0]);
  expect(await kiosk.cli('restore', zip)).toMatch(/Scores: 1\.[^]*Nothing was changed/);
  stick.remove();
});

test('on a box the zone is chosen by joystick and the time by pointer', async ({ boot }) => {
  const stick = makeStick();
  const pi = layOutPi(stick.folder);
  pi.plugInScreen('card1-HDMI-A-1', TELEVISION_4K);
  const helpers = serveHelpers(pi);
  const preparePage = (page) => page.clock.setFixedTime(new Date(2027, 0, 31, 23, 59));
  const kiosk = await boot({ env: pi.env, preparePage });
  const { page } = kiosk;
  await holdForOperator(kiosk);
  await kiosk.pick('Date and time');
  await expect(page.locator('.screen-note')).toContainText('may be wrong');
  await kiosk.pick('Time zone');
  await kiosk.pick('The Americas');
  await kiosk.press('right', 'right', 'left', 'down');
  await page.waitForTimeout(SEPARATE_PRESS_MS);
  await kiosk.press('a');
  await expect(page.getByRole('menuitem').first()).toHaveText('Time zoneBuenos Aires');

  const row = (name) => page.getByRole('menuitem').filter({ hasText: name });
  await row('Set the date').click();
  await row('Month').getByRole('button').last().click();
  await row('Minute').getByRole('button').last().click();
  await row('Set the clock').click();
  await expect(page.locator('.screen-note')).toHaveText('This time was set on the box.');
  expect(helpers.heard).toEqual([
    'zone America/Argentina/Buenos_Aires',
    `time ${new Date(2027, 1, 28, 23, 0).getTime() / 1000}`,
  ]);
  helpers.close();
  stick.remove();
});
