import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { CLI } from './rigs/shell.ts';
import { expect, test } from './rigs/test.ts';

/** P2048 has no chance in it, so these moves always score the same. */
const MOVES = ['left', 'up', 'left', 'up', 'left', 'up'];

test.beforeEach(() =>
  test.skip(test.info().project.name === 'electron', "Electron's one page lives and dies with its host."),
);

test('a page outlives a killed host, says what to do, and hands its run to the next one', async ({
  boot,
}) => {
  const kiosk = await boot();
  await kiosk.play('p2048');
  process.kill(kiosk.hostPid, 'SIGKILL');
  await expect(kiosk.page.getByRole('alert')).toContainText('start it again');
  for (const key of ['ArrowLeft', 'ArrowUp', 'ArrowLeft', 'ArrowUp', 'p'])
    await kiosk.page.keyboard.press(key);
  await kiosk.waitForScreen('paused');

  const flags = ['--shell', 'none', '--config', kiosk.configFile, '--data', kiosk.dataDir];
  const host = spawn(process.execPath, [CLI, 'start', ...flags], { stdio: 'ignore' });
  try {
    await kiosk.waitUntilSaved('p2048', 'L U L U');
    await expect.poll(() => kiosk.scores('p2048')).toMatchObject([{ initials: '???' }]);
    expect(await kiosk.screen()).toBe('paused');
  } finally {
    host.kill();
    await once(host, 'exit');
  }
});

test('a second page takes over, the first stores its run and says so, and can take the box back', async ({
  boot,
  chromium,
}) => {
  const kiosk = await boot();
  const first = kiosk.page;
  await kiosk.play('p2048');
  await kiosk.press(...MOVES);
  const second = await chromium.newPage();
  await second.goto(first.url());
  await expect(first.getByRole('alert')).toContainText('open in another window');
  await expect.poll(() => kiosk.scores('p2048')).toHaveLength(1);

  await first.getByRole('button', { name: 'Play here' }).click();
  await kiosk.waitForScreen('menu');
  await expect(second.getByRole('alert')).toContainText('open in another window');
  await second.context().close();
});
