import { encodeBook } from '../apps/connect4/ai/book.ts';
import { emptyVerdictBook } from '../apps/connect4/ai/verdict-book.ts';
import { dropDiscs, expectPosition, positionOf, resumeAt } from './rigs/connect4-screen.ts';
import { expect, test } from './rigs/test.ts';

test('undo asks first, a hint finds the win, and that win does not score', async ({ boot }) => {
  const kiosk = await boot();
  const note = kiosk.page.locator('.c4-note');
  await resumeAt(kiosk, '334477', { level: '5' });
  await kiosk.press('ai', 'up', 'up');
  await expect(note).toHaveText('Press again for a hint. A win will not score.');
  await kiosk.press('b', 'left', 'b');
  await expect(note).toHaveText('Press again to undo. A win will not score.');
  await expectPosition(kiosk, '334477');
  await kiosk.page.waitForTimeout(700);
  await kiosk.press('b');
  await expectPosition(kiosk, '3344');
  await expect(note).toHaveText('Practice: no score');

  dropDiscs(kiosk, '5');
  await expectPosition(kiosk, /^33445[26]$/);
  const winningColumn = (await positionOf(kiosk)).endsWith('2') ? '6' : '2';
  await kiosk.press('start');
  await kiosk.pick('Hint');
  await expect(note).toHaveText(`Try column ${winningColumn}`);
  dropDiscs(kiosk, winningColumn);
  await kiosk.waitForGameOver();
  await expect(kiosk.page.locator('.result')).toContainText('Game OverYou win!');
  await kiosk.pick('What lost it?');
  await expect(kiosk.page.locator('.c4-review')).toHaveText(
    /^The computer's second move lost it\.\sColumn \d was a draw\.$/,
  );
  expect(await kiosk.scores('connect4')).toEqual([]);
});

test('the coach rates each column and names the move that lost, which can be taken back', async ({
  boot,
}) => {
  const kiosk = await boot({ size: { width: 320, height: 240 } });
  await kiosk.play('connect4', { Players: '2', Coach: 'On' });
  const tags = kiosk.page.locator('.c4-tag');
  await expect(tags).toHaveText(['loss', 'loss', 'draw', 'win', 'draw', 'loss', 'loss']);
  dropDiscs(kiosk, '4');
  await expect(tags).toHaveText(Array(7).fill('loss'));
  await kiosk.press('reset');
  await expectPosition(kiosk, '');
  dropDiscs(kiosk, '12121232');
  await expect(kiosk.page.locator('.c4-review')).toHaveText(
    "Yellow's fourth move lost it. Column 1 was a win.",
  );
  await kiosk.waitForGameOver();
  // Even on the smallest screen, the review ends up beside the result, and as large as any other text.
  const review = kiosk.page.locator('.c4-review');
  const rightOf = ({ x, width }) => x + width;
  const result = await kiosk.page.locator('.result .rows').boundingBox();
  await expect.poll(async () => rightOf(await review.boundingBox())).toBeLessThanOrEqual(result.x);
  const shownPixels = await review.evaluate(
    (element) =>
      (parseFloat(getComputedStyle(element).fontSize) * element.getBoundingClientRect().width) /
      element.offsetWidth,
  );
  expect(shownPixels).toBeGreaterThanOrEqual(10);
  await kiosk.pick('Undo');
  await kiosk.waitForScreen('playing');
  await expectPosition(kiosk, '1212123');
});

test('a long search holds up nothing, and ends as soon as it is not wanted', async ({ boot }) => {
  // With empty books, the opening takes tens of millions of nodes.
  let booksServed = 0;
  async function preparePage(page) {
    await page.route('**/connect4-book.bin', async (route) => {
      await route.fulfill({ body: Buffer.from(encodeBook(new Map())) });
      booksServed++;
    });
    await page.route('**/connect4-verdicts.bin', (route) =>
      route.fulfill({ body: Buffer.from(emptyVerdictBook()) }),
    );
    await page.addInitScript(() => {
      window.results = [];
      window.Worker = class extends Worker {
        constructor(...args) {
          super(...args);
          this.addEventListener(
            'message',
            ({ data }) => data.result && window.results.push(data.result.kind),
          );
        }
      };
    });
  }
  const kiosk = await boot({ preparePage });
  await kiosk.play('connect4', { Level: 'Perfect' });
  await kiosk.press('left', 'left', 'left', 'a');
  await expect.poll(() => booksServed).toBe(1);
  await expect(kiosk.page.locator('.c4-turn')).toHaveText('Thinking...');

  // The same worker answers at level 0, and a search that ran on would have answered first.
  await kiosk.press('difficulty');
  await expectPosition(kiosk, /^1.$/);
  expect(await kiosk.page.evaluate(() => window.results)).toEqual(['move']);

  await kiosk.press('start');
  await kiosk.setRow('Coach', 'On');
  await kiosk.press('start');
  await expect(kiosk.page.locator('.c4-tag[data-verdict="guess"]').first()).toHaveText(/^(win|draw|loss)$/);
  await expect(kiosk.page.locator('.c4-tag[data-verdict="?"]')).toHaveCount(0);
  await expect(kiosk.page.locator('.c4-note')).toHaveText('? means it is only a guess so far');
  await kiosk.press('a');
  await expectPosition(kiosk, /^1.1.$/);

  await kiosk.press(...Array(6).fill('difficulty'), 'a', 'startstop');
  expect(await kiosk.screen()).toBe('menu');
  await expect.poll(() => kiosk.searchWorkers()).toBe(0);
});
