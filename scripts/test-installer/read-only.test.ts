import { existsSync, readdirSync } from 'node:fs';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { CMDLINE, type PretendPi, pretendPi } from './pretend-pi.ts';

let pi: PretendPi;
beforeEach(() => void (pi = pretendPi()));
afterEach(() => pi.remove());

const INSTALL = 'tiltbox/install.sh';
const READ_ONLY = 'tiltbox/deploy/root/usr/sbin/tiltbox-read-only';
/** Exactly what raspi-config writes, which is also the only form that it can take out. */
const LOCKED = `overlayroot=tmpfs ${CMDLINE}`;

const cmdline = () => pi.read('boot/firmware/cmdline.txt');

function restart(bootOptions = 'rw') {
  const source = cmdline().includes('overlayroot') ? 'overlayroot' : '/dev/mmcblk0p2';
  pi.write('proc/cmdline', cmdline());
  pi.pretend('findmnt', `case $* in *SOURCE*) echo ${source} ;; *) echo ${bootOptions} ;; esac; exit`);
  pi.write('calls', '');
}

function startLocked(text = LOCKED, bootOptions = 'rw') {
  pi.write('boot/firmware/cmdline.txt', text);
  restart(bootOptions);
}

test('one yes keeps the scores and locks the root, and a second run does not ask again', async () => {
  expect((await pi.run(INSTALL, ['y\n', 'n\n'])).status).toBe(0);
  expect(pi.calls()).toMatch(/install overlayroot busybox\n[^]*^tiltbox-keep-scores/m);
  expect(cmdline()).toBe(LOCKED);
  expect((await pi.run(INSTALL, ['n\n'])).status).toBe(0);
  expect(cmdline()).toBe(LOCKED);
  expect((await pi.run(`${INSTALL} --writable`)).status).toBe(0);
  expect(cmdline()).toBe(CMDLINE);
});

test('the root stays writable if the scores cannot be kept', async () => {
  pi.pretend('tiltbox-keep-scores', 'echo no room; exit 1');
  const { status, output } = await pi.run(`${INSTALL} --read-only`);
  expect([status, output]).toEqual([1, expect.stringMatching(/no room[^]*could not be made read-only/)]);
  expect(cmdline()).toBe(CMDLINE);
});

test('a read-only box is unlocked by one run, and upgraded and locked again by the next', async () => {
  startLocked();
  const first = await pi.run(`${INSTALL} --yes`);
  expect(first).toEqual({ status: 3, output: expect.stringContaining(`run this again: sudo ${INSTALL}`) });
  expect(pi.calls()).toContain('systemctl reboot');
  expect(pi.calls()).not.toContain('apt-get');
  expect(cmdline()).toBe(CMDLINE);
  restart();
  expect((await pi.run(INSTALL)).status).toBe(0);
  expect(pi.calls()).toContain('tiltbox.deb');
  expect(cmdline()).toBe(LOCKED);
  expect(readdirSync(pi.path('boot/firmware'))).toEqual(['cmdline.txt', 'config.txt']);
});

test('nothing unlocks a box without consent, and after --writable it stays unlocked', async () => {
  startLocked();
  expect((await pi.run(INSTALL)).status).toBe(1);
  expect((await pi.run(INSTALL, ['n\n'])).status).toBe(1);
  expect(cmdline()).toBe(LOCKED);
  expect((await pi.run(`${INSTALL} --writable`)).status).toBe(3);
  restart();
  expect((await pi.run(INSTALL)).status).toBe(0);
  expect(cmdline()).toBe(CMDLINE);
});

test('off finds the word anywhere, and puts back the protection of the boot partition', async () => {
  startLocked('console=tty1 overlayroot=tmpfs:recurse=0 rootwait\n', 'ro,relatime');
  expect(await pi.run(`${READ_ONLY} off`)).toEqual({
    status: 0,
    output: 'The root is read-only now, and will be writable after a restart: sudo reboot\n',
  });
  expect(cmdline()).toBe('console=tty1 rootwait\n');
  expect(pi.calls().match(/remount,r./g)).toEqual(['remount,rw', 'remount,ro']);
});

test('off says so if the overlay comes from somewhere else', async () => {
  pi.pretend('findmnt', 'echo overlayroot; exit');
  expect(await pi.run(`${READ_ONLY} off`)).toEqual({
    status: 1,
    output: expect.stringContaining('/etc/overlayroot.conf'),
  });
});

test('other disks in fstab stay writable', async () => {
  pi.write('etc/fstab', `${pi.read('etc/fstab')}/dev/sda1 /media/stick exfat nofail 0 0\n`);
  await pi.run(`${READ_ONLY} on`);
  expect(cmdline()).toBe(`overlayroot=tmpfs:recurse=0 ${CMDLINE}`);
});

test('an initramfs is rebuilt if it lacks the overlay, and a swap file is given up if there is one', async () => {
  const swap = 'etc/rpi/swap.conf.d/80-tiltbox.conf';
  await pi.run(`${READ_ONLY} on`);
  expect([pi.calls().includes('update-initramfs'), existsSync(pi.path(swap))]).toEqual([false, false]);
  pi.write('boot/initrd.img-2712', 'scripts/init-bottom/udev\n');
  pi.write('etc/rpi/swap.conf', '');
  await pi.run(`${READ_ONLY} on`);
  expect(pi.calls()).toContain('update-initramfs -u -k all');
  expect(pi.read(swap)).toContain('[Main]\nMechanism=zram\n');
});
