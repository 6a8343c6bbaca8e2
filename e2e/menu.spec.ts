import { dropInGames, MANY_GAMES } from './rigs/many-games.ts';
import { GAMES } from '../apps/index.ts';
import { allGamesBut, GAME_IDS, seedScores } from './rigs/scenes.ts';
import { expect, test } from './rigs/test.ts';

test('the menu wraps both ways, and every game has a moving preview and its top three', async ({ boot }) => {
  const kiosk = await boot();
  const { page } = kiosk;
  await seedScores(kiosk, GAME_IDS.at(-1), { AAA: 5, BBB: 30, CCC: 30, DDD: 1200 });
  for (const game of GAME_IDS) {
    await expect(page.locator('body')).toHaveAttribute('data-game', game);
    await expect(page.locator('.preview > *')).toBeVisible();
    const picture = () =>
      page.locator('.preview').evaluate((box) => box.querySelector('canvas')?.toDataURL() ?? box.innerHTML);
    const first = await picture();
    await expect.poll(async () => (await picture()) !== first).toBe(true);
    await kiosk.press('right');
  }
  await kiosk.press('left');
  await expect(page.locator('.top-three li')).toHaveText(['1DDD1,200', '2BBB30', '3CCC30', 'TodayDDD1,200']);

  await kiosk.press('down', 'right');
  await expect(page.locator('body')).toHaveAttribute('data-screen', 'scoreboard');
  await expect(page.locator('h1')).toHaveText(GAMES[0].title);
  await kiosk.press('b');
  await kiosk.waitForScreen('menu');
});

test('a burst of presses outruns a game’s loading and loses none', async ({ boot }) => {
  const kiosk = await boot();
  await kiosk.press(...Array(GAME_IDS.indexOf('2048')).fill('right'), 'a', 'a', 'start');
  await kiosk.waitForScreen('paused');
  await expect(kiosk.page.locator('body')).toHaveAttribute('data-game', '2048');
});

test('every game pauses, resumes, restarts and quits, and startstop starts and stops it', async ({
  boot,
}) => {
  const kiosk = await boot();
  for (const game of GAME_IDS) {
    await kiosk.play(game);
    for (const row of ['Resume', 'Restart', 'Quit']) {
      await kiosk.press('start');
      expect(await kiosk.screen()).toBe('paused');
      await kiosk.pick(row);
      expect(await kiosk.screen()).toBe(row === 'Quit' ? 'menu' : 'playing');
    }
    await kiosk.press('startstop');
    expect(await kiosk.screen()).toBe('playing');
    await expect(kiosk.page.locator('.hints')).toContainText('Pause');
    await kiosk.press('startstop');
    expect(await kiosk.screen()).toBe('menu');
  }
});

test('junk on the wire presses nothing, and a missing port is said on screen', async ({ boot }) => {
  const kiosk = await boot({ serialPorts: ['/nonexistent/ttyACM7'] });
  await expect(kiosk.page.getByRole('status')).toContainText('/nonexistent/ttyACM7');
  kiosk.pty.write(Buffer.from([0xff, 0, 0xfe, 10]));
  kiosk.send('N right 1', 'BTN right 1*00', `${'x'.repeat(100_000)}BTN right 1`);
  await kiosk.press('left');
  await expect(kiosk.page.locator('body')).toHaveAttribute('data-game', GAME_IDS.at(-1));
  await kiosk.play('flappy');
});

test('the keyboard alone plays, tilt included, and the hints name its keys', async ({ boot }) => {
  const { page, waitForScreen } = await boot({ settings: { hiddenGames: allGamesBut('jumper', 'flappy') } });
  for (const key of ['ArrowLeft', 'ArrowLeft', 'Enter', 'Enter']) await page.keyboard.press(key);
  await waitForScreen('playing');
  await expect(page.locator('.hints')).toContainText('J L');
  await expect(page.locator('.hints').getByText('Steer')).toHaveCount(1);
  await page.keyboard.down('j');
  await waitForScreen('gameover');
  await page.keyboard.up('j');
  await expect(page.locator('.result')).toHaveAttribute('data-listening', 'true');
  await page.keyboard.press('Enter');
  await page.keyboard.type('pd7\n');
  await expect(page.locator('[data-board="all"] [aria-current="true"]')).toContainText('PD7');
});

