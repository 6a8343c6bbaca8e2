import { holdFrames, stepFrames, stepUntil } from './rigs/frames.ts';
import type { Kiosk } from './rigs/kiosk.ts';
import { storedScores } from './rigs/scenes.ts';
import { expect, test } from './rigs/test.ts';

const BOX = { seed: 7, size: { width: 320, height: 240 }, preparePage: holdFrames };

const ring = ({ page }: Kiosk) => page.locator('.sumo-ring');

/** Steps the game until the ring reports this, with `each` done on the way. */
const runUntil = (kiosk: Kiosk, name: string, value: RegExp, frames = 2, each?: () => unknown) =>
  stepUntil(kiosk.page, frames, async () => value.test(await ring(kiosk).getAttribute(`data-${name}`)), each);

test('on a box with one button, a lone player tilts, dashes, pauses and climbs to a stored score', async ({
  boot,
}) => {
  const kiosk = await boot({ ...BOX, config: '[serial]\nscan = false\n[box]\ncontrols = ["a"]\n' });
  await kiosk.play('sumo');
  await stepFrames(kiosk.page, 300);
  await expect(ring(kiosk)).toHaveAttribute('data-phase', 'lobby');

  const tip = (line: string) => async () => kiosk.send(line, line, line);
  await runUntil(kiosk, 'players', /^1$/, 2, () => kiosk.press('a'));
  await runUntil(kiosk, 'steering', /^1:0,0/, 2, tip('ACC 0 0 1000'));
  await runUntil(kiosk, 'steering', /^1:1,-1/, 2, tip('ACC -400 400 820'));
  await runUntil(kiosk, 'steering', /^1:0,0/, 2, tip('ACC 0 0 1000'));
  await runUntil(kiosk, 'phase', /result/, 40, () => kiosk.press('a'));
  await kiosk.hold('a');
  await kiosk.waitForScreen('paused');
  await kiosk.release('a');
  await kiosk.press('a');
  await runUntil(kiosk, 'phase', /over/, 300);

  await expect(kiosk.page.getByText(/You reached rung/)).toBeVisible();
  await expect.poll(() => storedScores(kiosk, 'sumo')).toEqual([expect.stringMatching(/ [1-9]\d+$/)]);
});

test('two fingers and a wired player share a match, and the rematch keeps their seats', async ({ boot }) => {
  const kiosk = await boot({ ...BOX, touch: true });
  const screen = await kiosk.page.context().newCDPSession(kiosk.page);
  const touch = (type, ...spots) =>
    screen.send('Input.dispatchTouchEvent', { type, touchPoints: spots.map(([x, y], id) => ({ x, y, id })) });
  await kiosk.play('sumo', { Marbles: '3' });
  await stepFrames(kiosk.page, 3);

  await touch('touchStart', [40, 20], [280, 20]);
  await runUntil(kiosk, 'players', /^12$/);
  kiosk.send('BTN down 1 4');
  await touch('touchMove', [90, 20], [230, 20]);
  await runUntil(kiosk, 'steering', /^1:1,\S+ 2:-1,\S+ 4:0,-1$/);
  await expect(ring(kiosk)).toHaveAttribute('data-phase', 'lobby');
  await touch('touchEnd');
  kiosk.send('BTN down 0 4');
  // Both fingers roll their marbles off at once in each round, which keeps the match short.
  await runUntil(kiosk, 'phase', /podium|over/, 150, async () => {
    kiosk.send('BTN up 1 4', 'BTN up 0 4');
    await touch('touchStart', [60, 60], [260, 60]);
    await touch('touchMove', [10, 20], [310, 20]);
    await stepFrames(kiosk.page, 100);
    await touch('touchEnd');
  });
  await runUntil(kiosk, 'phase', /over/, 60);
  await kiosk.waitForGameOver();
  await expect(kiosk.page.getByText(/wins!/)).toBeVisible();
  expect(await storedScores(kiosk, 'sumo')).toEqual([]);

  await kiosk.page.getByText('Play again').tap();
  await kiosk.waitForScreen('playing');
  await stepFrames(kiosk.page, 130);
  await expect(ring(kiosk)).toHaveAttribute('data-phase', 'ready');
  await expect(ring(kiosk)).toHaveAttribute('data-players', '124');
});

test('unplugging a player pauses the match, and a bot then steers for them', async ({ boot }) => {
  const kiosk = await boot(BOX);
  await kiosk.play('sumo');
  kiosk.send('BTN a 1 3', 'BTN a 0 3');
  await runUntil(kiosk, 'players', /^13$/, 2, () => kiosk.page.keyboard.press('ArrowLeft'));
  await runUntil(kiosk, 'phase', /fight/, 50);
  await kiosk.pty.unplug();
  await kiosk.waitForScreen('paused');
  await kiosk.page.keyboard.press('Enter');
  await kiosk.waitForScreen('playing');
  await runUntil(kiosk, 'steering', /3:(-?1,|0,-?1)/, 10, () => kiosk.page.keyboard.press('ArrowLeft'));
});
