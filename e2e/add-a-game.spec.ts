// Adds two games to a copy of the project: the guide's example, and one written against the kit of Tiltbox 1.0.
import { execSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { startKiosk } from './rigs/kiosk.ts';
import { chromiumShell } from './rigs/shell.ts';
import { expect, test } from './rigs/test.ts';

const COPIED = ['apps', 'docs', 'electron', 'firmware-protocol', 'renderer', 'scripts', 'package.json'];
const CONFIGS = ['vite.config.ts', 'tsconfig.base.json', 'tsconfig.dom.json'];
const VERSION_1_LINE = "{ id: 'buckets', title: 'Buckets', tagline: 'Fill them up', colour: 'sky' },";

let project;
const run = (command) => execSync(command, { cwd: project, encoding: 'utf8', stdio: 'pipe' });

test.beforeAll(() => {
  project = mkdtempSync(join(tmpdir(), 'tiltbox-copy-'));
  for (const path of [...COPIED, ...CONFIGS, 'dist/web/ai'])
    cpSync(path, join(project, path), { recursive: true });
  symlinkSync(resolve('node_modules'), join(project, 'node_modules'));

  const [copy, line] = [...readFileSync('docs/add-a-game.md', 'utf8').matchAll(/```\w+\n\s*(.+)\n/g)].map(
    (block) => block[1],
  );
  run(copy);
  cpSync('e2e/fixtures/version-1-game', join(project, 'apps/buckets'), { recursive: true });
  const index = join(project, 'apps/index.ts');
  writeFileSync(index, readFileSync(index, 'utf8').replace(/^\];/m, `${line}\n${VERSION_1_LINE}\n];`));
  run('npx tsc -p tsconfig.dom.json && npx tsx scripts/build.ts node web');
});
test.afterAll(() => rmSync(project, { recursive: true }));

async function withKiosk(chromium, options, play) {
  const kiosk = await startKiosk(chromiumShell(chromium, join(project, 'dist/node/tiltbox.js')), options);
  try {
    await play(kiosk);
    expect(kiosk.errors).toEqual([]);
  } finally {
    await kiosk.close();
  }
}

test('the guide’s example becomes a whole game as one folder and one line', ({ chromium }) =>
  withKiosk(chromium, {}, async (kiosk) => {
    await kiosk.play('copycat');
    const wanted = () => kiosk.page.getAttribute('[data-wanted]', 'data-wanted');
    for (let turn = 0; turn < 3; turn++) await kiosk.press(await wanted());
    const replayed = () => run(`node dist/node/tiltbox.js replay ${kiosk.dataDir}/save-copycat.json || true`);
    await expect.poll(replayed).toBe('{"game":"copycat","score":3,"ranked":3,"over":false}\n');
    await kiosk.press((await wanted()) === 'left' ? 'right' : 'left');
    await kiosk.signScore();
    await expect(kiosk.page.locator('[data-board="all"] [aria-current="true"]')).toHaveText('1AAA3');
    expect(run(`node dist/node/tiltbox.js scores export --data ${kiosk.dataDir}`)).toContain(
      'copycat,AAA,3,',
    );
  }));

test('a game written against the kit of 1.0 still builds, plays and scores, unchanged', ({ chromium }) => {
  const prepareData = (dataDir) => cpSync('docs/images/uno-lcd.png', join(dataDir, 'skins/2.png'));
  return withKiosk(chromium, { prepareData }, async (kiosk) => {
    const { page } = kiosk;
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
});
