// The kiosk on Windows, in stand-ins for Edge and Electron.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { plugIn, type Pty } from '../../e2e/rigs/pty.ts';
import { GAME_IDS } from '../../e2e/rigs/scenes.ts';
import { waitFor } from '../../e2e/rigs/wait.ts';
import { PING_PERIOD_MS, PINGS_UNTIL_FROZEN } from '../../electron/shells/supervise.ts';
import type { Scenes } from './command-scenes.ts';
import { type EdgeWindow, installEdge, installElectron } from './stand-ins.ts';
import {
  BOARD,
  CLONE,
  DATA,
  finish,
  npmStart,
  onLinux,
  PATIENCE_MS,
  type Program,
  tiltbox,
  WINE_ENV,
  writeOnWindows,
} from './wine.ts';

type Edge = Awaited<ReturnType<typeof installEdge>>;

const MENU_IS_UP = 'The menu is up in Chromium.';

function withEdge(scene: (edge: Edge, board: Pty) => Promise<void>): () => Promise<void> {
  return async () => {
    const [edge, board] = await Promise.all([installEdge(), plugIn(BOARD)]);
    await scene(edge, board).finally(() => Promise.all([edge.close(), board.unplug()]));
  };
}

function latestWindow({ windows }: Edge): EdgeWindow {
  const window = windows.at(-1);
  assert(window, 'Edge was never started.');
  return window;
}

function hasProfile({ args }: EdgeWindow): boolean {
  const folder = args.find((word) => word.startsWith('--user-data-dir='))?.split('=')[1];
  assert(folder, 'Edge was given no profile.');
  return existsSync(onLinux(folder));
}

const press = (board: Pty, ...controls: string[]): void =>
  board.write(controls.map((control) => `BTN ${control} 1\r\nBTN ${control} 0\r\n`).join(''));

async function open2048(kiosk: Program, edge: Edge, board: Pty): Promise<Page> {
  await kiosk.waitForOutput(MENU_IS_UP);
  const page = await latestWindow(edge).page();
  await waitFor('the port', () => board.received().includes('WHO'));
  press(board, ...Array<string>(GAME_IDS.indexOf('2048')).fill('right'), 'a');
  return page;
}

export const WINDOW_SCENES: Scenes = {
  'npm start finds Edge where Electron is missing, and passes the smoke test': withEdge(async (edge) => {
    const output = await finish(npmStart(['--smoke'], edge.env));
    assert.match(output, /press Alt\+F4[^]*Taking Chromium instead[^]*ok menu[^]*ok worker/);
    const window = latestWindow(edge);
    for (const word of ['--kiosk', '--do-not-de-elevate']) assert(window.args.includes(word), word);
    await waitFor('Edge to end', () => !window.isRunning());
    assert(!hasProfile(window));
  }),

  'a game played from COM10 outlives a killed host, which leaves no window and no lock': withEdge(
    async (edge, board) => {
      const first = tiltbox(['start', '--serial', 'COM10'], edge.env);
      const page = await open2048(first, edge, board);
      await page.locator('body[data-screen="playing"][data-game="2048"]').waitFor({ state: 'attached' });
      press(board, 'left', 'up', 'right', 'down');
      await waitFor('the saved game', () => existsSync(onLinux(`${DATA}\\save-2048.json`)));
      assert.match(await finish(tiltbox(['start'], edge.env), 1), /Another Tiltbox is already running/);
      assert.doesNotMatch(first.output(), /cannot|failed|missing/i);

      first.kill();
      await waitFor('Edge to end', () => !latestWindow(edge).isRunning());
      await board.unplug();
      const next = await plugIn(BOARD);
      try {
        const again = await open2048(tiltbox(['start', '--serial', 'COM10'], edge.env), edge, next);
        await again.getByText('Continue').waitFor();
      } finally {
        await next.unplug();
      }
    },
  ),

  'a crashed page comes back, and closing the window ends the run': withEdge(async (edge) => {
    const kiosk = npmStart(['--serial', 'COM10'], edge.env);
    await kiosk.waitForOutput(MENU_IS_UP);
    const browser = (await latestWindow(edge).page()).context().browser();
    assert(browser);
    const { processInfo } = await (await browser.newBrowserCDPSession()).send('SystemInfo.getProcessInfo');
    for (const { type, id } of processInfo) if (type === 'renderer') process.kill(id, 'SIGKILL');
    await kiosk.waitForOutput('Chromium lost its page to a crash; opening it again.');
    await kiosk.waitForOutput(MENU_IS_UP, 2);
    await (await latestWindow(edge).page()).close().catch(() => undefined);
    await finish(kiosk);
    assert.deepEqual(edge.windows.map(hasProfile), [false, false]);
  }),

  'Ctrl+C in the terminal of npm start stops the kiosk properly': withEdge(async (edge) => {
    // Wine's cmd dies of Ctrl+C and takes the terminal with it. This shell lives on, as Windows' does.
    const shell = `process.on('SIGINT', () => {});
      require('child_process').spawn('npm start', { shell: true, stdio: 'inherit' });
      setInterval(() => {}, 1000);`;
    writeOnWindows('C:\\test\\shell.js', shell);
    const terminal = spawn('socat', ['STDIO', 'EXEC:wine node /test/shell.js,pty,setsid,ctty,stderr'], {
      cwd: onLinux(CLONE),
      env: { ...WINE_ENV, ...edge.env },
      stdio: ['pipe', 'ignore', 'inherit'],
    });
    try {
      await waitFor('Edge', () => edge.windows.length > 0, PATIENCE_MS);
      const window = latestWindow(edge);
      await (await window.page()).locator('body[data-screen="menu"]').waitFor({ state: 'attached' });
      assert(hasProfile(window));
      terminal.stdin.write('\x03');
      // A host that was killed would leave the profile behind.
      await waitFor('the kiosk to tidy up', () => !window.isRunning() && !hasProfile(window));
    } finally {
      terminal.kill();
    }
  }),

  async "Electron's bundles draw the menu and keep answering, with no process.stdin"() {
    const electron = await installElectron();
    try {
      const kiosk = npmStart([], electron.env);
      await kiosk.waitForOutput('The menu is up in Electron.');
      await sleep((PINGS_UNTIL_FROZEN + 4) * PING_PERIOD_MS);
      assert.doesNotMatch(kiosk.output(), /opening it again|Taking Chromium/);
      assert.match(await finish(tiltbox(['start']), 1), /Another Tiltbox is already running/);
    } finally {
      await electron.close();
    }
  },
};
