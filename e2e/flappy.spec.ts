import { flappyBot } from '../apps/flappy/bot.ts';
import { paintFlight, paintStart } from '../apps/flappy/picture.ts';
import { flappy, type FlappyEvent, type FlappyState } from '../apps/flappy/rules.ts';
import { placeLcd } from '../apps/flappy/view/handset.ts';
import { playBack } from '../apps/kit/replay.ts';
import { flyByTouch, kioskPicture } from './rigs/flappy.ts';
import { holdFrames, stepFrames } from './rigs/frames.ts';
import type { Kiosk } from './rigs/kiosk.ts';
import { seedScores } from './rigs/scenes.ts';
import { expect, test } from './rigs/test.ts';

const BOX = { seed: 5, size: { width: 320, height: 240 }, preparePage: holdFrames };

const pictureOf = (state: FlappyState) => kioskPicture((picture) => paintFlight(picture, state));

/** The display as the canvas holds it. A cell whose pixels are not all dark or all light reads `?`. */
async function readLcd({ page }: Kiosk): Promise<string[]> {
  const canvas = page.getByRole('img', { name: 'Flappy Chip' });
  const [width, height] = await canvas.evaluate((element: HTMLCanvasElement) => [
    element.width,
    element.height,
  ]);
  return canvas.evaluate(
    (element: HTMLCanvasElement, { left, top, cellSize }) => {
      const { data } = element.getContext('2d')!.getImageData(left, top, 84 * cellSize, 48 * cellSize);
      function cell(column: number, row: number): string {
        const greens = Array.from({ length: cellSize ** 2 }, (_, index) => {
          const [x, y] = [
            column * cellSize + (index % cellSize),
            row * cellSize + Math.floor(index / cellSize),
          ];
          return data[4 * (y * 84 * cellSize + x) + 1]!;
        });
        if (Math.max(...greens) < 110) return '#';
        return Math.min(...greens) > 175 ? '.' : '?';
      }
      return Array.from({ length: 48 }, (_, row) =>
        Array.from({ length: 84 }, (_, column) => cell(column, row)).join(''),
      );
    },
    placeLcd(width!, height!),
  );
}

test('is flown through three tubes to the scoreboard, as Node flies it', async ({ boot }) => {
  const kiosk = await boot(BOX);
  await kiosk.play('flappy');
  await stepFrames(kiosk.page, 10);
  expect(await readLcd(kiosk)).toEqual(kioskPicture((picture) => paintStart(picture, 0, undefined)));

  let state = flappy.start(BOX.seed, {});
  let framesOwed = 0;
  async function catchUp(): Promise<void> {
    await stepFrames(kiosk.page, framesOwed);
    framesOwed = 0;
  }
  async function fly(pilot: (now: FlappyState) => FlappyEvent, until: () => boolean): Promise<void> {
    for (; !until(); framesOwed++) {
      const event = pilot(state);
      if (event === 'flap') await catchUp().then(() => kiosk.press('a'));
      state = flappy.step(state, event);
    }
    await catchUp();
    expect(await readLcd(kiosk)).toEqual(pictureOf(state));
  }

  await fly(flappyBot, () => state.score === 3);
  await fly(
    () => 'fall',
    () => state.phase === 'dropping' && state.speed > 0,
  );
  expect(await kiosk.screen()).toBe('playing');
  await fly(
    () => 'fall',
    () => state.phase === 'over',
  );
  await kiosk.signScore();
  const board = await kiosk.scores('flappy');
  expect(board).toMatchObject([{ initials: 'AAA', score: 3 }]);
});

