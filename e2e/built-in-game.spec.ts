// Follows docs/built-in-games.md on a copy of the project, which also holds two games written for Tiltbox 1.0.
import { execSync } from 'node:child_process';
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { GOLD, LIME, placeOf } from './rigs/canvas-colour.ts';
import { startKiosk } from './rigs/kiosk.ts';
import { editAsTold, serveAsTold, stepsOf } from './rigs/manual.ts';
import { copyProject } from './rigs/project-copy.ts';
import { chromiumShell } from './rigs/shell.ts';
import { expect, test } from './rigs/test.ts';
import { waitFor } from './rigs/wait.ts';

const PAGE = 'docs/built-in-games.md';
const OTHER_LINES = `
  { id: 'copycat', title: 'Copycat', tagline: 'Do as you are told', colour: 'coral' },
  { id: 'buckets', title: 'Buckets', tagline: 'Fill them up', colour: 'sky' },
  { id: 'nodemo', title: 'No demo', tagline: '', colour: 'mint' },
  { id: 'withbot', title: 'With a bot', tagline: '', colour: 'lilac' },`;

let copy, project, kiosk;
const run = (command) => execSync(command, { cwd: project, encoding: 'utf8', stdio: 'pipe' });
const read = (path) => readFileSync(join(project, path), 'utf8');
const write = (path, text) => writeFileSync(join(project, path), text);

// The later tests play what the first one has built.
test.describe.configure({ mode: 'serial' });
test.beforeAll(() => {
  copy = copyProject();
  project = copy.folder;
  cpSync('e2e/fixtures/version-1-example', join(project, 'apps/copycat'), { recursive: true });
  cpSync('e2e/fixtures/version-1-game', join(project, 'apps/buckets'), { recursive: true });

  const withoutDemo = read('apps/copycat/view/copycat.game.tsx').replace(/^ {2}demo:.*/m, '');
  write('apps/copycat/view/nodemo.game.tsx', withoutDemo.replaceAll('GameModule', 'GameDefinition'));
  const [bot] = /^bot:.*/m.exec(readFileSync(PAGE, 'utf8'));
  cpSync('docs/example', join(project, 'apps/withbot'), { recursive: true });
  const example = 'apps/withbot/view/berries.game.tsx';
  write('apps/withbot/view/withbot.game.tsx', read(example).replace('  draw(', `${bot}\n  draw(`));
  rmSync(join(project, example));
  copy.addListing(OTHER_LINES);
});
test.afterEach(() => expect(kiosk?.errors ?? []).toEqual([]));
test.afterAll(async () => {
  await kiosk?.close();
  copy.remove();
});

/** The tests share one kiosk, and each finds it on the menu. It is muted, since music is slow to make. */
async function openMenu(chromium) {
  kiosk ??= await startKiosk(chromiumShell(chromium, join(project, 'dist/node/tiltbox.js')), {
    seed: 1,
    size: { width: 640, height: 400 },
    settings: { muted: true },
    prepareData: (dataDir) => cpSync('docs/images/uno-lcd.png', join(dataDir, 'skins/2.png')),
  });
  // Game over takes no press at first.
  await waitFor('the menu', async () => (await kiosk.screen()) === 'menu' || kiosk.press('b'));
  return kiosk;
}