test('a press is answered whole at once, a far game can be reached, and the mascot keeps off the words', async ({
  boot,
}) => {
  const { page, press } = await boot({ prepareData: dropInGames });
  // The last of them follow the menu.
  await expect(page.locator('.shelf')).toHaveAttribute(
    'style',
    new RegExp(`repeat\\(${GAMES.length + MANY_GAMES},`),
  );
  const shown = await page.evaluate(() => {
    dispatchEvent(new KeyboardEvent('keydown', { code: 'ArrowLeft', key: 'ArrowLeft' }));
    dispatchEvent(new KeyboardEvent('keyup', { code: 'ArrowLeft', key: 'ArrowLeft' }));
    const picture = document.querySelector('.menu-card img').src;
    const inFocus = document.querySelector('.menu-games [aria-current="true"]');
    return [
      document.querySelector('.menu-about h1').textContent,
      inFocus.textContent,
      picture === inFocus.querySelector('img').src,
    ];
  });
  expect(shown).toEqual(['Game 100', 'Game 100', true]);
  await expect(page.getByRole('button', { name: 'Game 100' })).toBeInViewport({ ratio: 0.9 });
  expect(await page.locator('.menu-games button').count()).toBeLessThan(60);

  const card = await page.locator('.menu-card').boundingBox();
  const alien = await page.locator('.menu-alien').boundingBox();
  // It hops by half its height.
  expect(alien.y - alien.height / 2).toBeGreaterThan(card.y + card.height);

  await page.locator('.menu-games').evaluate((shelf) => (shelf.scrollLeft = shelf.scrollWidth / 2));
  await page.getByRole('button', { name: 'Game 050' }).click();
  await press('right');
  await expect(page.locator('.menu-about h1')).toHaveText('Game 051');
});

test('the mouse alone plays, tilt included @long', async ({ boot }) => {
  const { page, waitForScreen } = await boot();
  const cover = (id) => page.locator('.menu-games button').nth(GAME_IDS.indexOf(id));
  for (const id of ['flappy', 'jumper', 'jumper']) await cover(id).click();
  await page.getByRole('menuitem', { name: 'Play', exact: true }).click();
  await page.getByRole('button', { name: 'Pause' }).click();
  await page.getByRole('menuitem', { name: 'Resume' }).click();
  await page.mouse.move(40, 200);
  await page.mouse.down();
  await waitForScreen('gameover');
  await page.mouse.up();
  await page.getByRole('menuitem', { name: 'Enter initials' }).click();
  await page.locator('.letter-slot').nth(1).getByRole('button', { name: 'up' }).click();
  await page.locator('.letter').last().click();
  await page.getByText('Done', { exact: true }).click();
  await expect(page.locator('[data-board="all"] [aria-current="true"]')).toContainText('ABA');
});

test('there is no cursor until a mouse moves, and no key or gesture reaches the browser', async ({
  boot,
}) => {
  const { page } = await boot();
  const cursor = () => page.evaluate(() => getComputedStyle(document.body).cursor);
  expect(await cursor()).toBe('none');
  await page.mouse.move(100, 100, { steps: 3 });
  expect(await cursor()).not.toBe('none');
  const allowed = await page.evaluate(() =>
    [
      new KeyboardEvent('keydown', { key: 'F5', code: 'F5', cancelable: true, bubbles: true }),
      new KeyboardEvent('keydown', {
        key: 'p',
        code: 'KeyP',
        ctrlKey: true,
        cancelable: true,
        bubbles: true,
      }),
      new MouseEvent('contextmenu', { cancelable: true, bubbles: true }),
      new WheelEvent('wheel', { ctrlKey: true, cancelable: true, bubbles: true }),
    ].filter((event) => document.body.dispatchEvent(event)),
  );
  expect(allowed).toEqual([]);
});

test('a player recentres the tilt from pause, and plays on', async ({ boot }) => {
  const kiosk = await boot();
  await kiosk.play('connect4');
  kiosk.send('ACC -500 0 866');
  await kiosk.press('start');
  await kiosk.pick('Recentre tilt');
  await kiosk.waitForScreen('recentre');
  kiosk.send('ACC -500 0 866');
  await kiosk.press('up');
  kiosk.send('ACC -500 0 866');
  await kiosk.press('a');
  await kiosk.waitUntilStored('-500');
  await kiosk.pick('Resume');
  await kiosk.waitForScreen('playing');
});
