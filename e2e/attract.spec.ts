import { allGamesBut, skipTime, storedScores, withClock } from './rigs/scenes.ts';
import { expect, test } from './rigs/test.ts';

/** Counts the effects that the page plays and the frames that it asks for. */
function spy() {
  Object.assign(window, { notes: 0, framesAsked: 0 });
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (when) {
    if (!this.loop) window.notes++;
    window.audioState = () => this.context.state;
    start.call(this, when);
  };
  const ask = window.requestAnimationFrame;
  window.requestAnimationFrame = (frame) => (window.framesAsked++, ask(frame));
}

async function preparePage(page) {
  await withClock(page);
  await page.addInitScript(spy);
}

async function skipTo(kiosk, screen) {
  await expect
    .poll(async () => (await skipTime(kiosk, 1), kiosk.screen()), { intervals: [0], timeout: 120_000 })
    .toBe(screen);
}

const notes = ({ page }) => page.evaluate(() => window.notes);

test('an abandoned game is saved, its record run plays in silence, and a press only wakes', async ({
  boot,
}) => {
  const settings = {
    abandonAfterSeconds: 20,
    attractAfterSeconds: 22,
    hiddenGames: allGamesBut('2048', 'connect4'),
  };
  const kiosk = await boot({ seed: 1, settings, preparePage });
  const { page } = kiosk;
  kiosk.send('ACC -400 0 917');
  await kiosk.play('2048');
  await kiosk.press('left', 'up', 'right', 'down', 'left', 'up', 'right', 'down');
  await skipTo(kiosk, 'attract');
  const notesBefore = await notes(kiosk);
  expect(await storedScores(kiosk, '2048')).toHaveLength(1);

  kiosk.send('ACC -410 10 912', 'ACC -390 -10 920');
  for (const shown of ['Record run: ???', 'High scores', 'Connect 4']) {
    const isShown = async () => (await skipTime(kiosk, 1), page.getByText(shown).isVisible());
    await expect.poll(isShown, { intervals: [0] }).toBe(true);
  }
  await page.clock.runFor(1500);
  expect(await notes(kiosk)).toBe(notesBefore);
  expect(await kiosk.screen()).toBe('attract');

  await kiosk.press('right');
  await expect(page.locator('body')).toHaveAttribute('data-screen', 'menu');
  await expect(page.locator('body')).toHaveAttribute('data-game', '2048');
  await expect(page.getByText('Game saved')).toBeVisible();
});

test('later the screen dims and drawing stops, until the box is moved; a touch only wakes it', async ({
  boot,
}) => {
  const kiosk = await boot({ settings: { attractAfterSeconds: 15, dimAfterSeconds: 20 }, preparePage });
  const { page } = kiosk;
  await skipTo(kiosk, 'dimmed');
  await page.clock.runFor(100);
  const frames = await page.evaluate(() => window.framesAsked);
  await page.clock.runFor(2000);
  expect(await page.evaluate(() => [window.framesAsked, document.getAnimations().length])).toEqual([
    frames,
    0,
  ]);
  kiosk.send('ACC 450 0 893');
  await kiosk.waitForScreen('menu');

  await skipTo(kiosk, 'attract');
  const touchScreen = await page.context().newCDPSession(page);
  await touchScreen.send('Emulation.setTouchEmulationEnabled', { enabled: true });
  await page.evaluate(() => addEventListener('click', () => (window.clicked = true), true));
  await touchScreen.send('Input.dispatchTouchEvent', {
    type: 'touchStart',
    touchPoints: [{ x: 400, y: 200 }],
  });
  await kiosk.waitForScreen('menu');
  await touchScreen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await expect.poll(() => page.evaluate(() => window.clicked)).toBe(true);
  expect(await kiosk.screen()).toBe('menu');
});

test('the menu and every game make sound with no click or key press, unless muted @long', async ({
  boot,
}) => {
  const kiosk = await boot({ preparePage: (page) => page.addInitScript(spy) });
  await kiosk.press('right');
  await expect.poll(() => kiosk.page.evaluate(() => window.audioState?.())).toBe('running');
  for (const game of ['p2048', 'connect4', 'jumper', 'flappy', '2048']) {
    await kiosk.play(game);
    const before = await notes(kiosk);
    await expect
      .poll(async () => (await kiosk.press('left', 'right', 'a'), notes(kiosk)))
      .toBeGreaterThan(before);
    await kiosk.tell({ type: 'save', game, saved: null });
    await kiosk.page.reload();
    await kiosk.waitForScreen('menu');
  }

  const muted = await boot({ settings: { muted: true }, preparePage: (page) => page.addInitScript(spy) });
  await muted.play('flappy');
  await muted.press('a');
  await muted.waitForScreen('gameover');
  expect(await notes(muted)).toBe(0);
});
