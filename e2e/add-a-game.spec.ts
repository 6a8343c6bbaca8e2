// Follows docs/add-a-game.md, taking its code, its commands and the box's labels from the page itself.
import { execSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { GOLD, LIME, placeOf } from './rigs/canvas-colour.ts';
import { gameFrame, writeFiles } from './rigs/dropped.ts';
import { expectToFit, SMALLEST } from './rigs/fit.ts';
import { makeLaptop } from './rigs/laptop.ts';
import { copyAsTold, editAsTold, serveAsTold, stepsOf } from './rigs/manual.ts';
import { openPhone, scan } from './rigs/phone.ts';
import { makeStick } from './rigs/stick.ts';
import { TAP_SCRIPT } from './rigs/tap.ts';
import { expect, test } from './rigs/test.ts';
import { waitFor } from './rigs/wait.ts';

const PAGE = 'docs/add-a-game.md';
const QUICKLY = { intervals: [50] };

let laptop;
test.beforeEach(() => (laptop = makeLaptop()));
test.afterEach(() => laptop.remove());

const run = (command) => execSync(command, { cwd: laptop.home, env: laptop.env, encoding: 'utf8' });
const expectPlace = (find, colour) =>
  expect.poll(async () => (await placeOf(find(), colour)) ?? NaN, QUICKLY);

test('an editor and a USB stick are enough to get from nothing to a signed score', async ({
  boot,
  chromium,
}) => {
  const steps = stepsOf(PAGE, 'Make the game', 'Put it on the box');
  const writing = steps.next();
  const [name, file] = writing.names;
  const folder = join(laptop.home, name);
  writeFiles(folder, { [file]: writing.blocks[0] });

  const tab = await chromium.newPage();
  const errors = [];
  tab.on('pageerror', (error) => errors.push(error));
  await tab.goto(pathToFileURL(join(folder, steps.next().names[0])).href);
  await expectPlace(() => tab, GOLD).toBeGreaterThan(0.3);
  editAsTold(steps.next(), folder);
  editAsTold(steps.next(), folder);
  await tab.reload();
  await tab.keyboard.down('ArrowLeft');
  await expectPlace(() => tab, LIME).toBeLessThan(0.15);
  // Steps up to a miss, which calls for a box that is not there.
  await tab.evaluate('for (let count = 0; count < 300; count++) step()');
  await tab.close();
  expect(errors).toEqual([]);

  const stick = makeStick();
  cpSync(folder, join(stick.folder, steps.next().names[0]), { recursive: true });
  const kiosk = await boot({ env: stick.env, seed: 1, settings: { muted: true } });
  await copyAsTold(kiosk, steps.next());
  stick.remove();

  const playing = steps.next();
  await kiosk.press('left');
  await expect(kiosk.page.locator('body')).toHaveAttribute('data-game', name);
  await expect(kiosk.page.locator('.screen')).toContainText('Cloudburst');
  await kiosk.press('a');
  // The first drop falls into a bowl that stays where it is.
  await kiosk.waitForGameOver();
  await kiosk.pick(playing.labels[0]);
  await kiosk.press('a', 'a', 'a');
  await expect(kiosk.page.locator('[data-board="all"] [aria-current="true"]')).toHaveText(/^1AAA[1-9]$/);
  await expect.poll(() => kiosk.scores(name)).toMatchObject([{ initials: 'AAA' }]);
  expect(steps.left()).toBe(0);

  await waitFor('the menu', async () => (await kiosk.screen()) === 'menu' || kiosk.press('b'));
  const tilting = setInterval(() => kiosk.send('ACC -500 0 866'), 20).unref();
  await kiosk.play(name);
  const frame = await gameFrame(kiosk);
  await expectPlace(() => frame, LIME).toBeGreaterThan(0.6);
  clearInterval(tilting);
  expect(run(`tiltbox game check ${name}`)).toBe('"Cloudburst" is ready for the box.\n');
});

test('game dev reloads a new game, shows its errors, and is tilted by mouse and phone @long', async ({
  chromium,
}) => {
  const { home, env } = laptop;
  const steps = stepsOf(PAGE, 'Work faster with the tiltbox command');
  run(steps.next().blocks[0]);
  const script = join(home, 'star-roller/game.js');
  const page = await chromium.newPage({ viewport: { width: 640, height: 400 } });
  await page.addInitScript(TAP_SCRIPT);
  const game = () => page.frames().find((frame) => frame.url().includes('/games/'));
  const problems = page.locator('.game-problems li');

  let dev = await serveAsTold(steps.next().blocks[0], home, env);
  try {
    await page.goto(`${dev.url}&seed=1`);
    await expect(page.locator('[data-fitted]')).toBeVisible();
    await page.mouse.move(500, 180);
    await page.mouse.down();
    await expect.poll(() => game().evaluate('score'), QUICKLY).toBeGreaterThan(0);
    await page.mouse.up();

    editAsTold(steps.next(), home);
    await expectPlace(game, LIME).toBeCloseTo(0.5, 1);
    const right = readFileSync(script, 'utf8');
    editAsTold(steps.next(), home);
    await expect(problems).toHaveText([/^game\.js:\d+ .*pen\.clearRec is not a function$/]);
    await page.setViewportSize(SMALLEST.size);
    await expectToFit({ page }, 'game-dev');
    await page.setViewportSize({ width: 640, height: 400 });
    // The check and the browser both find this one, and it is shown once.
    writeFileSync(script, right.replace('const PUSH', 'cnst PUSH'));
    await expect(problems).toHaveText([/^game\.js:4 A syntax error/]);
    writeFileSync(script, right);
    await expectPlace(game, LIME).toBeCloseTo(0.5, 1);
    await expect(problems).toHaveCount(0);
    // The run that the first save ended left a score, in the folder that lasts only as long as the command.
    expect(run('tiltbox scores export --data tmp/tiltbox-game-dev-*')).toContain('star-roller,');
    await dev.stop();
    expect([...readdirSync(join(home, 'data')), ...readdirSync(join(home, 'tmp'))]).toEqual([]);

    dev = await serveAsTold(steps.next().blocks[0], home, env);
    await page.goto(dev.url);
    const phone = await openPhone(chromium, await scan(page));
    await phone.join();
    await expectPlace(game, LIME).toBeCloseTo(0.5, 1);
    await phone.turn(0, -20);
    await expectPlace(game, LIME).toBeLessThan(0.3);
    await phone.close();
  } finally {
    await dev.stop();
  }

  const [check, printed] = steps.next().blocks;
  expect(run(check).trim()).toBe(printed);
  expect(steps.left()).toBe(0);

  await page.goto(pathToFileURL(join(home, 'star-roller/index.html')).href);
  await page.keyboard.down('ArrowRight');
  // In one go, because the page starts again soon after the game is over.
  const ended = await page.waitForFunction(
    'score > 0 && (spikes.push({ ...ball }), step(), document.body.innerText)',
  );
  expect(await ended.jsonValue()).toMatch(/Game over\. Your score is [1-9]\./);
  await page.close();
});
