import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { holdFrames, stepFrames, stepUntil } from './rigs/frames.ts';
import { seedScores, storedScores } from './rigs/scenes.ts';
import { expect, test } from './rigs/test.ts';

const BOX = { seed: 1, size: { width: 320, height: 240 }, preparePage: holdFrames };

const metresOf = async ({ page }) => parseInt(await page.locator('.adventure-height').textContent());
const isOver = (kiosk) => async () => (await kiosk.screen()) === 'gameover';
const recordOf = ({ dataDir }) =>
  readdirSync(dataDir)
    .filter((name) => /^replay-adventure-.*\.json$/.test(name))
    .map((name) => join(dataDir, name))[0];

test("today's course is tilted past a rival's mark to Adventure's own board, and its replay gives that score", async ({
  boot,
}) => {
  const kiosk = await boot({
    ...BOX,
    async preparePage(page) {
      await page.clock.setFixedTime(new Date(2027, 0, 31, 12));
      await holdFrames(page);
    },
  });
  await seedScores(kiosk, 'adventure', { LOW: 5 });
  await kiosk.play('adventure', { Course: "Today's" });
  await stepFrames(kiosk.page, 200);
  await expect(kiosk.page.getByRole('list', { name: 'Missions' }).getByRole('listitem')).toHaveCount(3);
  await expect(kiosk.page.getByRole('region', { name: 'Next to beat' })).toHaveText('LOW 5 m');
  expect(await metresOf(kiosk)).toBe(0);

  await stepUntil(kiosk.page, 60, isOver(kiosk), () => kiosk.send('ACC -700 0 700'));
  const score = await metresOf(kiosk);
  await expect.poll(() => storedScores(kiosk, 'adventure')).toEqual([`??? ${score}`, 'LOW 5']);
  expect(await storedScores(kiosk, 'jumper')).toEqual([]);
  await expect
    .poll(async () => recordOf(kiosk) && JSON.parse(await kiosk.cli('replay', recordOf(kiosk))))
    .toEqual({ game: 'adventure', score, ranked: score, over: true });
  expect(readFileSync(recordOf(kiosk), 'utf8')).toContain('20270131');
});

test('a finger steers, and a finished mission wins a prize that outlives a power cut @long', async ({
  boot,
}) => {
  const preferences = { 'adventure.missions': '0:9 1:0 2:0' };
  const kiosk = await boot({ ...BOX, touch: true, settings: { preferences } });
  const screen = await kiosk.page.context().newCDPSession(kiosk.page);
  await kiosk.play('adventure');
  await stepFrames(kiosk.page, 3);
  await expect(kiosk.page.getByText('Grab 10 coins')).toBeVisible();

  await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: 300, y: 120 }] });
  await stepUntil(kiosk.page, 60, isOver(kiosk));
  await expect(kiosk.page.locator('.adventure-dressed')).toHaveAttribute('aria-label', /Party hat/);
  await kiosk.waitUntilStored('party');

  await kiosk.restart();
  await kiosk.play('adventure');
  const missions = kiosk.page.getByRole('list', { name: 'Missions' });
  await expect(missions).toContainText('Shoot 2 monsters');
  await expect(missions).not.toContainText('Grab 10 coins');
});
