import { readdirSync } from 'node:fs';
import type { Locator } from '@playwright/test';
import { jumperBot } from '../apps/jumper/bot.ts';
import { jumper } from '../apps/jumper/rules.ts';
import { playBack, type Replay } from '../apps/kit/replay.ts';
import { startRun } from '../apps/kit/run.ts';
import { holdFrames, stepFrames } from './rigs/frames.ts';
import type { Kiosk } from './rigs/kiosk.ts';
import { expect, test } from './rigs/test.ts';

const BOX = { seed: 1, size: { width: 320, height: 240 }, preparePage: holdFrames };
const RIGHT_SIDE_DIPPED = 'ACC -700 0 700';

const heightOf = (kiosk: Kiosk, name: string) => kiosk.page.getByRole('region', { name }).locator('.figure');
const scoreAfter = (steering: string) =>
  jumper.status(
    playBack(jumper, { version: 1, rules: 2, seed: BOX.seed, options: {}, events: `0 ${steering}` }),
  ).score;

async function start(kiosk: Kiosk, rows: Record<string, string>): Promise<void> {
  await kiosk.focus('jumper');
  await kiosk.press('a');
  await kiosk.waitForScreen('start');
  for (const [label, value] of Object.entries(rows)) await kiosk.setRow(label, value);
  await kiosk.press('a');
  await kiosk.waitForScreen('playing');
  // The jumper starts when its steering changes, so it must first see the controls at rest.
  await stepFrames(kiosk.page, 3);
}

function storeRecord(kiosk: Kiosk, replay: Replay, score: number): Promise<void> {
  return kiosk.tell({
    type: 'score',
    ticket: 900,
    game: 'jumper',
    runId: 'best',
    score,
    initials: 'ZOE',
    replay,
  });
}

/** Answers as a controller with a small display does: each line is acknowledged by its checksum. */
function attachDisplay(kiosk: Kiosk): void {
  kiosk.pty.onData(() => {
    const [, checksum] = /\*(\w\w)\n$/.exec(kiosk.pty.received()) ?? [];
    if (checksum) kiosk.send(`OK ${checksum}`);
  });
  kiosk.send('HELLO 1 test', 'HAS text');
}

/** Plays until the game is over, with these lines coming down the wire all the while. */
async function playOut(kiosk: Kiosk, ...lines: string[]): Promise<void> {
  while ((await kiosk.screen()) === 'playing') {
    if (lines.length > 0) kiosk.send(...lines);
    await stepFrames(kiosk.page, 20);
  }
}

test('is steered by tilt from the safe floor to the scoreboard, and leaves a ghost', async ({ boot }) => {
  const kiosk = await boot(BOX);
  await kiosk.play('jumper');
  await stepFrames(kiosk.page, 300);
  await expect(kiosk.page.getByText('Steer to start!')).toBeVisible();
  await expect(heightOf(kiosk, 'Zib')).toHaveText('0 m');

  await playOut(kiosk, RIGHT_SIDE_DIPPED);
  const score = parseInt((await heightOf(kiosk, 'Zib').textContent())!);
  expect(score).toBeGreaterThan(15);
  await kiosk.signScore();
  await expect(kiosk.page.getByText('AAA').first()).toBeVisible();
  await expect.poll(() => readdirSync(kiosk.dataDir).join()).toMatch(/replay[^,]*\.json(,|$)/);

  await kiosk.restart();
  expect(await kiosk.scores('jumper')).toMatchObject([{ initials: 'AAA', score }]);
  await start(kiosk, { Game: 'Race the ghost' });
  await expect(kiosk.page.getByText('Beat AAA!')).toBeVisible();
  await expect(heightOf(kiosk, 'Record')).toHaveText(`${score} m`);
});