test('the steps give a tilt game that reloads as it is edited, and builds @long', async ({ chromium }) => {
  const steps = stepsOf(PAGE, 'Start from the example');
  run(steps.next().blocks[0]);
  copy.addListing(steps.next().blocks[0]);

  const dev = await serveAsTold(steps.next().blocks[0], project, copy.env);
  const page = await chromium.newPage({ viewport: { width: 640, height: 400 } });
  try {
    await page.goto(`${dev.url}&seed=1`);
    const body = page.locator('body');
    await expect(body).toHaveAttribute('data-screen', 'menu');
    await page.keyboard.press('ArrowLeft');
    await expect(body).toHaveAttribute('data-game', 'berries');
    await page.keyboard.press('Enter');
    await expect(body).toHaveAttribute('data-screen', 'playing');
    await expect.poll(() => placeOf(page, GOLD)).toBeCloseTo(0.5, 1);

    editAsTold(steps.next(), project);
    await expect.poll(() => placeOf(page, LIME)).toBeCloseTo(0.5, 1);

    const reloaded = page.waitForEvent('load');
    editAsTold(steps.next(), project);
    await reloaded;
    await expect(body).toHaveAttribute('data-screen', 'playing');
    // The first berry falls into a bowl that stays where it is.
    await page.keyboard.press('ArrowUp');
    const scores = () =>
      JSON.parse(run('node dist/node/tiltbox.js scores list --json --data .cache/dev-data'));
    await expect(body).toHaveAttribute('data-screen', 'gameover');
    await expect.poll(() => scores().berries?.[0]?.score % 10).toBe(0);
  } finally {
    await Promise.all([page.close(), dev.stop()]);
  }

  const [build] = steps.next().blocks;
  expect(steps.left()).toBe(0);
  const right = read('apps/index.ts');
  write('apps/index.ts', right.replace("'berries'", "'berry'").replace("'mint'", "'green'"));
  expect(() => run(build)).toThrow(/has the colour "green"[^]*Change the id to "berries"/);
  write('apps/index.ts', right);
  run(build);

  // The rest of the project has its types checked where it stands.
  const include = ['berries', 'copycat', 'buckets', 'withbot'].map((game) => `apps/${game}`);
  write('tsconfig.json', JSON.stringify({ extends: './tsconfig.dom.json', include }));
  run('node_modules/.bin/tsc');
});

test('the example of 1.0 still builds, plays and scores, unchanged @long', async ({ chromium }) => {
  await openMenu(chromium);
  await kiosk.play('copycat');
  const wanted = () => kiosk.page.getAttribute('[data-wanted]', 'data-wanted');
  for (let turn = 0; turn < 3; turn++) await kiosk.press(await wanted());
  const replayed = () => run(`node dist/node/tiltbox.js replay ${kiosk.dataDir}/save-copycat.json || true`);
  await expect.poll(replayed).toBe('{"game":"copycat","score":3,"ranked":3,"over":false}\n');
  await kiosk.press((await wanted()) === 'left' ? 'right' : 'left');
  await kiosk.signScore();
  await expect(kiosk.page.locator('[data-board="all"] [aria-current="true"]')).toHaveText('1AAA3');
  expect(run(`node dist/node/tiltbox.js scores export --data ${kiosk.dataDir}`)).toContain('copycat,AAA,3,');
});

test('a game written against the kit of 1.0 still builds, plays and scores, unchanged @long', async ({
  chromium,
}) => {
  const { page } = await openMenu(chromium);
  await kiosk.play('buckets');
  await expect(page.locator('.hints')).toContainText('DROP');
  await expect(page.locator('.buckets .caption')).toHaveText('/skins/2.png');
  // It knows only two players, so player 4 plays as player 2.
  await kiosk.press('a');
  kiosk.send('BTN a 1 2', 'BTN a 0 2', 'BTN a 1 4', 'BTN a 0 4');
  await expect(page.locator('.buckets')).toHaveAttribute('data-balls', '1 2');

  await kiosk.press('start');
  await kiosk.setRow('Side', 'left');
  await kiosk.moveTo('Check 30,30,30 at 0,0');
  kiosk.send('COL 3');
  await expect(page.locator('.result')).toContainText('1 to 2');
  await kiosk.signScore();
  await expect(page.locator('[data-board="all"] [aria-current="true"]')).toHaveText('1AAA30');
});

// Last, because it leaves the box tilted.
test('the example follows the tilt and the stick, and needs no bot @long', async ({ chromium }) => {
  const { page } = await openMenu(chromium);
  await kiosk.focus('berries');
  await expect.poll(() => placeOf(page, LIME)).toBeCloseTo(0.5, 1);
  await kiosk.press('left');
  await expect.poll(async () => Math.abs(((await placeOf(page, GOLD)) ?? 0.5) - 0.5)).toBeGreaterThan(0.03);
  await kiosk.press('left');
  await expect(page.locator('.preview .still [data-initial="N"]')).toBeVisible();

  await kiosk.play('berries');
  await kiosk.hold('left');
  await kiosk.waitForGameOver();
  await kiosk.release('left');
  expect(await placeOf(page, LIME)).toBeLessThan(0.3);
  await kiosk.press('reset');
  await kiosk.waitForScreen('playing');
  const tilting = setInterval(() => kiosk.send('ACC -500 0 866'), 20);
  await kiosk.waitForScreen('gameover').finally(() => clearInterval(tilting));
  expect(await placeOf(page, LIME)).toBeGreaterThan(0.7);
});
