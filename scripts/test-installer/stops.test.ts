import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync, truncateSync, statSync } from 'node:fs';
import { randomBytes } from 'node:crypto';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { CMDLINE, type PretendPi, pretendPi } from './pretend-pi.ts';

let pi: PretendPi;
beforeEach(() => void (pi = pretendPi()));
afterEach(() => pi.remove());

const failApt = (command: string, message: string) =>
  pi.pretend('apt-get', `case $* in ${command}) echo '${message}'; exit 100 ;; esac`);
const memory = (totalMb: number, freeMb: number, swapMb: number) =>
  pi.write(
    'proc/meminfo',
    `MemTotal: ${totalMb * 1024} kB\nMemAvailable: ${freeMb * 1024} kB\nSwapFree: ${swapMb * 1024} kB\n`,
  );

function makeDeb(name: string, architecture: string) {
  const control = `Package: ${name}\nVersion: 1.0.0\nArchitecture: ${architecture}\nMaintainer: x\nDescription: x\n`;
  pi.write('deb/DEBIAN/control', control);
  pi.write('deb/data', randomBytes(20_000).toString('hex'));
  execFileSync('dpkg-deb', ['--nocheck', '-Znone', '--build', pi.path('deb'), pi.path('home/my box.deb')]);
}

const STOPS: Record<string, [arrange: () => void, message: RegExp, options?: string]> = {
  'no root': [() => pi.pretend('id', 'echo 1000; exit'), /must run as root[^]*sudo tiltbox\/install.sh/],
  'a system with no apt': [() => rmSync(pi.path('usr/bin/apt-get')), /has no apt[^]*npm start/],
  'a 32-bit system under a 64-bit kernel': [
    () => {
      pi.pretend('uname', 'echo aarch64');
      pi.pretend('dpkg', 'echo armhf; exit');
    },
    /32-bit system \(armhf\)[^]*Lite \(64-bit\)/,
  ],
  "Bookworm's Node": [
    () => pi.pretend('apt-cache', 'echo "  Candidate: 18.20.4+dfsg-1~deb12u1"; exit'),
    /needs Node 20.19 or later .*, and this system offers 18.20.4\.[^]*Imager[^]*--deb/,
  ],
  "an old Node that hides apt's": [
    () => pi.write('usr/sbin/node', '#!/bin/sh\necho v20.9.0'),
    /sbin\/node is 20.9.0[^]*Upgrade or remove/,
  ],
  'a Node 22 from before Vite could run on it': [
    () => pi.write('usr/sbin/node', '#!/bin/sh\necho v22.11.0'),
    /not 21.0 to 22.11.*sbin\/node is 22.11.0/,
  ],
  'a 512 MB board': [() => memory(420, 300, 2000), /has 420 MB of memory[^]*Pi 4/],
  'memory that is in use': [() => memory(900, 250, 100), /Only 350 MB[^]*systemctl stop tiltbox/],
  'a full card': [() => pi.pretend('df', 'echo " 1900"; exit'), /1900 MB free, and the install needs 2200/],
  'no network': [
    () => failApt('*update*|download*', 'Temporary failure resolving'),
    /Temporary failure resolving[^]*not on the internet[^]*raspi-config/,
  ],
  'a clock in the past': [
    () => failApt('*update*|download*', 'E: Release file is not valid yet'),
    /clock is wrong[^]*date -s/,
  ],
  'an apt that another program never lets go': [
    () => {
      pi.pretend('sleep', 'exit');
      failApt('*update*', 'E: Could not get lock');
    },
    /Waiting for another program[^]*Restart the Pi/,
  ],
  'a desktop that nobody has agreed to lose': [
    () => pi.write('etc/systemd/system/display-manager.service', ''),
    /desktop is left as it is[^]*--yes/,
  ],
  'a write-protected boot partition': [
    () => pi.pretend('findmnt', 'case $* in *OPTIONS*) echo ro,relatime; exit ;; esac'),
    /write-protected[^]*--writable/,
    '--read-only',
  ],
  'a Pi that loads no initramfs': [
    () => pi.write('boot/firmware/config.txt', '#auto_initramfs=1\n'),
    /Add the line auto_initramfs=1/,
    '--read-only',
  ],
  'a package for another processor': [() => makeDeb('tiltbox', 'amd64'), /_arm64.deb/, '--deb "my box.deb"'],
  "another program's package": [() => makeDeb('other', 'arm64'), /not a Tiltbox/, '--deb="my box.deb"'],
  'half a package': [
    () => {
      makeDeb('tiltbox', 'arm64');
      truncateSync(pi.path('home/my box.deb'), statSync(pi.path('home/my box.deb')).size - 20_000);
    },
    /cut short/,
    '--deb "my box.deb"',
  ],
};

