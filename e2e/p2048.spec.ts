import { RULES } from '../apps/2048/rules.ts';
import {
  after,
  expectAiMode,
  expectBoard,
  expectCorner,
  fromPause,
  movesOf,
  wholeGame,
} from './rigs/2048.ts';
import { expect, test } from './rigs/test.ts';

const { p2048 } = RULES;

test('P2048 has its rule in a picture, its red dot, spawn preview, training mode and a scoreboard of its own', async ({
  boot,
}) => {
  const kiosk = await boot();
  const game = wholeGame(p2048);
  const end = after(p2048, game);
  await kiosk.play('p2048');
  const rule = kiosk.page.locator('.rule-picture');
  await expect(rule.locator('text')).toHaveText(['4', '2', '2', '2']);
  await kiosk.press('a');
  await expect(rule).toHaveCount(0);
  await expect(kiosk.page.locator('.spawn-mark')).toHaveCount(0);
  await kiosk.press('start');
  const marked = kiosk.page.locator('.row:has(.row-mark)');
  await expect(marked).toHaveText([/^Hint/, /^Autoplay/]);
  await kiosk.pick('More');
  await expect(marked).toHaveText([/^Training mode/]);
  await kiosk.press('start');
  await fromPause(kiosk, 'Spawn preview', 'On');
  for (const [direction, cell] of Object.entries({ up: 14, down: 2, left: 7, right: 4 })) {
    await expect(kiosk.page.locator(`.spawn-mark[data-direction="${direction}"]`)).toHaveAttribute(
      'data-cell',
      `${cell}`,
    );
  }
  await kiosk.press(game[0]);
  await expectCorner(kiosk, 14, '#f01818');

  await kiosk.press(...game.slice(1));
  await kiosk.waitForGameOver();
  await kiosk.pick('Training mode');
  await kiosk.waitForScreen('playing');
  await expectBoard(kiosk, p2048.step(end, 'T'));
  await fromPause(kiosk, 'Training mode');
  await expectBoard(kiosk, p2048.step(p2048.step(end, 'T'), 'T'));

  // The AI takes over from this wreck of a position.
  await fromPause(kiosk, 'AI speed', 'Flat out');
  await kiosk.press('ai');
  await expect.poll(() => movesOf(kiosk)).toBeGreaterThan(end.moves + 1000);
  await kiosk.press('startstop');
  await expect.poll(() => kiosk.scores('p2048')).toMatchObject([{ score: end.score }]);
  expect(await kiosk.scores('2048')).toEqual([]);
});

test("P2048's keys swipe, steer and click the pointer, run the AI and open the options", async ({ boot }) => {
  const kiosk = await boot();
  const { keyboard } = kiosk.page;
  const pointer = kiosk.page.locator('.key-pointer');
  await kiosk.play('p2048');
  await keyboard.press('ArrowLeft');
  await expectBoard(kiosk, after(p2048, ['left']));

  await keyboard.press('7');
  await expect(pointer).toHaveAttribute('data-visible', 'true');
  // Down and up in one task: no frame comes between, so each tap goes exactly as far as the speed says.
  const tap = (key) =>
    kiosk.page.evaluate((name) => {
      for (const type of ['keydown', 'keyup'])
        dispatchEvent(new KeyboardEvent(type, { key: name, code: name }));
    }, key);
  const place = () => pointer.evaluate((element) => element.getBoundingClientRect().toJSON());
  async function stride() {
    const { x } = await place();
    await tap('ArrowRight');
    return (await place()).x - x;
  }
  const usualStride = await stride();
  await keyboard.press('1');
  expect((await stride()) / usualStride).toBeCloseTo(2);

  const target = await kiosk.page.getByRole('button', { name: 'Slide down' }).boundingBox();
  await keyboard.press('1');
  while ((await place()).x < target.x + 10) await tap('ArrowRight');
  while ((await place()).y < target.y + 10) await tap('ArrowDown');
  await keyboard.press('Enter');
  await expectBoard(kiosk, after(p2048, ['left', 'down']));
  await keyboard.press('0');
  await expect(pointer).toHaveAttribute('data-visible', 'false');
  await keyboard.press('7');
  await keyboard.press('ArrowRight');
  await expectBoard(kiosk, after(p2048, ['left', 'down', 'right']));

  await keyboard.press('9');
  await expect.poll(() => movesOf(kiosk)).toBeGreaterThan(3);
  await keyboard.press('9');
  await expectAiMode(kiosk, 'off');
  await keyboard.press('3');
  await kiosk.waitForScreen('paused');
});
