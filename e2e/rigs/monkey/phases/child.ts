// A child at a locked box, whose controller comes and goes.
import type { Browser } from '@playwright/test';
import { plugIn } from '../../pty.ts';
import { GAME_IDS } from '../../scenes.ts';
import { waitFor } from '../../wait.ts';
import { type Monkey, SETTINGS } from '../monkey.ts';
import { inEveryGame, type Phase } from '../phase.ts';
import { goHome, holdFor, mashUntilMenu, playOn, pressCalmly, startGame, walkAway } from '../ways.ts';

/** Pulls the plug with controls still held. All must be let go. */
async function replug({ kiosk, watch }: Monkey): Promise<void> {
  const { page, pty } = kiosk;
  await pty.unplug();
  await waitFor('the controls to be released', () =>
    page.evaluate(() => window.tap.devices.length + window.tap.held.size === 0),
  );
  kiosk.pty = await plugIn(pty.path);
  await waitFor('the controller to return', () => page.evaluate(() => window.tap.devices.length > 0));
  watch.note('an unplugged controller');
}

async function checkMenuIsStill({ kiosk, skip }: Monkey): Promise<void> {
  const focus = (): Promise<string | null> => kiosk.page.getAttribute('body', 'data-game');
  const before = await focus();
  await skip(600);
  if ((await focus()) !== before) throw new Error('A control is stuck: the menu moves by itself.');
}

async function takeBoxAway({ kiosk }: Monkey, browser: Browser): Promise<void> {
  const other = await browser.newPage();
  await other.goto(kiosk.page.url());
  await kiosk.page.locator('.elsewhere').waitFor();
  await other.close();
  await kiosk.page.locator('.elsewhere button').click();
  await waitFor('the box to come back', () =>
    kiosk.page
      .evaluate(() => document.body.dataset.screen === 'menu' && window.tap.devices.length > 0)
      .catch(() => false),
  );
}

export const child: Phase = {
  goals: [
    ...['menu', 'start', 'playing', 'paused', 'gameover', 'initials', 'scoreboard', 'language'],
    ...['attract', 'dimmed', 'unlock', 'elsewhere', 'an unplugged controller'],
    ...inEveryGame('paused'),
    ...inEveryGame('gameover'),
  ],
  async lap(monkey, browser) {
    const { kiosk, mash } = monkey;
    await takeBoxAway(monkey, browser);
    await walkAway(monkey);
    for (const gameId of GAME_IDS) {
      await startGame(monkey, gameId);
      await playOn(monkey);
      await pressCalmly(monkey, 'a');
      await mashUntilMenu(monkey, 20);
    }
    // Again, with whatever choices it hits on, and through the pause menu.
    for (const gameId of GAME_IDS) {
      await startGame(monkey, gameId);
      await kiosk.press('start');
      await mash(80, 10);
      await goHome(monkey);
      await kiosk.focus(gameId);
      await kiosk.press('a');
      await mash(60);
    }

    kiosk.send('BTN right 1');
    await replug(monkey);
    await goHome(monkey);
    await checkMenuIsStill(monkey);
    for (const control of ['up', 'down'] as const) {
      await kiosk.press(control);
      await mash(30);
      await goHome(monkey);
    }
    await holdFor(monkey, 3100, 'up', 'b');
    await mash(30);
    await goHome(monkey);
    await monkey.skip((SETTINGS.dimAfterSeconds + 2) * 1000);
    await mash(30);
  },
};
