import { lose2048, seedScores, skipTime, stopClock, storedScores, withClock } from './rigs/scenes.ts';
import { expect, test } from './rigs/test.ts';

const scoreShown = async ({ page }) => (await page.textContent('.result .figure')).replace(',', '');

test('a record is on disk before the initials, is celebrated, and outlives a power cut', async ({ boot }) => {
  const kiosk = await boot({ seed: 1, settings: { blockedInitials: ['BAA'] } });
  await kiosk.play('2048');
  await lose2048(kiosk);
  await expect(kiosk.page.locator('.result h1')).toHaveText('New High Score!');
  const score = await scoreShown(kiosk);
  await kiosk.waitForGameOver();
  await kiosk.pick('Enter initials');
  await expect.poll(() => storedScores(kiosk, '2048')).toEqual([`??? ${score}`]);

  await kiosk.press('up', 'a', 'a', 'a');
  await expect(kiosk.page.getByText('Please pick other letters')).toBeVisible();
  await kiosk.press('down', 'b', 'up', 'up', 'right', 'a');
  await kiosk.waitForScreen('scoreboard');
  await expect.poll(() => storedScores(kiosk, '2048')).toEqual([`BC9 ${score}`]);

  await kiosk.restart();
  await kiosk.focus('2048');
  await expect(kiosk.page.locator('.top-three li').first()).toContainText('BC9');
});

test('mashing skips nothing, for five seconds at most, and initials time out', async ({ boot }) => {
  const kiosk = await boot({ seed: 1, preparePage: withClock });
  await kiosk.play('2048');
  await stopClock(kiosk);
  await lose2048(kiosk);
  for (let elapsedMs = 0; elapsedMs < 5000; elapsedMs += 500) {
    await kiosk.press('a', 'b', 'start', 'reset');
    expect(await kiosk.screen()).toBe('gameover');
    await kiosk.page.clock.fastForward(500);
  }
  await kiosk.waitForGameOver();
  await kiosk.press('a', 'up');
  await skipTime(kiosk, 29);
  expect(await kiosk.screen()).toBe('initials');
  await skipTime(kiosk, 1);
  await expect(kiosk.page.locator('[data-board="all"] [aria-current="true"]')).toContainText('BAA');
});

test('a score outside the top three asks for no initials, but is stored and may be signed', async ({
  boot,
}) => {
  const kiosk = await boot({ seed: 1 });
  await seedScores(kiosk, '2048', { AAA: 90_000, BBB: 80_000, CCC: 70_000 });
  await kiosk.play('2048');
  await lose2048(kiosk);
  await expect(kiosk.page.locator('.result h1')).toHaveText('Game Over');
  const score = await scoreShown(kiosk);
  await kiosk.waitForGameOver();
  const gap = (70_000 - Number(score)).toLocaleString('en');
  await expect(kiosk.page.locator('.rank-note span')).toHaveText(['4th of 4 today', `${gap} short of 3rd`]);
  await expect(kiosk.page.getByRole('menuitem', { name: 'Sign my score' })).toBeVisible();
  await kiosk.pick('Play again');
  expect(await kiosk.screen()).toBe('playing');
  await expect.poll(async () => (await storedScores(kiosk, '2048')).slice(3)).toEqual([`??? ${score}`]);
});

test('a run is stored before a reset or a quit, and stays one entry when it is continued', async ({
  boot,
}) => {
  const kiosk = await boot({ seed: 1 });
  const someMoves = () => kiosk.press('left', 'up', 'right', 'down', 'left', 'up', 'right', 'down');
  await kiosk.play('2048');
  await someMoves();
  await kiosk.press('reset');
  await expect.poll(() => storedScores(kiosk, '2048')).toHaveLength(1);
  const [first] = await storedScores(kiosk, '2048');

  await someMoves();
  await kiosk.press('startstop');
  await expect.poll(() => storedScores(kiosk, '2048')).toEqual([first, first]);
  await expect(kiosk.page.getByText('Game saved')).toBeVisible();

  await kiosk.press('startstop', 'startstop');
  await expect(kiosk.page.getByText('Game saved')).toBeVisible();

  await kiosk.play('2048');
  await someMoves();
  await kiosk.press('start');
  await kiosk.pick('Sign my score');
  await kiosk.press('a', 'a', 'a');
  await expect.poll(() => storedScores(kiosk, '2048')).toEqual([expect.stringMatching(/^AAA /), first]);
  await kiosk.press('a');
  await kiosk.waitForScreen('menu');
  await expect(kiosk.page.getByText('Game saved')).toBeHidden();
});
