import { execSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { startKiosk } from './rigs/kiosk.ts';
import { chromiumShell } from './rigs/shell.ts';
import { expect, test } from './rigs/test.ts';

const COPIED = ['apps', 'docs', 'electron', 'firmware-protocol', 'renderer', 'scripts', 'package.json'];
const CONFIGS = ['vite.config.ts', 'tsconfig.base.json', 'tsconfig.dom.json'];

test('the guide’s example becomes a whole game as one folder and one line', async ({ chromium }) => {
  const project = mkdtempSync(join(tmpdir(), 'tiltbox-copy-'));
  for (const path of [...COPIED, ...CONFIGS, 'dist/web/ai'])
    cpSync(path, join(project, path), { recursive: true });
  symlinkSync(resolve('node_modules'), join(project, 'node_modules'));
  const run = (command) => execSync(command, { cwd: project, encoding: 'utf8', stdio: 'pipe' });

  const [copy, line] = [...readFileSync('docs/add-a-game.md', 'utf8').matchAll(/```\w+\n\s*(.+)\n/g)].map(
    (block) => block[1],
  );
  run(copy);
  const index = join(project, 'apps/index.ts');
  writeFileSync(index, readFileSync(index, 'utf8').replace(/^\];/m, `${line}\n];`));
  run('npx tsc -p tsconfig.dom.json && npx tsx scripts/build.ts node web');

  const kiosk = await startKiosk(chromiumShell(chromium, join(project, 'dist/node/tiltbox.js')));
  try {
    await kiosk.play('copycat');
    const wanted = () => kiosk.page.getAttribute('[data-wanted]', 'data-wanted');
    for (let turn = 0; turn < 3; turn++) await kiosk.press(await wanted());
    await kiosk.press((await wanted()) === 'left' ? 'right' : 'left');
    await kiosk.signScore();
    await expect(kiosk.page.locator('.top-three [aria-current="true"]')).toHaveText('1AAA3');
    expect(run(`node dist/node/tiltbox.js scores export --data ${kiosk.dataDir}`)).toContain(
      'copycat,AAA,3,',
    );
    expect(kiosk.errors).toEqual([]);
  } finally {
    await kiosk.close();
    rmSync(project, { recursive: true });
  }
});
