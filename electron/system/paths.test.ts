import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { pretendPlatform } from '../../e2e/rigs/platform.ts';
import { defaultConfigFile, defaultDataDir } from './paths.ts';

let home: string;
beforeEach(() => void (home = mkdtempSync(join(tmpdir(), 'tiltbox-home-'))));
afterEach(() => rmSync(home, { recursive: true }));

function defaultsOn(platform: NodeJS.Platform, env = {}) {
  const windows = { LOCALAPPDATA: join(home, 'Local'), APPDATA: join(home, 'Roaming') };
  pretendPlatform(platform, { HOME: home, XDG_DATA_HOME: '', XDG_CONFIG_HOME: '', ...windows, ...env });
  return [defaultDataDir(), defaultConfigFile()].map((path) => relative(home, path));
}

const LINUX = ['.local/share/tiltbox', '.config/tiltbox/tiltbox.toml'];

test.each([
  ['linux', LINUX],
  ['win32', ['Local/tiltbox', 'Roaming/tiltbox/tiltbox.toml']],
  ['darwin', ['Library/Application Support/tiltbox', 'Library/Application Support/tiltbox/tiltbox.toml']],
] as const)('%s has its usual folders', (platform, paths) => expect(defaultsOn(platform)).toEqual(paths));

test.each(['win32', 'darwin'] as const)(
  '%s keeps what an earlier version made, unless XDG is set',
  (platform) => {
    for (const folder of ['.local/share/tiltbox', '.config/tiltbox', 'Local/tiltbox'])
      mkdirSync(join(home, folder), { recursive: true });
    writeFileSync(join(home, '.config/tiltbox/tiltbox.toml'), '');
    expect(defaultsOn(platform)).toEqual(LINUX);
    const xdg = { XDG_DATA_HOME: join(home, 'data'), XDG_CONFIG_HOME: join(home, 'config') };
    expect(defaultsOn(platform, xdg)).toEqual(['data/tiltbox', 'config/tiltbox/tiltbox.toml']);
  },
);
