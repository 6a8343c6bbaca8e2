import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { holdFrames, stepUntil } from './rigs/frames.ts';
import { storedScores } from './rigs/scenes.ts';
import { expect, test } from './rigs/test.ts';

const BOX = { size: { width: 320, height: 240 }, preparePage: holdFrames };
const CORRIDOR = 'name: <b>Zoë</b>\r\n########\r\n#s.*..g#\r\n########\r\n';

const shown = ({ page }, name) => page.locator('.marble').getAttribute(`data-${name}`);
const withLevels = (files) => (dataDir) => {
  mkdirSync(join(dataDir, 'levels'));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(dataDir, 'levels', name), text);
};

async function openTrial(kiosk) {
  await kiosk.play('marble', { Game: 'Time trial' });
  await kiosk.page.getByRole('button', { name: 'More levels' }).click();
}

test('on a box with one button, the pose at the start is level, and an arcade run is tilted to a stored score', async ({
  boot,
}) => {
  const kiosk = await boot({ ...BOX, config: '[serial]\nscan = false\n[box]\ncontrols = ["a"]\n' });
  const hold = (line) => () => kiosk.send(line, line, line);
  // The box is held leaning towards the player, as a child holds it.
  const resting = setInterval(hold('ACC 0 180 984'), 20);
  await kiosk.play('marble');
  await kiosk.page.waitForTimeout(700);
  let steps = 0;
  await stepUntil(kiosk.page, 20, () => ++steps > 6);
  clearInterval(resting);
  expect(await shown(kiosk, 'phase')).toBe('ready');
  // Tipping is this box's joystick too, so it is named once.
  await expect(kiosk.page.locator('.hint-ways')).toHaveText(/^tiltRoll$/i);

  await stepUntil(kiosk.page, 10, async () => Number(await shown(kiosk, 'x')) > 11, hold('ACC -350 180 919'));
  expect(Number(await shown(kiosk, 'y'))).toBeCloseTo(2.5, 0);
  await stepUntil(kiosk.page, 10, async () => Number(await shown(kiosk, 'y')) > 6, hold('ACC -350 500 792'));

  await kiosk.hold('a');
  await kiosk.waitForScreen('paused');
  await kiosk.release('a');
  await kiosk.press('a');
  await stepUntil(kiosk.page, 200, async () => (await kiosk.screen()) === 'gameover', hold('ACC 0 180 984'));
  await expect(kiosk.page.getByText('You got to 1-1')).toBeVisible();
  const score = Number(await shown(kiosk, 'score'));
  expect(score).toBeGreaterThanOrEqual(100);
  await expect.poll(() => storedScores(kiosk, 'marble')).toEqual([`??? ${score}`]);
});

test("a maker's level is played by joystick beside a bad one, and its ghost outlives a power cut @long", async ({
  boot,
}) => {
  const kiosk = await boot({
    ...BOX,
    prepareData: withLevels({ 'a.txt': '####\n#S9G\n', 'b.txt': CORRIDOR }),
  });
  const level = () => kiosk.page.getByRole('button', { name: '<b>Zoë</b>' });
  const isRolling = () => kiosk.page.locator('.marble > canvas').isVisible();
  await openTrial(kiosk);
  await kiosk.press('right');
  await expect(kiosk.page.locator('.marble-problem')).toHaveText(
    'Line 2: "9" is not a character that levels use.',
  );

  await stepUntil(kiosk.page, 20, isRolling, () => level().click());
  await kiosk.hold('right');
  await stepUntil(kiosk.page, 20, () => kiosk.page.getByText('New best time!').isVisible());
  await kiosk.release('right');
  const time = await kiosk.page.locator('.marble-result h2').textContent();
  await expect(kiosk.page.locator('.marble-result h2').getByRole('img', { name: 'Gold' })).toBeVisible();
  await kiosk.waitUntilStored('ownBests');
  await kiosk.waitUntilStored('#s.*..g#');

  await kiosk.restart();
  await openTrial(kiosk);
  await expect(kiosk.page.getByText(`Best ${time}`)).toBeVisible();
  await stepUntil(kiosk.page, 20, isRolling, () => level().click());
  await stepUntil(kiosk.page, 20, async () => (await shown(kiosk, 'ghost')) === 'true');
  expect(await storedScores(kiosk, 'marble')).toEqual([]);
});

test('in portrait the board is turned, and a held finger and the keys roll the ball the way they point', async ({
  boot,
}) => {
  const kiosk = await boot({ ...BOX, size: { width: 240, height: 426 }, touch: true });
  const screen = await kiosk.page.context().newCDPSession(kiosk.page);
  const along = async () => Number(await shown(kiosk, 'x'));
  await kiosk.play('marble');
  await stepUntil(kiosk.page, 30, async () => (await shown(kiosk, 'phase')) === 'ready');

  // The level's rows run down the screen.
  await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: 120, y: 340 }] });
  await stepUntil(kiosk.page, 20, async () => (await along()) > 9);
  await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await kiosk.page.keyboard.down('ArrowUp');
  await stepUntil(kiosk.page, 20, async () => (await along()) < 5);
  expect(await shown(kiosk, 'stage')).toBe('1-1');
});