test.each(Object.entries(STOPS))(
  'it stops at %s, says what to do, and has changed nothing',
  async (_name, [arrange, message, options = '']) => {
    arrange();
    const { status, output } = await pi.run(`tiltbox/install.sh ${options}`);
    expect(output).toMatch(message);
    expect(output.match(/^Stopped: /gm)).toHaveLength(1);
    expect(status).toBe(1);
    expect(pi.calls()).not.toMatch(/^apt-get .* install |^npm|^systemctl (reboot|set-default)/m);
    expect(pi.read('boot/firmware/cmdline.txt')).toBe(CMDLINE);
  },
);

test.each([
  ['--read-only --writable', 'not both'],
  ['--fast', 'no option "--fast"'],
  ['--deb', '--deb needs a file'],
  ['--flavour firefox', '"electron" or "chromium"'],
])('%s is refused before anything runs', async (options, message) => {
  const { status, output } = await pi.run(`tiltbox/install.sh ${options}`);
  expect([status, output, pi.calls()]).toEqual([2, expect.stringContaining(message), '']);
});

test('--help works for anyone, under sh too, and the manual has every option that it lists', async () => {
  pi.pretend('id', 'echo 1000; exit');
  const { status, output } = await pi.run('sh tiltbox/install.sh --help');
  const options = output.match(/(?<=^ {2})--[a-z-]+/gm) ?? [];
  expect([status, options.length]).toEqual([0, 7]);
  for (const option of options) expect(readFileSync('docs/install.md', 'utf8')).toContain(`| \`${option}`);
});

test('a second installer stays out while the first is running', async () => {
  const { status, output } = await pi.run('flock ../run/tiltbox-install.lock tiltbox/install.sh');
  expect([status, output]).toEqual([1, expect.stringContaining('already running')]);
});

test.each([
  ['npm error code ENOTFOUND', /npm could not download[^]*internet/],
  ['npm error nospc ENOSPC', /card is full/],
  ['JavaScript heap out of memory', /memory ran out/],
])('"%s" from npm is shown with its own advice', async (line, advice) => {
  pi.pretend('npm', `echo '${line}'; exit 1`);
  const { status, output } = await pi.run('tiltbox/install.sh');
  expect([status, output]).toEqual([1, expect.stringContaining(`| ${line}`)]);
  expect(output).toMatch(advice);
  expect(pi.calls()).not.toContain('tiltbox.deb');
});

test('swap counts as memory, and one dead source is not a dead network', async () => {
  memory(900, 250, 900);
  failApt('*update*', 'E: Failed to fetch');
  const { status, output } = await pi.run('tiltbox/install.sh');
  expect([status, output]).toEqual([0, expect.stringContaining('could not fetch all of its lists')]);
});

test('--deb needs no new Node, little memory and no network', async () => {
  makeDeb('tiltbox', 'arm64');
  memory(900, 250, 0);
  pi.pretend('apt-cache', 'echo "  Candidate: 18.20.4"; exit');
  failApt('*update*|download*', 'Temporary failure resolving');
  const { status, output } = await pi.run('tiltbox/install.sh --deb "my box.deb"');
  expect([status, output.match(/^\[.*\]/gm)]).toEqual([0, ['[1/3]', '[2/3]', '[3/3]']]);
  expect(pi.calls()).toContain(`install --reinstall --allow-downgrades ${pi.path('home/my box.deb')}\n`);
  expect(pi.calls()).not.toMatch(/npm/);
});
