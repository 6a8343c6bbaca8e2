import { afterEach, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { packagePath } from '../electron/system/paths.ts';
import { isRunning, openWorkbench, type Workbench } from './rigs/launcher.ts';
import { ask } from './rigs/wire-phone.ts';

describe("Electron's bundles, on a STAND-IN for Electron", () => {
  let bench: Workbench;
  // The stand-in's page is headless, so this display is never opened.
  const env = { DISPLAY: 'unused' };

  beforeAll(() => console.warn('STAND-IN: these tests run the Electron bundles, but not on real Electron.'));
  beforeEach(() => {
    bench = openWorkbench();
    const standIn = packagePath('e2e/rigs/stand-in/electron.ts');
    bench.program('electron', `exec "${process.execPath}" --import tsx "${standIn}" "$@"`);
  });
  afterEach(() => bench.close());

  test('draw the menu over IPC in a locked window, and believe no other sender', async () => {
    const run = bench.start(['--smoke'], env);
    expect(await run.status, run.output()).toBe(0);
    expect(run.output()).toContain('ok menu: drawn by Electron');
    expect([...run.output().matchAll(/^ok (.*?):/gm)].map(([, step]) => step)).toEqual([
      ...[
        'menu',
        'worker',
        'isolated',
        'no link in frames',
        'offline',
        'autoplay',
        'kiosk',
        'no navigation',
        'reload',
      ],
      ...['no menu', 'no permissionRequests', 'no permissionChecks', 'no newWindows', 'no webRtc'],
    ]);
  });

  test("serve the phone's page, and have the launcher print its address", async () => {
    const run = bench.start(['--shell', 'electron', '--phones', '127.0.0.1'], env);
    await run.waitForOutput('projector');
    const [address] = /^https:\S+$/m.exec(run.output());
    expect((await ask(address)).body).toContain('deviceorientation');
  });

  test('come back after the renderer crashes, and leave when the launcher is killed', async () => {
    const run = bench.start(['--shell', 'electron'], env);
    await run.waitForOutput('The menu is up in Electron.');
    process.kill(bench.pids('electron')[0]!, 'SIGUSR2');
    await run.waitForOutput('Electron lost its page (crashed); opening it again.');
    await run.waitForOutput('The menu is up in Electron.', 2);
    expect(bench.pids('electron').map(isRunning)).toEqual([false, true]);

    run.kill('SIGKILL');
    await expect.poll(() => bench.pids('electron').some(isRunning)).toBe(false);
  });
});
