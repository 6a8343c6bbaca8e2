import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, readdirSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { type Launched, openWorkbench, type Workbench } from '../../e2e/rigs/launcher.ts';
import { packagePath } from '../system/paths.ts';

let bench: Workbench;
beforeEach(() => void (bench = openWorkbench()));
afterEach(() => bench.close());

/** No program here ever opens it. */
const DISPLAY = 'unused';

async function failure(args: string[], env = {}) {
  const run = bench.start(args, env);
  expect(await run.status).toBe(1);
  return run.output();
}

async function addressOf(run: Launched) {
  await run.waitForOutput('token=');
  return new URL(/^http.*$/m.exec(run.output())![0]);
}

async function connectPage(run: Launched) {
  const url = await addressOf(run);
  const socket = new WebSocket(`ws://${url.host}/link${url.search}`, { origin: url.origin });
  let heard = '';
  socket.on('message', (bytes) => (heard += bytes)).on('error', () => undefined);
  await once(socket, 'open');
  const say = (...messages: object[]) => messages.forEach((message) => socket.send(JSON.stringify(message)));
  say({ type: 'hello' });
  return { say, heard: () => heard };
}

test.each(['SIGTERM', 'SIGINT', 'SIGHUP'] as const)(
  '--shell none prints its address alone, and ends cleanly on %s',
  async (signal) => {
    const run = bench.start(['--shell', 'None']);
    await run.waitForOutput('token=');
    const [url] = /^http:\/\/127\.0\.0\.1:\d+\/\?token=\w+$/m.exec(run.output())!;
    expect(await (await fetch(url)).text()).toContain('<title>Tiltbox');
    run.kill(signal);
    expect(await run.status).toBe(0);
  },
);

test('a second kiosk on one folder is refused, but a killed one leaves no lock and its address is used again', async () => {
  const first = bench.start(['--shell', 'none']);
  const address = await addressOf(first);
  expect(await failure(['--shell', 'none'])).toMatch(
    /^tiltbox: Another Tiltbox is already running on .*--data\.\n$/,
  );
  first.kill('SIGKILL');
  await first.status;
  expect((await addressOf(bench.start(['--shell', 'none']))).href).toBe(address.href);
  expect(statSync(bench.path('data/last-address.txt')).mode & 0o077).toBe(0);
});

test('a last address whose port is taken gives way to a new port and a new token', async () => {
  const taken = createServer().listen(0, '127.0.0.1');
  await once(taken, 'listening');
  const token = 'a'.repeat(48);
  mkdirSync(bench.path('data'));
  writeFileSync(
    bench.path('data/last-address.txt'),
    `http://127.0.0.1:${taken.address().port}/?token=${token}`,
  );
  expect((await addressOf(bench.start(['--shell', 'none']))).href).not.toContain(token);
  taken.close();
});

test('a data folder that can hold no lock does not stop the box', async () => {
  writeFileSync(bench.path('data'), 'a file');
  expect((await fetch(await addressOf(bench.start(['--shell', 'none'])))).status).toBe(200);
});

test('a bad flag, a missing display and a missing browser each get one line', async () => {
  expect(await failure(['--shell', 'firefox'])).toMatch(/^tiltbox: .*firefox.*electron, chromium, none\.\n$/);
  expect(await failure(['--port', '70000'])).toMatch(/^tiltbox: .*70000.*0 to 65535\.\n$/);
  expect(await failure([])).toMatch(/^tiltbox: There is no display.*--shell none.*\n$/);
  expect(
    await failure(['--shell', 'chromium'], { DISPLAY, PATH: bench.path('empty'), TILTBOX_CHROMIUM: '' }),
  ).toMatch(/^tiltbox: Chromium is not installed.*\n$/);
});

test('a named shell never falls back', async () => {
  const TILTBOX_CHROMIUM = bench.program('chromium', 'exit 3');
  expect(await failure(['--shell', 'electron'], { DISPLAY, TILTBOX_CHROMIUM })).toMatch(
    /^tiltbox: Electron is not in .*\n$/,
  );
  bench.program(
    'electron',
    'echo "[1:FATAL:host.cc(1)] The SUID sandbox helper is wrong" >&2; echo noise >&2; exit 5',
  );
  expect(await failure(['--shell', 'electron'], { DISPLAY, TILTBOX_CHROMIUM })).toBe(
    'tiltbox: Electron did not draw the menu: it exited with status 5 (The SUID sandbox helper is wrong)\n',
  );
  expect(bench.pids('chromium')).toEqual([]);
});