test('is steered by the stick as the chosen character, to the height that Node finds', async ({ boot }) => {
  const kiosk = await boot(BOX);
  attachDisplay(kiosk);
  await start(kiosk, { Jumper: 'Mochi' });
  await expect(kiosk.page.getByRole('img', { name: 'Mochi on the platforms' })).toBeVisible();
  await kiosk.hold('right');
  await stepFrames(kiosk.page, 25);
  await kiosk.release('right');
  await kiosk.hold('left');
  await stepFrames(kiosk.page, 315);
  const onTheWay = scoreAfter('6*25 -6*315');
  expect(onTheWay).toBeGreaterThan(0);
  await expect.poll(kiosk.pty.received).toContain(`TEXT ${onTheWay} m|Jumper`);
  await playOut(kiosk);

  const score = scoreAfter('6*25 -6*9999');
  await expect(heightOf(kiosk, 'Mochi')).toHaveText(`${score} m`);
});

test("races a ghost on the record's own course, once there is one", async ({ boot }) => {
  const kiosk = await boot(BOX);
  await start(kiosk, { Game: 'Race the ghost' });
  await expect(kiosk.page.getByText('No ghost yet')).toBeVisible();

  const record = startRun(jumper, 4, { character: 'inky' });
  for (let tick = 0; tick < 90; tick++) record.send(jumperBot(record.state()));
  const { score } = record.status();
  await storeRecord(kiosk, record.replay()!, score);
  await expect(async () => {
    await kiosk.press('reset');
    await expect(kiosk.page.getByText('Beat ZOE!')).toBeVisible({ timeout: 1000 });
  }).toPass({ timeout: 60_000 });

  await expect(
    kiosk.page.getByRole('region', { name: 'Ghost' }).getByRole('img', { name: 'Inky' }),
  ).toBeVisible();
  await stepFrames(kiosk.page, 100);
  await expect(heightOf(kiosk, 'Ghost')).toHaveText('0 m');
  await kiosk.press('left');
  await stepFrames(kiosk.page, 100);
  expect(score).toBeGreaterThan(0);
  await expect(heightOf(kiosk, 'Ghost')).toHaveText(`${score} m`);
  await expect(heightOf(kiosk, 'Record')).toHaveText(`${score} m`);
});

test('says when the ghost is beaten, and races the new record after a reset', async ({ boot }) => {
  const kiosk = await boot(BOX);
  await storeRecord(kiosk, { version: 1, seed: BOX.seed, options: {}, events: '6*30' }, 1);
  await start(kiosk, { Game: 'Race the ghost' });
  await expect(kiosk.page.getByText('Beat ZOE!')).toBeVisible();
  await kiosk.hold('right');
  const ticks = Array.from({ length: 600 }, (_, tick) => tick + 1).find(
    (tick) => scoreAfter(`6*${tick}`) > 1,
  )!;
  await stepFrames(kiosk.page, ticks + 2);
  await expect(kiosk.page.getByText('You beat the ghost!')).toBeVisible();
  const height = await heightOf(kiosk, 'Zib').textContent();

  await kiosk.release('right');
  await kiosk.press('reset');
  await expect(heightOf(kiosk, 'Record')).toHaveText(height!);
  await stepFrames(kiosk.page, 3);
  await kiosk.hold('right');
  await stepFrames(kiosk.page, ticks + 10);
  await expect(heightOf(kiosk, 'Ghost')).toHaveText(height!);
});

