import { RULES } from '../apps/2048/rules.ts';
import { after, expectAiMode, expectBoard, fromPause, movesOf, opening, SEED } from './rigs/2048.ts';
import { expect, test } from './rigs/test.ts';

const { classic } = RULES;

test('mashed buttons cost nothing, undo asks first, and then the large figure stays at what counts', async ({
  boot,
}) => {
  const kiosk = await boot({ seed: SEED });
  const moves = opening(classic);
  await kiosk.play('2048');
  await kiosk.press(...moves.slice(0, -1), 'a', 'b', moves.at(-1));
  for (let presses = 0; presses < 3; presses++) {
    await kiosk.press('a', 'a');
    await kiosk.page.waitForTimeout(350);
  }
  await kiosk.press('b', 'b', 'b');
  await expect(kiosk.page.locator('.tile-question')).toContainText('Undo stops your score.');
  await expectBoard(kiosk, after(classic, moves));
  await expect(kiosk.page.locator('[data-figure="record"]')).toBeVisible();

  await kiosk.page.waitForTimeout(700);
  await kiosk.press('b');
  await expectBoard(kiosk, after(classic, moves.slice(0, -1)));
  await kiosk.press('a');
  const hinted = await kiosk.page.locator('.hint-arrow').getAttribute('data-direction');
  await expect(kiosk.page.locator('.slide-pad [aria-current="true"]')).toHaveAttribute(
    'data-direction',
    hinted,
  );
  await expect(kiosk.page.locator('.slide-pad [aria-current="true"]')).toHaveText(/^\d+\.\d$/);
  await kiosk.press(hinted);
  await expect(kiosk.page.locator('.hint-arrow')).toHaveCount(0);
  await expectBoard(kiosk, after(classic, [...moves.slice(0, -1), hinted]));

  await kiosk.press(...Array(8).fill(['left', 'down']).flat());
  const figure = (name) => kiosk.page.locator(`[data-figure="${name}"] .figure`);
  await expect(figure('ownScore')).toHaveText(String(after(classic, moves).score));
  await expect(figure('withHelp')).not.toHaveText(String(after(classic, moves).score));
  await kiosk.press('startstop');
  await expect.poll(() => kiosk.scores('2048')).toMatchObject([{ score: after(classic, moves).score }]);
});

test('autoplay rates each direction, by the AI and at the speed picked, and stops on the spot', async ({
  boot,
}) => {
  const kiosk = await boot({ seed: SEED });
  await kiosk.play('2048');
  await fromPause(kiosk, 'AI', 'Rollouts');
  await kiosk.press('ai');
  await expect(kiosk.page.locator('.slide-pad .caption')).toHaveText('Points ahead');
  await expect(kiosk.page.locator('.slide-pad .rating')).toHaveCount(4);
  await expect.poll(() => movesOf(kiosk)).toBeGreaterThan(1);

  await fromPause(kiosk, 'AI', 'Best');
  await kiosk.press('a', 'a');
  await expect(kiosk.page.locator('.tile-screen h1')).toHaveText('AI: Flat out');
  await expect(kiosk.page.locator('.slide-pad .caption')).toHaveText('% safe');
  await expect.poll(() => movesOf(kiosk)).toBeGreaterThan(100);
  await kiosk.press('ai');
  await expectAiMode(kiosk, 'off');
  const stoppedAt = await movesOf(kiosk);
  await fromPause(kiosk, 'Undo');
  expect(await movesOf(kiosk)).toBe(stoppedAt - 1);

  await fromPause(kiosk, 'Autoplay');
  await expectAiMode(kiosk, 'autoplay');
  await kiosk.press('reset');
  await expectBoard(kiosk, after(classic, []));
  await expect.poll(() => kiosk.searchWorkers()).toBe(0);
  await kiosk.press('ai');
  await expect.poll(() => movesOf(kiosk)).toBeGreaterThan(20);
  await kiosk.press('startstop');
  await expect.poll(() => kiosk.searchWorkers()).toBe(0);
  expect(await kiosk.scores('2048')).toEqual([]);
});
