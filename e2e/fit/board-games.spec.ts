import { dropDiscs, expectPosition } from '../rigs/connect4-screen.ts';
import { expectTranslatedToFit, type FitOptions, SMALLEST } from '../rigs/fit.ts';
import type { Kiosk } from '../rigs/kiosk.ts';
import { findWayOut, stopClock, withClock } from '../rigs/scenes.ts';
import { test } from '../rigs/test.ts';

const EVERY_BUTTON =
  '[serial]\nscan = false\n[box]\ncontrols = up, down, left, right, a, b, start, reset, ai';

/** The words beside a board follow it by a moment. */
async function fits(kiosk: Kiosk, scene: string, options?: FitOptions) {
  await kiosk.page.clock.runFor(100);
  await expectTranslatedToFit(kiosk, scene, options);
}

async function tiles(kiosk: Kiosk) {
  await kiosk.play('p2048');
  await stopClock(kiosk);
  await fits(kiosk, 'p2048');
  await kiosk.press('left', 'up', 'right', 'down');
  await kiosk.page.clock.runFor(600);
  await kiosk.press('b');
  await kiosk.page.keyboard.press('7');
  await fits(kiosk, 'p2048-undo');
  await kiosk.page.keyboard.press('7');
  await kiosk.press('start');
  await fits(kiosk, 'p2048-paused');
  await kiosk.pick('More');
  await fits(kiosk, 'p2048-more', { alike: [/^2048:speed\./, /^2048:ai\./] });
  await kiosk.press('ai');
  await fits(kiosk, 'p2048-autoplay', {
    alike: [/^2048:(rating|thinking)/, /^2048:aiHeading/],
    args: { speed: { key: '2048:speed.flatOut' } },
  });
  await kiosk.page.clock.runFor(600);
  await kiosk.press('ai');
  await fits(kiosk, 'p2048-helped');
  await kiosk.press('start');
  await kiosk.pick('Quit');
  await fits(kiosk, 'sign-first', { alike: [/^game:(quitSaved|\w+Unsigned)/] });
  await kiosk.pick('Sign my score');
  await fits(kiosk, 'initials', { alike: [/^scores:(prompt|refused|pickFirst)/] });
  await kiosk.page.clock.resume();
  await findWayOut(kiosk);
}

async function connect4(kiosk: Kiosk) {
  await kiosk.focus('connect4');
  await kiosk.press('a');
  await kiosk.setRow('Coach', 'On (no score)');
  await fits(kiosk, 'connect4-start');
  await kiosk.setRow('Players', '2');
  await kiosk.pick('Play');
  await kiosk.page.locator('[data-verdict="loss"]').first().waitFor();
  await stopClock(kiosk);
  await kiosk.page.keyboard.press('ArrowLeft');
  await fits(kiosk, 'connect4-coach', {
    alike: [/^connect4:turn\./, /^connect4:(name\.|perfect|levelNumber)/],
  });
  dropDiscs(kiosk, '12');
  await expectPosition(kiosk, '12');
  await fits(kiosk, 'connect4-note', {
    alike: [/^connect4:(confirm|notYour|finding|tryCol|practice|wrongCol)/],
  });
  await kiosk.press('difficulty');
  await fits(kiosk, 'connect4-fix', { alike: [/^connect4:prompt/, /^connect4:remedy/] });
  await kiosk.press('b', 'start');
  await fits(kiosk, 'connect4-paused');
  dropDiscs(kiosk, '121232');
  await kiosk.page.clock.resume();
  await kiosk.waitForGameOver();
  await kiosk.page.getByText('move lost it').waitFor();
  await expectTranslatedToFit(kiosk, 'connect4-over', { alike: [/^connect4:(won|draw)/] });
}

test('the board games fit in every language', async ({ boot }) => {
  const kiosk = await boot({ ...SMALLEST, seed: 1, config: EVERY_BUTTON, preparePage: withClock });
  await tiles(kiosk);
  await connect4(kiosk);
});
