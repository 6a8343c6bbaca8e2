// The checks of the computer itself. Each is handed what was found, and judges it.
import type { Config } from '../../config/config.ts';
import { codeOf } from '../../system/errors.ts';
import { browserAdvice } from '../../shells/find.ts';
import { checkFolder } from '../../storage/folder-health.ts';
import { causeOf } from '../../system/text-file.ts';
import type { Finding } from './finding.ts';

export interface Display {
  /** Whether the kiosk starts its own compositor, as on an installed box. */
  isBox: boolean;
  /** The desktop that a window would open on. */
  desktop?: string;
  /** The video outputs that have a screen on them. */
  screens: string[];
}

export function checkDisplay({ isBox, desktop, screens }: Display): Finding {
  const name = 'display';
  const found = isBox ? screens.join(', ') : desktop;
  if (found) return { name, level: 'ok', text: found };
  if (isBox) {
    const fix = 'Switch the screen on, check its cable, and keep dtoverlay=vc4-kms-v3d in config.txt.';
    return {
      name,
      level: 'fail',
      text: 'No screen is connected, so the box offers only Connect 4, on the Uno.',
      fix,
    };
  }
  const fix =
    'Run this from a desktop, or use "tiltbox start --shell none" and open the address in a browser.';
  return { name, level: 'fail', text: 'Neither DISPLAY nor WAYLAND_DISPLAY is set.', fix };
}

export function checkShell(
  electron: string | undefined,
  chromium: string | undefined,
  wanted: Config['shell'] = 'auto',
): Finding {
  const name = 'shell';
  const fix = process.platform === 'linux' ? 'sudo apt install chromium' : `${browserAdvice()}.`;
  if (wanted !== 'auto') {
    const path = { electron, chromium }[wanted];
    if (path) return { name, level: 'ok', text: `${path}, because the config says ${wanted}` };
    const text = `The config asks for ${wanted}, which is not installed.`;
    return { name, level: 'fail', text, fix: 'Write shell = "auto" under [display].' };
  }
  if (electron && chromium) return { name, level: 'ok', text: `Electron at ${electron}, then ${chromium}` };
  if (chromium) return { name, level: 'ok', text: `Chromium at ${chromium} (Electron is not installed)` };
  if (electron)
    return { name, level: 'note', text: `Electron at ${electron}, with nothing to fall back on.`, fix };
  return { name, level: 'fail', text: 'Neither Electron nor Chromium is installed.', fix };
}

export interface User {
  name: string;
  isRoot: boolean;
  /** Of this process, which keeps those it had at login. */
  groupIds: number[];
}

const DEVICE_GROUPS = ['dialout', 'gpio', 'i2c'];
const BOX_GROUPS = [...DEVICE_GROUPS, 'video', 'render', 'audio', 'input'];

/** `groupTable` is the text of /etc/group. A group that this system lacks guards nothing. */
export function checkGroups(user: User, groupTable: string, isBox: boolean): Finding {
  const name = 'groups';
  if (user.isRoot) return { name, level: 'ok', text: 'root needs none' };
  const groups = groupTable
    .split('\n')
    .map((line) => line.split(':'))
    .map(([group = '', , id, members = '']) => ({ group, id: Number(id), members: members.split(',') }))
    .filter(({ group }) => (isBox ? BOX_GROUPS : DEVICE_GROUPS).includes(group));
  const namesOf = (some: typeof groups): string => some.map(({ group }) => group).join(',');
  const missing = groups.filter(({ id }) => !user.groupIds.includes(id));
  if (missing.length === 0) {
    return {
      name,
      level: 'ok',
      text: groups.length > 0 ? `${user.name} is in ${namesOf(groups)}` : 'none needed',
    };
  }
  const toJoin = missing.filter(({ members }) => !members.includes(user.name));
  return {
    name,
    level: isBox ? 'fail' : 'note',
    text: `${user.name} is not in ${namesOf(missing)}.`,
    fix:
      toJoin.length > 0
        ? `Run "sudo usermod -aG ${namesOf(toJoin)} ${user.name}", then log in again.`
        : 'Log in again: the change has been made, but this login is older.',
  };
}

const FOLDER_FIXES: Record<string, string> = {
  ENOSPC: 'Free some space.',
  EROFS: 'Mount it for writing, or name another with --data.',
  ENOTDIR: 'Name a folder with --data.',
  // Only Windows has paths of which no part exists.
  ENOENT: 'Connect that drive, or name another folder with --data.',
};

export async function checkDataFolder(folder: string): Promise<Finding> {
  const name = 'data folder';
  try {
    if ((await checkFolder(folder)) === 'lasting') return { name, level: 'ok', text: folder };
    const fix =
      'Name a folder on disk with --data. On an installed box with a read-only root, see tiltbox-keep-scores.';
    return { name, level: 'note', text: `${folder} is in memory, so scores are lost at power-off.`, fix };
  } catch (error) {
    const fix =
      FOLDER_FIXES[codeOf(error) ?? ''] ?? 'Give it to this user with chown, or name another with --data.';
    return { name, level: 'fail', text: `${folder} cannot be written: ${causeOf(error)}.`, fix };
  }
}
