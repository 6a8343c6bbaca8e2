// What the checks do to the guest: plug sticks in and out, and speak to the kiosk.
import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Answer, Request } from '../../electron/ipc/requests.ts';
import type { Destination } from '../../electron/ipc/stick.ts';
import type { Scene } from '../test-boot/box.ts';
import type { Machine } from '../test-boot/machine.ts';

export type Checks = Scene['checks'];

export const AS_KIOSK = 'setpriv --reuid=tiltbox --regid=tiltbox --init-groups';
export const POINT = '/run/tiltbox-stick/files';
const MIB = 1024 * 1024;

const encoded = (value: unknown): string => Buffer.from(JSON.stringify(value)).toString('base64');

/** A shell command that has guest.ts do something: as root, or in a new process that `as` starts. */
export function guestCommand(command: string, value: unknown, as?: string): string {
  if (as) return `${as} node /opt/guest.cjs ${command} ${encoded(value)}`;
  return `[ -p /run/guest.in ] || { mkfifo /run/guest.in /run/guest.out; systemd-run -q node /opt/guest.cjs; }
    echo ${command} ${encoded(value)} >/run/guest.in; cat /run/guest.out`;
}

export async function inGuest<Result>(
  machine: Machine,
  command: string,
  value: unknown,
  as?: string,
): Promise<Result> {
  const printed = await machine.sh(guestCommand(command, value, as));
  assert.match(printed, /^[[{]/);
  return JSON.parse(printed) as Result;
}

export async function ask(machine: Machine, ...requests: Request[]): Promise<Answer> {
  return (await inGuest<Answer[]>(machine, 'host', requests)).at(-1) ?? assert.fail('No answer came.');
}

export function save(
  machine: Machine,
  type: 'saveResults' | 'saveBackup',
  to: Destination = 'stick',
): Promise<Answer> {
  return ask(machine, { type, id: randomUUID(), to });
}

export function assertRefused({ refusal }: Answer, name: string): void {
  assert.deepEqual(refusal, { key: `stickFaults:${name}` });
}

/** Gives the path of what was saved. */
export function assertSaved({ refusal, savedAs }: Answer): string {
  assert.equal(refusal, undefined, JSON.stringify(refusal));
  return savedAs ?? assert.fail('Nothing was saved.');
}

/** In every mount namespace, the kiosk's too. */
export async function assertUnmounted(machine: Machine): Promise<void> {
  assert.equal(await machine.sh(`grep -l ${POINT} /proc/[0-9]*/mountinfo 2>/dev/null || true`), '');
}

export async function hostIsUp(machine: Machine): Promise<void> {
  await machine.sh(
    `timeout 600 sh -c 'until journalctl -b -u tiltbox -o cat | grep -q ^http; do sleep 1; done'`,
  );
}

export interface Stick {
  /** Its path in the guest, while it is plugged in. */
  device: string;
  /** `options` are more of QEMU's `-drive`, such as `readonly=on`. */
  plugIn(options?: string): Promise<void>;
  /** Tells the guest nothing first, and does not wait for it to notice. */
  yank(): Promise<void>;
  pull(): Promise<void>;
  bytesWritten(): number;
}

let plugCount = 0;

/** Plugs in a blank stick for as long as `use` runs. */
export async function withStick<Result>(
  machine: Machine,
  sizeMiB: number,
  use: (stick: Stick) => Promise<Result>,
): Promise<Result> {
  const folder = mkdtempSync(join(tmpdir(), 'tiltbox-stick-'));
  const image = join(folder, 'stick.img');
  writeFileSync(image, '');
  truncateSync(image, sizeMiB * MIB);
  let id = '';
  let isIn = false;
  const waitUntil = (test: string): Promise<string> =>
    machine.sh(`timeout 120 sh -c 'until ${test}; do sleep 0.3; done'; udevadm settle`);
  const link = (): string => `/dev/disk/by-id/usb-QEMU_QEMU_HARDDISK_${id}-0:0`;
  const stick: Stick = {
    device: '',
    async plugIn(options) {
      id = `stick${++plugCount}`;
      const drive = ['if=none', `id=${id}`, 'format=raw', `file=${image}`, ...(options ? [options] : [])];
      await machine.qmp('human-monitor-command', { 'command-line': `drive_add 0 ${drive.join()}` });
      await machine.qmp('device_add', { driver: 'usb-storage', id, drive: id, serial: id, removable: true });
      isIn = true;
      await waitUntil(`test -e ${link()}`);
      stick.device = await machine.sh(`readlink -f ${link()}`);
    },
    async yank() {
      if (isIn) await machine.qmp('device_del', { id });
      isIn = false;
    },
    async pull() {
      await stick.yank();
      await waitUntil(`test ! -e ${link()}`);
    },
    bytesWritten: () => statSync(image).blocks * 512,
  };
  try {
    await stick.plugIn();
    return await use(stick);
  } finally {
    await stick.pull().finally(() => rmSync(folder, { recursive: true }));
  }
}

/** Runs a script as root at the top of a volume. */
export function onVolume(machine: Machine, device: string, script: string): Promise<string> {
  return machine.sh(`mount ${device} /mnt; trap 'cd /; umount /mnt' EXIT; cd /mnt; ${script}`);
}
