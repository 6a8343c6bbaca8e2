// Presses that are doubled, mashed or held must cost the player nothing.
import { holdForOperator, lose2048, skipTime, stopClock, storedScores, withClock } from './rigs/scenes.ts';
import { expect, test } from './rigs/test.ts';

const someMoves = (kiosk) => kiosk.press('left', 'up', 'right', 'down', 'left', 'up', 'right', 'down');

test('pressing twice on Resume or Continue does nothing to the game', async ({ boot }) => {
  const kiosk = await boot({ seed: 1, preparePage: withClock });
  await kiosk.tell({ type: 'wiring', wiring: { controls: ['up', 'down', 'left', 'right', 'reset', 'ai'] } });
  await kiosk.focus('2048');
  await kiosk.press('startstop');
  await kiosk.waitForScreen('playing');
  await someMoves(kiosk);
  await stopClock(kiosk);
  const board = () => kiosk.page.locator('[data-board]').getAttribute('data-board');
  const before = await board();

  // On this box `ai` confirms in a menu and starts autoplay in the game; `reset` goes back, and starts afresh.
  for (const button of ['ai', 'reset']) {
    await kiosk.page.keyboard.press('p');
    await kiosk.press(button, button);
    await kiosk.page.clock.runFor(2000);
    expect([await kiosk.screen(), await board()]).toEqual(['playing', before]);
  }
  await kiosk.press('startstop', 'ai', 'ai', 'ai');
  await kiosk.page.clock.runFor(2000);
  expect([await kiosk.screen(), await board()]).toEqual(['playing', before]);
  await expect(kiosk.page.locator('.hints')).not.toContainText('Take over');
});

test('pressing twice on More, or tapping twice on a way out, does not reach the next list', async ({
  boot,
}) => {
  const kiosk = await boot({ seed: 1, preparePage: withClock });
  const rows = kiosk.page.locator('.row-label');
  await kiosk.play('2048');
  await someMoves(kiosk);
  await stopClock(kiosk);
  await kiosk.press('start');
  await kiosk.moveTo('More');
  await kiosk.press('a', 'a');
  expect(await kiosk.screen()).toBe('paused');
  await expect(rows.first()).toHaveText('Autoplay');

  await kiosk.press('b');
  await rows.getByText('Restart').click();
  await rows.getByText('Restart').click();
  await expect(rows.first()).toHaveText('Sign my score');
  await skipTime(kiosk, 1);
  await rows.getByText('Restart').click();
  expect(await kiosk.screen()).toBe('playing');
});

test('mashing for six seconds after the end signs nothing', async ({ boot }) => {
  const kiosk = await boot({ seed: 1, preparePage: withClock });
  await kiosk.play('2048');
  await stopClock(kiosk);
  await lose2048(kiosk);
  for (let elapsedMs = 0; elapsedMs < 6250; elapsedMs += 250) {
    await kiosk.press('a');
    await kiosk.page.clock.fastForward(250);
  }
  await skipTime(kiosk, 2);
  expect(await kiosk.screen()).toBe('initials');
  await skipTime(kiosk, 30);
  await kiosk.waitForScreen('scoreboard');
  expect(await storedScores(kiosk, '2048')).toEqual([expect.stringMatching(/^\?\?\? /)]);
});

test('signing from pause has a way back, and Quit on a record offers it', async ({ boot }) => {
  const kiosk = await boot({ seed: 1 });
  await kiosk.play('2048');
  await someMoves(kiosk);
  await kiosk.press('start');
  await kiosk.pick('Quit');
  await expect(kiosk.page.getByRole('menuitem')).toHaveText(['Sign my score', 'Quit, and carry on later']);
  await kiosk.press('a');
  expect(await kiosk.screen()).toBe('initials');
  await kiosk.press('b');
  expect(await kiosk.screen()).toBe('paused');
  await kiosk.pick('Quit');
  await kiosk.press('a', 'up', 'a', 'a', 'a');
  await expect.poll(() => storedScores(kiosk, '2048')).toEqual([expect.stringMatching(/^BAA /)]);
});

test('player 2’s keys steer the initials, and type only for a typist', async ({ boot }) => {
  const kiosk = await boot({ seed: 1 });
  const { page } = kiosk;
  const letters = async () => (await page.locator('.letter').allTextContents()).join('');
  await kiosk.play('2048');
  await someMoves(kiosk);
  await kiosk.press('start');
  await kiosk.pick('Quit');
  await page.keyboard.press('Enter');
  await page.keyboard.type('wf');
  expect(await letters()).toBe('WFA');
  for (const key of ['Escape', 'Escape', 'Escape', 's', 's', 'f', 'f', 'w', 'f', 'w', 'w'])
    await page.keyboard.press(key);
  expect(await letters()).toBe('BCA');
});

test('a helped game ends on the number that counts, and says why', async ({ boot }) => {
  const kiosk = await boot({ seed: 1 });
  await kiosk.play('2048');
  await someMoves(kiosk);
  await kiosk.press('ai', 'ai');
  await lose2048(kiosk);
  await kiosk.waitForGameOver();
  const [stored] = await storedScores(kiosk, '2048');
  await expect(kiosk.page.locator('.result .figure')).toHaveText(stored.slice(4));
  await expect(kiosk.page.locator('.result')).toContainText('You had help');
});

test('pressing twice on Allow unblocks one word', async ({ boot }) => {
  const kiosk = await boot({ settings: { blockedInitials: ['BAD', 'WET'] } });
  await holdForOperator(kiosk);
  await kiosk.pick('Blocked initials');
  await kiosk.press('down', 'a', 'a', 'b', 'a');
  await expect(kiosk.page.getByRole('menuitem')).toHaveText(['Block more', 'Allow W*T']);
});

test('unplugging the controller pauses a real-time game', async ({ boot }) => {
  const kiosk = await boot();
  await kiosk.play('jumper');
  await kiosk.pty.unplug();
  await kiosk.waitForScreen('paused');
});