test('an Electron that exits with status 0 before the menu gives way to Chromium', async () => {
  bench.program('electron', 'exit 0');
  const output = await failure(['--smoke'], {
    DISPLAY,
    TILTBOX_CHROMIUM: bench.program('chromium', 'exit 3'),
  });
  expect(output).toContain('Electron did not draw the menu: it was closed. Taking Chromium instead.');
  expect(output).toContain(
    'failed at the step "menu": Chromium did not draw the menu: it exited with status 3',
  );
});

test("a dead launcher's profile and its lock are swept away, never reused", async () => {
  const TMPDIR = bench.path('tmp');
  // Above Linux's highest process id.
  const stale = `${TMPDIR}/tiltbox-window-4194305-abcdef`;
  const live = `tiltbox-window-${process.pid}-abcdef`;
  for (const folder of [stale, `${TMPDIR}/${live}`]) mkdirSync(folder, { recursive: true });
  symlinkSync('elsewhere-1', `${stale}/SingletonLock`);
  await failure(['--shell', 'chromium'], {
    DISPLAY,
    TMPDIR,
    TILTBOX_CHROMIUM: bench.program('chromium', 'exit 3'),
  });
  expect(readdirSync(TMPDIR)).toEqual([live]);
});

test('both shells obey gpu = false', async () => {
  writeFileSync(bench.path('tiltbox.toml'), '[serial]\nscan = false\n[display]\ngpu = false\n');
  const script = 'for word; do [ "$word" = --disable-gpu ] && exit 7; done; exit 1';
  bench.program('electron', script);
  const output = await failure([], { DISPLAY, TILTBOX_CHROMIUM: bench.program('chromium', script) });
  expect(output.match(/status 7/g)).toHaveLength(2);
});

test("Electron's installer is tried once, and again only when Electron is named", async () => {
  for (const part of ['dist/node', 'package.json'])
    cpSync(packagePath(part), bench.path(`copy/${part}`), { recursive: true });
  const installer = bench.path('copy/node_modules/electron');
  mkdirSync(installer, { recursive: true });
  for (const name of ['koffi', 'serialport', '@serialport'])
    symlinkSync(packagePath('node_modules', name), `${installer}/../${name}`);
  writeFileSync(`${installer}/package.json`, '{}');
  writeFileSync(`${installer}/install.js`, 'console.error("Error: no network"); process.exit(1)');

  const copy = openWorkbench(bench.path('copy/dist/node/tiltbox.js'));
  async function outputOf(...args: string[]) {
    const run = copy.start(args, { DISPLAY, ELECTRON_OVERRIDE_DIST_PATH: '', TILTBOX_CHROMIUM: 'false' });
    await run.status;
    return run.output();
  }
  expect(await outputOf()).toContain('Electron could not be downloaded (Error: no network). Taking Chromium');
  expect(await outputOf()).not.toContain('Downloading');

  const binary = bench.program('copy/binary', 'exit 9');
  writeFileSync(
    `${installer}/install.js`,
    `const fs = require('fs'); fs.cpSync('${binary}', __dirname + '/dist/electron'); fs.writeFileSync(__dirname + '/path.txt', 'electron');`,
  );
  expect(await outputOf('--shell', 'electron')).toMatch(/Downloading Electron[^]*status 9/);
  expect(existsSync(`${installer}/dist/electron`)).toBe(true);
  await copy.close();
});

test.each([
  [[{ step: 'worker', ok: false, detail: 'no WebAssembly' }], '"worker": no WebAssembly'],
  [[], '"worker": the page left it out'],
])('--smoke names the step that failed: %j', async (steps, cause) => {
  const run = bench.start(['--shell', 'none', '--smoke']);
  const reports = [...steps, { step: 'done', ok: true, detail: '' }].map((step) => ({
    type: 'selftest',
    ...step,
  }));
  (await connectPage(run)).say({ type: 'ready' }, ...reports);
  expect(await run.status).toBe(1);
  expect(run.output()).toContain(`failed at the step ${cause}`);
});

test('shutting down asks the power-off socket, and says so when nobody answers', async () => {
  const TILTBOX_POWER_OFF_SOCKET = bench.path('power');
  const page = await connectPage(bench.start(['--shell', 'none'], { TILTBOX_POWER_OFF_SOCKET }));
  page.say({ type: 'shutdown' });
  await expect.poll(page.heard).toContain('tiltbox-power-off.socket does not answer');

  let requests = 0;
  const systemd = createServer(() => requests++).listen(TILTBOX_POWER_OFF_SOCKET);
  await once(systemd, 'listening');
  page.say({ type: 'shutdown' });
  await expect.poll(() => requests).toBe(1);
  systemd.close();
});

test('a computer that is not an installed box is never switched off', async () => {
  const page = await connectPage(bench.start(['--shell', 'none']));
  page.say({ type: 'shutdown' });
  await expect.poll(page.heard).toContain('only an installed box switches itself off');
});
