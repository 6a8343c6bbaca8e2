import { accessSync, constants, readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, dirname, join } from 'node:path';
import { packagePath } from '../system/paths.ts';

const CHROMIUM_NAMES = ['chromium', 'chromium-browser', 'google-chrome-stable', 'google-chrome'];
const CHROMIUM_ON_MACOS = ['Chromium', 'Google Chrome'].map(
  (app) => `/Applications/${app}.app/Contents/MacOS/${app}`,
);

/** Where the Debian package's Electron flavour keeps electron-builder's output, inside the installed package. */
export const PACKAGED_ELECTRON = 'shell/tiltbox';

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

function onPath(name: string): string[] {
  if (name.includes('/')) return [name];
  return (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name));
}

/** The browser's path: the one that `TILTBOX_CHROMIUM` names, or else the first that is installed. */
export function findChromium(): string | undefined {
  const named = process.env.TILTBOX_CHROMIUM;
  return (named ? [named] : [...CHROMIUM_NAMES, ...CHROMIUM_ON_MACOS]).flatMap(onPath).find(isProgram);
}

/** The folder of npm's `electron` package. Importing it would start a download. */
export function findElectronPackage(): string | undefined {
  try {
    return dirname(createRequire(packagePath('package.json')).resolve('electron/package.json'));
  } catch {
    return undefined;
  }
}

function downloadedElectron(): string[] {
  const folder = findElectronPackage();
  try {
    return folder ? [join(folder, 'dist', readFileSync(join(folder, 'path.txt'), 'utf8'))] : [];
  } catch {
    return [];
  }
}

/** The path of an Electron binary that is already here. Never downloads. */
export function findElectron(): string | undefined {
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  const candidates = override
    ? [join(override, 'electron')]
    : [packagePath(PACKAGED_ELECTRON), ...downloadedElectron()];
  return candidates.find(isProgram);
}

export function isWayland(): boolean {
  return Boolean(process.env.WAYLAND_DISPLAY || process.env.TILTBOX_COMPOSITOR);
}

export function hasDisplay(): boolean {
  return process.platform !== 'linux' || isWayland() || Boolean(process.env.DISPLAY);
}
