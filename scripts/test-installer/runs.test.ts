import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { CMDLINE, type PretendPi, pretendPi } from './pretend-pi.ts';
import { commandsIn } from './readme.ts';

let pi: PretendPi;
beforeEach(() => void (pi = pretendPi()));
afterEach(() => pi.remove());

const INSTALL = 'tiltbox/install.sh';
const CTRL_C = '\x03';

function publish(file: string, text: string) {
  pi.write(`origin/${file}`, text);
  pi.git('origin', 'add', '.');
  pi.git('origin', 'commit', '-m', 'Next');
}

test('the README and the manual give the same commands, which end in the installer', () => {
  const commands = commandsIn(readFileSync('README.md', 'utf8'), 'ADDRESS');
  expect(commands.slice(1)).toEqual(['git clone ADDRESS tiltbox', `sudo ${INSTALL}`]);
  const manual = readFileSync('docs/install.md', 'utf8');
  for (const command of commands) expect(manual).toContain(`${command}\n`);
});

test('with no terminal it counts its steps, asks nothing and does not restart', async () => {
  const { status, output } = await pi.run(INSTALL);
  expect(output.match(/^\[.*\]/gm)).toEqual([1, 2, 3, 4, 5, 6, 7].map((step) => `[${step}/7]`));
  expect([status, output]).toEqual([0, expect.stringMatching(/sudo reboot\n$/)]);
  expect(pi.calls()).toMatch(
    /install xz-utils nodejs npm\n[^]*^npm ci [^]*^tsx \S+ --arch arm64\n[^]*install --reinstall .*tiltbox.deb\n/m,
  );
  expect(output).not.toMatch(/Stopped|Somebody/);
  expect(pi.calls()).not.toMatch(/reboot|keep-scores|--fix-broken/);
  expect(pi.read('boot/firmware/cmdline.txt')).toBe(CMDLINE);
});

test('it builds a fresh copy with the edits of the clone, and leaves nothing in either', async () => {
  pi.write('home/tiltbox/my-game.ts', '');
  pi.write('home/tiltbox/node_modules/stale', '');
  pi.write('var/cache/tiltbox-installer/build/half-written', '');
  const before = readdirSync(pi.path('home/tiltbox'));
  await pi.run(`${INSTALL} --flavour chromium`);
  expect(pi.calls()).toMatch(/^building deploy install.sh my-game.ts \n[^]*--flavour chromium$/m);
  expect(readdirSync(pi.path('home/tiltbox'))).toEqual(before);
  expect(readdirSync(pi.path('var/cache/tiltbox-installer'))).toEqual(['npm']);
});

test.each(['v20.19.0', 'v22.12.0'])('Node %s and its npm are used as they are', async (version) => {
  pi.pretend('node', `echo ${version}`);
  pi.pretend('npm', '');
  pi.pretend('apt-cache', 'echo "  Candidate: 18.20.4"; exit');
  expect((await pi.run(INSTALL)).status).toBe(0);
  expect(pi.calls()).toMatch(/ install xz-utils$/m);
});

test('a newer version is pulled, and its installer takes over with the same options', async () => {
  publish('install.sh', pi.read('origin/install.sh').replace('Building Tiltbox', 'Building the new one'));
  expect((await pi.run(`${INSTALL} --no-pull`)).output).toContain('[5/7] Building Tiltbox');
  const { status, output } = await pi.run(`${INSTALL} --yes`);
  expect([status, output]).toEqual([0, expect.stringContaining('[5/7] Building the new one')]);
  expect(pi.calls()).toContain('systemctl reboot');
});

test("a newer version never overwrites the owner's edits", async () => {
  publish('game.ts', 'theirs');
  pi.write('home/tiltbox/game.ts', 'mine');
  const { status, output } = await pi.run(INSTALL);
  expect([status, output]).toEqual([1, expect.stringContaining('--no-pull')]);
  expect(pi.read('home/tiltbox/game.ts')).toBe('mine');
});

test('a clone whose origin has gone is built as it is', async () => {
  pi.git('home/tiltbox', 'remote', 'set-url', 'origin', pi.path('unplugged-stick'));
  const { status, output } = await pi.run(INSTALL);
  expect([status, output]).toEqual([0, expect.stringContaining('git could not reach')]);
});

test("a login that has the kiosk user's name is pointed out", async () => {
  pi.pretend('getent', 'echo tiltbox:x:1000:1000::/home/tiltbox:/bin/bash; exit');
  expect((await pi.run(INSTALL)).output).toContain('Somebody logs in as "tiltbox"');
});

test('an upgrade of a running box needs no restart', async () => {
  pi.pretend('systemctl', 'exit 0');
  const { status, output } = await pi.run(`${INSTALL} --yes`);
  expect([status, output]).toEqual([0, expect.stringContaining('running the new version')]);
  expect(pi.calls()).not.toContain('reboot');
});

test('a half-unpacked Tiltbox is cleared away, and dpkg is mended before apt installs anything', async () => {
  pi.write('var/lib/dpkg/updates/0001', '');
  pi.pretend('dpkg-query', 'echo install reinstreq half-installed; exit');
  expect((await pi.run(INSTALL)).status).toBe(0);
  expect(
    pi
      .calls()
      .match(/--force-remove-reinstreq tiltbox|--configure| install \S+/g)
      ?.slice(0, 4),
  ).toEqual([
    '--force-remove-reinstreq tiltbox',
    '--configure',
    ' install --fix-broken',
    ' install --download-only',
  ]);
});

test('Enter alone leaves the root writable and restarts, and a stray answer is asked again', async () => {
  const { status, output } = await pi.run(INSTALL, ['maybe\n', '\n', '\n']);
  expect([status, output]).toEqual([0, expect.stringContaining('Please type y or n')]);
  expect(pi.read('boot/firmware/cmdline.txt')).toBe(CMDLINE);
  expect(pi.calls()).toMatch(/systemctl reboot\n$/);
});

test('Ctrl+C says how to go on, and the next run finishes', async () => {
  const { status, output } = await pi.run(INSTALL, [CTRL_C]);
  expect([status, output]).toEqual([130, expect.stringContaining('Run the same command again')]);
  expect(existsSync(pi.path('var/cache'))).toBe(false);
  expect((await pi.run(INSTALL)).status).toBe(0);
});

test('Ctrl+C in the middle of a step says so on the screen too, and not in the log', async () => {
  // The run has a terminal of its own, so this reaches what Ctrl+C would.
  pi.pretend('npm', 'kill -INT 0');
  const { status, output } = await pi.run(INSTALL, ['\n']);
  expect([status, output]).toEqual([130, expect.stringMatching(/\[4\/7\][^]*Run the same command again/)]);
});

test('a desktop is turned off only after a yes, and after the install', async () => {
  pi.write('etc/systemd/system/display-manager.service', '');
  expect((await pi.run(INSTALL, ['\n'])).status).toBe(1);
  expect(pi.calls()).not.toContain('set-default');
  expect((await pi.run(INSTALL, ['y\n', 'n\n', 'n\n'])).status).toBe(0);
  expect(pi.calls()).toMatch(/tiltbox.deb\n[^]*set-default multi-user.target/);
  expect(pi.calls()).not.toContain('reboot');
});
