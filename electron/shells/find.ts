import { accessSync, constants, readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { homedir } from 'node:os';
import { basename, delimiter, dirname, join } from 'node:path';
import { packagePath } from '../system/paths.ts';

// Each list starts with the browsers that are closest to the Chromium of the tests.
const BROWSERS_ON_PATH = [
  'chromium',
  'chromium-browser',
  'google-chrome-stable',
  'google-chrome',
  'microsoft-edge',
];
const BROWSERS_ON_MACOS = ['Chromium', 'Google Chrome', 'Microsoft Edge'];
const BROWSERS_ON_WINDOWS = [
  'Chromium/Application/chrome.exe',
  'Google/Chrome/Application/chrome.exe',
  'Microsoft/Edge/Application/msedge.exe',
];

const ELECTRON_IN_ITS_FOLDER: Partial<Record<NodeJS.Platform, string>> = {
  win32: 'electron.exe',
  darwin: 'Electron.app/Contents/MacOS/Electron',
};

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
  if (name !== basename(name)) return [name];
  return (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name));
}

/** Where a browser may be that is installed for everybody, or for this user alone. */
function usualBrowsers(): string[] {
  if (process.platform === 'win32') {
    const folders = ['ProgramFiles', 'ProgramFiles(x86)', 'LOCALAPPDATA'].flatMap(
      (name) => process.env[name] ?? [],
    );
    return BROWSERS_ON_WINDOWS.flatMap((browser) => folders.map((folder) => join(folder, browser)));
  }
  const commands = BROWSERS_ON_PATH.flatMap(onPath);
  if (process.platform !== 'darwin') return commands;
  const folders = ['/Applications', join(homedir(), 'Applications')];
  const apps = BROWSERS_ON_MACOS.flatMap((app) =>
    folders.map((folder) => join(folder, `${app}.app/Contents/MacOS/${app}`)),
  );
  return [...commands, ...apps];
}

/** The browser's path: the one that `TILTBOX_CHROMIUM` names, or else the first that is installed. */
export function findChromium(): string | undefined {
  // Command Prompt keeps the quotes of set TILTBOX_CHROMIUM="C:\Program Files\...".
  const named = process.env.TILTBOX_CHROMIUM?.replace(/^"(.*)"$/, '$1');
  return (named ? onPath(named) : usualBrowsers()).find(isProgram);
}

/** What to do when `findChromium` finds nothing. */
export function browserAdvice(): string {
  return process.platform === 'linux'
    ? "Run 'sudo apt install chromium'"
    : 'Install Google Chrome or Microsoft Edge';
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
    ? [join(override, ELECTRON_IN_ITS_FOLDER[process.platform] ?? 'electron')]
    : [packagePath(PACKAGED_ELECTRON), ...downloadedElectron()];
  return candidates.find(isProgram);
}

export function isWayland(): boolean {
  return (
    process.platform === 'linux' && Boolean(process.env.WAYLAND_DISPLAY || process.env.TILTBOX_COMPOSITOR)
  );
}

export function hasDisplay(): boolean {
  return process.platform !== 'linux' || isWayland() || Boolean(process.env.DISPLAY);
}