test('shows a flap by a, up or a click on the very next frame, and is crisp at any size', async ({
  boot,
}) => {
  const kiosk = await boot(BOX);
  await kiosk.play('flappy');
  let state = flappy.start(BOX.seed, {});
  for (const flap of [
    () => kiosk.press('a'),
    () => kiosk.press('up'),
    () => kiosk.page.mouse.click(160, 100),
  ]) {
    await flap();
    await stepFrames(kiosk.page, 1);
    state = flappy.step(state, 'flap');
    expect(await readLcd(kiosk)).toEqual(pictureOf(state));
    await stepFrames(kiosk.page, 30);
    for (let tick = 0; tick < 30; tick++) state = flappy.step(state, 'fall');
  }

  for (const [width, height] of [
    [480, 800],
    [1023, 601],
    [1920, 1080],
  ] as const) {
    await kiosk.page.setViewportSize({ width, height });
    await expect(kiosk.page.getByRole('img', { name: 'Flappy Chip' })).toHaveAttribute(
      'width',
      String(width),
    );
    await expect.poll(() => readLcd(kiosk)).toEqual(pictureOf(state));
  }
});

test('holding the only button pauses a flight, which goes on after a count-in', async ({ boot }) => {
  const kiosk = await boot({ ...BOX, config: '[serial]\nscan = false\n[box]\ncontrols = ["a"]\n' });
  await kiosk.play('flappy');
  await kiosk.hold('a');
  await stepFrames(kiosk.page, 10);
  // Left to fall, the chip would be dead in 50 frames.
  await kiosk.page.waitForTimeout(600);
  await stepFrames(kiosk.page, 90);
  await kiosk.waitForScreen('paused');
  await kiosk.release('a');
  await kiosk.pick('Resume');
  await stepFrames(kiosk.page, 63 + 10);
  const state = playBack(flappy, { version: 1, seed: BOX.seed, options: {}, events: 'flap fall*19' });
  expect(await readLcd(kiosk)).toEqual(pictureOf(state));
});

test('a medal shows in flight and at game over, and the next flight is two presses away', async ({
  boot,
}) => {
  const kiosk = await boot(BOX);
  await seedScores(kiosk, 'flappy', { AAA: 30, BBB: 20, CCC: 10 });
  await kiosk.play('flappy');
  await flyByTouch(kiosk, BOX.seed, 6);
  await expect(kiosk.page.getByRole('img', { name: 'Bronze medal!' })).toBeAttached();
  await stepFrames(kiosk.page, 200);
  await expect(kiosk.page.locator('.result')).toContainText('Bronze medal!');
  await expect(kiosk.page.locator('.flappy-medals p')).toHaveText('9 more for silver');
  await kiosk.waitForGameOver();
  await kiosk.press('a', 'a');
  await stepFrames(kiosk.page, 1);
  expect(await readLcd(kiosk)).toEqual(pictureOf(flappy.step(flappy.start(BOX.seed, {}), 'flap')));
});

test("the phone's lettering is whole or left out, on screens of any height", async ({ boot }) => {
  const kiosk = await boot({
    ...BOX,
    preparePage: (page) =>
      page.addInitScript(() => {
        const { fillText } = CanvasRenderingContext2D.prototype;
        window.lettering = [];
        CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
          const { actualBoundingBoxAscent: above, actualBoundingBoxDescent: below } = this.measureText(text);
          const [top, bottom] = [y - above, y + below].map(
            (edge) => this.getTransform().transformPoint({ x, y: edge }).y,
          );
          window.lettering.push({ text, isWhole: top >= 0 && bottom <= this.canvas.height });
          fillText.call(this, text, x, y);
        };
      }),
  });
  await kiosk.play('flappy');
  await kiosk.page.evaluate(() => (window.lettering = []));
  for (const [width, height] of [
    [640, 480],
    [320, 240],
    [240, 320],
  ] as const) {
    await kiosk.page.setViewportSize({ width, height });
    await expect(kiosk.page.getByRole('img', { name: 'Flappy Chip' })).toHaveAttribute('width', `${width}`);
  }
  const lettering = await kiosk.page.evaluate(() => window.lettering);
  expect(lettering).toContainEqual({ text: 'FLAP', isWhole: true });
  expect(lettering.filter(({ isWhole }) => !isWhole)).toEqual([]);
});
