import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { dropGame, writeFiles } from '../rigs/dropped.ts';
import { expectToFit, SMALLEST } from '../rigs/fit.ts';
import { holdForOperator, seedScores } from '../rigs/scenes.ts';
import { makeStick } from '../rigs/stick.ts';
import { expect, test } from '../rigs/test.ts';

test('the operator copies, hides and removes games, by joystick and by touch, in every language', async ({
  boot,
}) => {
  const [stick, system] = [makeStick(), makeStick()];
  writeFiles(stick.folder, {
    'games/Comet.zip': zipSync({ 'index.html': strToU8('<title>Comet</title>') }),
    'games/escape.zip': zipSync({ '../index.html': strToU8('') }),
    'homework/essay.txt': '',
  });
  writeFiles(system.folder, {
    'boot/firmware/games/card/index.html': '<script src="//library.invalid/p5.js"></script>',
  });
  const kiosk = await boot({
    ...SMALLEST,
    touch: true,
    env: { ...stick.env, TILTBOX_SYSTEM_ROOT: system.folder },
    prepareData: (dataDir) => dropGame(dataDir, 'empty', { 'notes.txt': '' }),
  });
  const { page } = kiosk;
  const rows = page.locator('.row');
  const note = page.locator('.screen-note');
  // A row that costs something lets a double tap pass.
  const tap = (label) => rows.filter({ hasText: label }).tap();
  const tapUntil = (label, text) =>
    expect(async () => {
      if (!(await page.getByText(text).count())) await tap(label);
      await expect(page.getByText(text)).toBeVisible({ timeout: 600 });
    }).toPass({ intervals: [0] });

  await holdForOperator(kiosk);
  await kiosk.pick('Added games');
  await expect(rows).toHaveText(['Copy from USB stick', 'emptyRefused', 'cardProblem']);
  await expectToFit(kiosk, 'added-games');
  await kiosk.pick('card');
  await expect(note).toContainText('It loads p5.js from elsewhere.');
  await expectToFit(kiosk, 'added-game');
  await kiosk.setRow('On the menu', 'Off');
  await kiosk.pick('Remove');
  await expect(page.getByRole('alert')).toContainText('It is on the boot partition.');
  await kiosk.press('b');
  await expect(rows.last()).toHaveText('cardHidden');
  await kiosk.pick('empty');
  await expect(note).toHaveText('It has no index.html.');
  await kiosk.press('b');

  stick.pull();
  await kiosk.pick('Copy from USB');
  await expect(note).toContainText('No USB stick was found');
  stick.plugIn();
  await tap('Look again');
  await expect(rows).toHaveText(['Comet', 'escape.zipRefused', 'Look again', 'Done']);
  await tapUntil('escape.zip', '../index.html points outside its folder.');
  await tapUntil('Comet', 'Copied.');
  await expectToFit(kiosk, 'stick-games');
  await tap('Done');
  await seedScores(kiosk, 'comet', { ZOE: 12 });

  await tap('Comet');
  await tap('Remove');
  await expectToFit(kiosk, 'remove-game');
  await tapUntil('Yes, delete', 'The game is removed.');
  await expect(rows).toHaveCount(3);
  expect(existsSync(join(kiosk.dataDir, 'games/Comet.zip'))).toBe(false);
  await kiosk.press('b');
  await kiosk.pick('Scores');
  await kiosk.pick('comet');
  await expect(rows.first()).toContainText('ZOE');
  await kiosk.press('b', 'b', 'b');
  await expect(page.locator('.menu-games button').last()).toHaveText('Connect 4');
  for (const each of [stick, system]) each.remove();
});
