// The launcher as on an installed box, with a real window. A Pi's files and a script stand in for Linux and sway.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { chromium, expect, test } from '@playwright/test';
import { startDisplay } from './rigs/display.ts';
import { KEYS_THAT_LEAVE } from './rigs/keys.ts';
import { openWorkbench } from './rigs/launcher.ts';
import { layOutPi, TELEVISION_4K } from './rigs/pi-files.ts';
import { plugIn } from './rigs/pty.ts';
import { GAME_IDS } from './rigs/scenes.ts';

let bench, pty, display, pi, env;

test.skip(() => test.info().project.name !== 'chromium', "These are about Chromium's launcher.");

test.beforeEach(async () => {
  display = await startDisplay({ width: 800, height: 480 });
  bench = openWorkbench();
  pty = await plugIn(bench.path('tty'));
  pi = layOutPi(bench.path('pi'));
  pi.plugInScreen('card1-HDMI-A-1', TELEVISION_4K);
  const compositor = bench.program(
    'compositor',
    `echo "$ALSA_CARD $TILTBOX_SCREEN $TILTBOX_SIZE" >>"$0.plans"; printf %s "$CHROME_CONFIG_HOME" >"$0.profile"
    exec "$@" --ozone-platform=x11 --window-size=800,480 --remote-debugging-port=0`,
  );
  env = { ...pi.env, DISPLAY: display.name, TILTBOX_COMPOSITOR: compositor };
});

test.afterEach(async () => {
  await bench.close();
  await pty.unplug();
  display.stop();
});

const read = (name) => readFileSync(bench.path(name), 'utf8');
const plans = () => read('compositor.plans').trim().split('\n');
const gpuReported = () => expect.poll(() => read('pi/run/tiltbox/gpu')).toMatch(/^none; drawing in software/);

async function window(run, nth) {
  await run.waitForOutput('The menu is up in Chromium.', nth);
  const [port] = readFileSync(`${read('compositor.profile')}/DevToolsActivePort`, 'utf8').split('\n');
  const browser = await chromium.connectOverCDP(`http://127.0.0.1:${port}`);
  return { browser, page: browser.contexts()[0].pages()[0] };
}

test("the operator's choice of sound card lasts, and a picture frozen by the GPU is healed @long", async () => {
  const run = bench.start(['--shell', 'chromium', '--serial', pty.path], env);
  let { page } = await window(run, 1);
  await gpuReported();
  pty.write('BTN up 1\nBTN b 1\n');
  await page.getByText('Sound output').waitFor();
  pty.write('BTN up 0\nBTN b 0\n');
  await page.getByText('Sound output').click();
  await expect(page.getByText('Playing on HDMI 0')).toBeVisible();
  await page.getByText('Headphone jack').click();

  ({ page } = await window(run, 2));
  await expect(page.getByText('Playing on Headphone jack')).toBeVisible();
  await page.reload();
  await expect(page.locator('body')).toHaveAttribute('data-screen', 'menu');
  run.kill('SIGTERM');
  await run.status;

  const again = bench.start(['--shell', 'chromium'], env);
  const { browser } = await window(again, 1);
  // Asking the GPU its name blocks the page, so stopping it any sooner would freeze more than the picture.
  await gpuReported();
  const { processInfo } = await (await browser.newBrowserCDPSession()).send('SystemInfo.getProcessInfo');
  process.kill(processInfo.find(({ type }) => type === 'GPU').id, 'SIGSTOP');
  await window(again, 2);
  // The page usually goes on answering, but now and then it is left waiting for the GPU as well.
  expect(again.output()).toMatch(/Chromium (stopped drawing|froze); opening it again\./);
  expect(plans()).toEqual(['vc4hdmi0 HDMI-A-1 1920x1080', ...Array(3).fill('Headphones HDMI-A-1 1920x1080')]);
});

test('no key leaves the window, which is not a --kiosk one', async () => {
  const { browser, page } = await window(bench.start(['--shell', 'chromium'], env), 1);
  const xdotool = (...args) =>
    execFileSync('xdotool', args, { env: { ...process.env, ...env }, encoding: 'utf8' });
  const view = async () => [
    xdotool('search', '--onlyvisible', '--name', ''),
    await page.evaluate(() => [innerWidth, devicePixelRatio, performance.timeOrigin]),
  ];
  const before = await view();
  // Alt+Left counts as left, and the last two keys show that all the others have been handled.
  xdotool('mousemove', '400', '200', 'key', ...KEYS_THAT_LEAVE, 'Right', 'Right');
  await expect(page.locator('body')).toHaveAttribute('data-game', GAME_IDS[1]);
  expect(await view()).toEqual(before);
  expect(browser.contexts()[0].pages()).toHaveLength(1);
});

test('the power button works with no page at all', async () => {
  const socket = bench.path('power-off');
  const systemd = createServer((connection) => connection.end()).listen(socket);
  bench.start(['--shell', 'none', '--serial', pty.path], { TILTBOX_POWER_OFF_SOCKET: socket });
  await expect.poll(pty.received).toContain('WHO');
  const connections = [];
  systemd.on('connection', (connection) => connections.push(connection));
  pty.write('BTN power 1\n');
  await expect.poll(() => connections.length).toBe(1);
  await once(systemd.close(), 'close');
});
