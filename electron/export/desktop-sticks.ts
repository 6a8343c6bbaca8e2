// Finds the USB sticks that a desktop has mounted.
import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { readdir, readFile, realpath } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { mountFields } from '../storage/folder-health.ts';

/** A controller board shows its program as a small disk, with one of these at the top. */
const CONTROLLER_FILES = ['boot_out.txt', 'INFO_UF2.TXT', 'MICROBIT.HTM', 'pybcdc.inf'];
const DESKTOP_MOUNTS = /^\/(run\/)?media\/|^\/mnt(\/|$)/;
const WINDOWS_DRIVE_REMOVABLE = 2;

/** A disk with a part mounted anywhere else, such as at / or /home, belongs to the system. */
async function findOnLinux(root: string): Promise<string[]> {
  const table = await readFile(join(root, 'proc/self/mountinfo'), 'utf8').catch(() => '');
  const mounts = await Promise.all(
    table.split('\n').map(async (line) => {
      const [, , device = '', , point = ''] = mountFields(line);
      const path = await realpath(join(root, 'sys/dev/block', device)).catch(() => '');
      return { point, disk: /\/usb\d+\/.*\/block\/([^/]+)/.exec(path)?.[1] };
    }),
  );
  const isSystem = ({ point }: { point: string }): boolean =>
    !DESKTOP_MOUNTS.test(point) || point === '/media/root-ro';
  const disks = new Set(mounts.flatMap(({ disk }) => disk ?? []));
  return [...disks].flatMap((disk) => {
    const parts = mounts.filter((mount) => mount.disk === disk);
    return parts.some(isSystem) ? [] : parts.slice(0, 1).map(({ point }) => join(root, point));
  });
}

/** Judges what `diskutil info` prints. A Time Machine disk is USB too, but is not removable. */
export function isMacStick(info: string): boolean {
  return /^\s*Protocol:\s+USB$/m.test(info) && /^\s*Removable Media:\s+(Removable|Yes)$/m.test(info);
}

async function findOnMac(): Promise<string[]> {
  const found: string[] = [];
  for (const name of await readdir('/Volumes')) {
    const folder = join('/Volumes', name);
    const info = await promisify(execFile)('diskutil', ['info', folder]).catch(() => undefined);
    if (info && isMacStick(info.stdout) && (await realpath(folder)) !== '/') found.push(folder);
  }
  return found;
}

async function findOnWindows(): Promise<string[]> {
  const { default: koffi } = await import('koffi');
  const typeOf = koffi.load('kernel32.dll').func('uint32 __stdcall GetDriveTypeW(str16 root)');
  return [...'DEFGHIJKLMNOPQRSTUVWXYZ']
    .map((letter) => `${letter}:\\`)
    .filter((drive) => typeOf(drive) === WINDOWS_DRIVE_REMOVABLE && existsSync(drive));
}

/** The folder at the top of each. `root` holds Linux's `proc` and `sys`. */
export async function findMountedSticks(root: string): Promise<string[]> {
  const finders: Record<string, () => Promise<string[]>> = { darwin: findOnMac, win32: findOnWindows };
  const folders = await (finders[process.platform]?.() ?? findOnLinux(root));
  return folders.filter((folder) => !CONTROLLER_FILES.some((name) => existsSync(join(folder, name))));
}
