// The whole launcher, with a real kiosk window on a virtual X display.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { type Browser, chromium, expect, type Page, test } from '@playwright/test';
import { findChromium } from '../electron/shells/find.ts';
import { type Display, startDisplay } from './rigs/display.ts';
import { KEYS_THAT_LEAVE } from './rigs/keys.ts';
import { isRunning, type Launched, openWorkbench, type Workbench } from './rigs/launcher.ts';
import { plugIn, type Pty } from './rigs/pty.ts';
import { GAME_IDS } from './rigs/scenes.ts';

const [WIDTH, HEIGHT] = [800, 480];

let bench: Workbench;
let pty: Pty;
let env: Record<string, string>;
let display: Display;

test.skip(() => test.info().project.name !== 'chromium', "These are about Chromium's launcher.");

test.beforeEach(async () => {
  display = await startDisplay({ width: WIDTH, height: HEIGHT });
  bench = openWorkbench();
  pty = await plugIn(bench.path('tty'));
  // The real browser with the launcher's own switches, and a port for the test to look in by.
  const browser = `exec "${findChromium()}" --remote-debugging-port=0 "$@"`;
  const noteProfile = 'printf %s "$CHROME_CONFIG_HOME" >"$0.profile"';
  env = {
    DISPLAY: display.name,
    TILTBOX_CHROMIUM: bench.program('chromium', `${noteProfile}\n${browser}`),
  };
});

test.afterEach(async () => {
  await bench.close();
  await pty.unplug();
  display.stop();
});

const xdotool = (...args: string[]) =>
  execFileSync('xdotool', args, { env: { ...process.env, ...env }, encoding: 'utf8' });
const press = (...controls: string[]) =>
  pty.write(controls.map((control) => `BTN ${control} 1\nBTN ${control} 0\n`).join(''));
const profile = () => readFileSync(bench.path('chromium.profile'), 'utf8');
const body = (page: Page) => page.locator('body');

/** Waits for the menu of the launcher's nth window, and looks into it. */
async function window(run: Launched, nth: number): Promise<{ browser: Browser; page: Page }> {
  await run.waitForOutput('The menu is up in Chromium.', nth);
  const [port] = readFileSync(`${profile()}/DevToolsActivePort`, 'utf8').split('\n');
  const browser = await chromium.connectOverCDP(`http://127.0.0.1:${port}`);
  const page = browser.contexts()[0]!.pages()[0]!;
  await expect(body(page)).toHaveAttribute('data-screen', 'menu');
  return { browser, page };
}

async function signalRenderers(browser: Browser, signal: NodeJS.Signals) {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send('SystemInfo.getProcessInfo');
  for (const { type, id } of processInfo) if (type === 'renderer') process.kill(id, signal);
}

test('with no Electron the kiosk fills the screen in Chromium, obeys the wire, and no key or click leaves it', async () => {
  const run = bench.start(['--serial', pty.path], env);
  const { browser, page } = await window(run, 1);
  expect(run.output()).toMatch(/Electron is not in .* Taking Chromium instead\./);
  const view = () => page.evaluate(() => [innerWidth, innerHeight, devicePixelRatio, performance.timeOrigin]);
  const before = await view();
  // With no window manager Chromium keeps a pixel short of the screen.
  expect([WIDTH - 1, WIDTH]).toContain(before[0]);
  expect([HEIGHT - 1, HEIGHT]).toContain(before[1]);
  expect(await page.evaluate(() => new AudioContext().resume().then(() => 'sounding'))).toBe('sounding');

  press('right');
  await expect(body(page)).toHaveAttribute('data-game', GAME_IDS[1]);

  const windows = () => xdotool('search', '--onlyvisible', '--name', '');
  const windowsBefore = windows();
  xdotool('mousemove', '400', '4', 'key', ...KEYS_THAT_LEAVE);
  xdotool('click', '3', 'click', '2', 'click', '8', 'keydown', 'ctrl', 'click', '4', 'keyup', 'ctrl');
  // Input is handled in order, so once this has arrived all the rest has had its chance.
  // Alt+Left has counted as left, since an encoder's button may be holding Alt.
  xdotool('key', 'Right', 'Right');
  await expect(body(page)).toHaveAttribute('data-game', GAME_IDS[2]);
  expect(await view()).toEqual(before);
  expect(windows()).toBe(windowsBefore);
  expect(browser.contexts()[0]!.pages()).toHaveLength(1);

  run.kill('SIGINT');
  expect(await run.status).toBe(0);
  expect(bench.pids('chromium').map(isRunning)).toEqual([false]);
  expect(existsSync(profile())).toBe(false);
});

test('a crashed, frozen or closed window ends at the menu, with the saved game intact @long', async () => {
  const run = bench.start(['--shell', 'chromium', '--serial', pty.path], env);
  let { browser, page } = await window(run, 1);
  const saved = () =>
    existsSync(bench.path('data/save-2048.json'))
      ? readFileSync(bench.path('data/save-2048.json'), 'utf8')
      : '';
  const open2048 = () => press(...Array(GAME_IDS.indexOf('2048')).fill('right'), 'a');
  open2048();
  await expect(body(page)).toHaveAttribute('data-screen', 'playing');
  press('left', 'up', 'right', 'down');
  await expect.poll(saved).toContain('runId');
  const { runId } = /"runId": ?"(?<runId>.*?)"/.exec(saved())!.groups!;

  await signalRenderers(browser, 'SIGKILL');
  await run.waitForOutput('Chromium lost its page to a crash; opening it again.');
  ({ browser } = await window(run, 2));

  await signalRenderers(browser, 'SIGSTOP');
  await run.waitForOutput('Chromium froze; opening it again.');
  ({ page } = await window(run, 3));

  await page.close().catch(() => undefined);
  ({ page } = await window(run, 4));
  open2048();
  await expect(page.getByText('Continue')).toBeVisible();
  expect(saved()).toContain(runId);

  run.kill('SIGKILL');
  await expect
    .poll(() => bench.pids('chromium').filter(isRunning), 'a killed host orphans no window')
    .toEqual([]);
});

test('closing the window ends a --windowed run', async () => {
  const run = bench.start(['--shell', 'chromium', '--windowed'], env);
  await (await window(run, 1)).page.close().catch(() => undefined);
  expect(await run.status).toBe(0);
});

test('so does closing the window of a browser that outlives it, as on macOS', async () => {
  const lingering = bench.program('lingering', `"${env.TILTBOX_CHROMIUM}" "$@"; exec sleep 600`);
  const run = bench.start(['--shell', 'chromium', '--windowed'], { ...env, TILTBOX_CHROMIUM: lingering });
  await (await window(run, 1)).page.close().catch(() => undefined);
  expect(await run.status).toBe(0);
  expect(bench.pids('chromium').map(isRunning)).toEqual([false]);
});

test('--smoke passes in real Chromium', async () => {
  const run = bench.start(['--shell', 'chromium', '--smoke'], env);
  expect(await run.status).toBe(0);
  expect(run.output()).toMatch(/^ok menu: drawn by Chromium.*\nok worker: /m);
});
