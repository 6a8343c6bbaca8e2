import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { pretendPlatform } from '../../e2e/rigs/platform.ts';
import { findChromium, findElectron } from './find.ts';

let folder: string;
beforeEach(() => void (folder = mkdtempSync(join(tmpdir(), 'tiltbox-find-'))));
afterEach(() => rmSync(folder, { recursive: true }));

function install(name: string) {
  const path = join(folder, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, '', { mode: 0o755 });
  return path;
}

test("Windows takes Edge, or Chrome if this user has it, or the browser that is named in Command Prompt's quotes", () => {
  pretendPlatform('win32', {
    TILTBOX_CHROMIUM: '',
    'ProgramFiles(x86)': join(folder, 'x86'),
    LOCALAPPDATA: join(folder, 'Local'),
  });
  expect(findChromium()).toBeUndefined();
  const edge = install('x86/Microsoft/Edge/Application/msedge.exe');
  expect(findChromium()).toBe(edge);
  const chrome = install('Local/Google/Chrome/Application/chrome.exe');
  expect(findChromium()).toBe(chrome);
  vi.stubEnv('TILTBOX_CHROMIUM', `"${edge}"`);
  expect(findChromium()).toBe(edge);
});

test("macOS looks in the user's own Applications too", () => {
  pretendPlatform('darwin', { TILTBOX_CHROMIUM: '', HOME: folder, PATH: folder });
  const edge = install('Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge');
  expect(findChromium()).toBe(edge);
});

test.each([
  ['win32', 'electron.exe'],
  ['darwin', 'Electron.app/Contents/MacOS/Electron'],
] as const)('ELECTRON_OVERRIDE_DIST_PATH on %s holds %s', (platform, name) => {
  pretendPlatform(platform, { ELECTRON_OVERRIDE_DIST_PATH: folder });
  const electron = install(name);
  expect(findElectron()).toBe(electron);
});
