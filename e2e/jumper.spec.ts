import { readdirSync } from 'node:fs';
import { jumperBot } from '../apps/jumper/bot.ts';
import { jumper } from '../apps/jumper/rules.ts';
import { playBack } from '../apps/kit/replay.ts';
import { startRun } from '../apps/kit/run.ts';
import { holdFrames, stepFrames } from './rigs/frames.ts';
import type { Kiosk } from './rigs/kiosk.ts';
import { expect, test } from './rigs/test.ts';

/** On this seed no platform lies over the start, so a jumper leaves the floor only if it is steered. */
const BOX = { seed: 1, size: { width: 320, height: 240 }, preparePage: holdFrames };
const RIGHT_SIDE_DIPPED = 'ACC -700 0 700';

const heightOf = (kiosk: Kiosk, name: string) => kiosk.page.getByRole('region', { name }).locator('.figure');
const scoreAfter = (events: string, options = {}) =>
  jumper.status(playBack(jumper, { version: 1, seed: BOX.seed, options, events })).score;

async function start(kiosk: Kiosk, rows: Record<string, string>): Promise<void> {
  await kiosk.focus('jumper');
  await kiosk.press('a');
  await kiosk.waitForScreen('start');
  for (const [label, value] of Object.entries(rows)) await kiosk.setRow(label, value);
  await kiosk.press('a');
  await kiosk.waitForScreen('playing');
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
  await expect(kiosk.page.getByText('Hop on a platform!')).toBeVisible();
  await expect(heightOf(kiosk, 'Zib')).toHaveText('0 m');

  await playOut(kiosk, RIGHT_SIDE_DIPPED);
  const score = parseInt((await heightOf(kiosk, 'Zib').textContent())!);
  expect(score).toBeGreaterThan(15);
  await kiosk.signScore();
  await expect(kiosk.page.getByText('AAA').first()).toBeVisible();
  await expect.poll(() => readdirSync(kiosk.dataDir).join()).toMatch(/replay[^,]*\.json(,|$)/);

  await kiosk.restart();
  expect(JSON.parse(await kiosk.cli('scores', 'list', '--json')).jumper).toMatchObject([
    { initials: 'AAA', score },
  ]);
  await start(kiosk, { Game: 'Race the ghost' });
  await expect(kiosk.page.getByText('Beat AAA!')).toBeVisible();
  await expect
    .poll(() => stepFrames(kiosk.page, 200).then(() => heightOf(kiosk, 'Ghost').textContent()), {
      intervals: [0],
      timeout: 200_000,
    })
    .toBe(`${score} m`);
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
  for (let tick = 0; tick < 300; tick++) record.send(jumperBot(record.state()));
  const { score } = record.status();
  await kiosk.tell({
    type: 'score',
    ticket: 900,
    game: 'jumper',
    runId: 'best',
    score,
    initials: 'ZOE',
    replay: record.replay(),
  });
  await expect(async () => {
    await kiosk.press('reset');
    await expect(kiosk.page.getByText('Beat ZOE!')).toBeVisible({ timeout: 1000 });
  }).toPass({ timeout: 60_000 });

  await expect(
    kiosk.page.getByRole('region', { name: 'Ghost' }).getByRole('img', { name: 'Inky' }),
  ).toBeVisible();
  await stepFrames(kiosk.page, 300);
  await expect(heightOf(kiosk, 'Ghost')).toHaveText(`${score} m`);
  await expect(heightOf(kiosk, 'Record')).toHaveText(`${score} m`);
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