test('a race is started and played by touch alone, with a finger in each lane', async ({ boot }) => {
  const kiosk = await boot({ ...BOX, touch: true });
  const { page } = kiosk;
  const screen = await page.context().newCDPSession(page);
  const touch = (type: 'touchStart' | 'touchEnd', touchPoints: { x: number; y: number; id: number }[]) =>
    screen.send('Input.dispatchTouchEvent', { type, touchPoints });
  async function tap(target: Locator): Promise<void> {
    await target.evaluate((element) => element.scrollIntoView());
    const { x, y, width, height } = (await target.boundingBox())!;
    await touch('touchStart', [{ x: x + width / 2, y: y + height / 2, id: 0 }]);
    await touch('touchEnd', []);
  }
  const tapUntil = (target: Locator, check: () => Promise<unknown>) =>
    expect(async () => {
      await tap(target);
      await check();
    }).toPass();
  const isOn = (name: string) => () =>
    expect(page.locator('body')).toHaveAttribute('data-screen', name, { timeout: 700 });

  await tapUntil(page.getByRole('button', { name: /^Jumper/ }), isOn('start'));
  const mode = page.locator('.row', { hasText: 'Game' });
  await tapUntil(mode.locator('.row-value'), () => expect(mode).toContainText('2 players', { timeout: 700 }));
  await tapUntil(page.locator('.row', { hasText: /^Play$/ }), isOn('playing'));
  await stepFrames(page, 3);

  // The first finger is at the right edge of the left lane, and the second at the left edge of the right one.
  await touch('touchStart', [
    { x: 150, y: 120, id: 0 },
    { x: 170, y: 120, id: 1 },
  ]);
  await playOut(kiosk);
  await expect(heightOf(kiosk, 'P1')).toHaveText(`${scoreAfter('6*9999')} m`);
  await expect(heightOf(kiosk, 'P2')).toHaveText(`${scoreAfter('-6*9999')} m`);
});

test('at 320x240 no lettering is under 10 pixels, in play or at game over', async ({ boot }) => {
  const kiosk = await boot(BOX);
  await start(kiosk, { Game: '2 players' });
  const smallest = () =>
    kiosk.page.locator('.jumper :is(.caption, .figure, .sticker)').evaluateAll((elements: HTMLElement[]) => {
      const layer = elements[0]!.closest<HTMLElement>('.jumper')!;
      const shrink = layer.getBoundingClientRect().height / layer.offsetHeight;
      return Math.min(...elements.map((element) => parseFloat(getComputedStyle(element).fontSize) * shrink));
    });
  expect(await smallest()).toBeGreaterThanOrEqual(10);
  await playOut(kiosk, RIGHT_SIDE_DIPPED);
  await kiosk.waitForGameOver();
  await kiosk.page.evaluate(() =>
    document
      .querySelector('.game-layer')!
      .getAnimations()
      .forEach((one) => one.finish()),
  );
  expect(await smallest()).toBeGreaterThanOrEqual(10);
});

test('two players race side by side, each on their own stick', async ({ boot }) => {
  const kiosk = await boot(BOX);
  await start(kiosk, { Game: '2 players', 'Player 2': 'Bolt' });
  const [left, right] = await Promise.all(
    ['Zib', 'Bolt'].map((name) =>
      kiosk.page.getByRole('img', { name: `${name} on the platforms` }).boundingBox(),
    ),
  );
  expect(left!.x + left!.width).toBeLessThan(right!.x);

  const pressesBefore = await kiosk.page.evaluate(() => window.tap.buttons);
  kiosk.send('BTN right 1 1', 'BTN left 1 2');
  await expect.poll(() => kiosk.page.evaluate(() => window.tap.buttons)).toBe(pressesBefore + 2);
  await playOut(kiosk);
  const [first, second] = [scoreAfter('6*9999'), scoreAfter('-6*9999')];
  await expect(heightOf(kiosk, 'P1')).toHaveText(`${first} m`);
  await expect(heightOf(kiosk, 'P2')).toHaveText(`${second} m`);
  await expect(kiosk.page.getByText(`Player ${first > second ? 1 : 2} wins!`)).toBeVisible();
});

for (const [mode, line] of [
  ['2 players', `${RIGHT_SIDE_DIPPED} 2`],
  ['Stick v tilt', RIGHT_SIDE_DIPPED],
] as const) {
  test(`in "${mode}", "${line}" steers the second racer alone`, async ({ boot }) => {
    const kiosk = await boot(BOX);
    await start(kiosk, { Game: mode });
    await playOut(kiosk, line);
    await expect(kiosk.page.getByText('Player 2 wins!')).toBeVisible();
    await expect(heightOf(kiosk, 'P1')).toHaveText('0 m');
  });
}
