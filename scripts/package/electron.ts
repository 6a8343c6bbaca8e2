import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { type Architecture, ARCHITECTURES } from './natives.ts';

const LIMIT_MINUTES = 10;

/**
 * Runs electron-builder on a staged app, and returns the folder that it made under `folder`.
 * It downloads Electron, unless `electronDist` holds a copy.
 */
export function runElectronBuilder(
  app: string,
  folder: string,
  architecture: Architecture,
  electronDist?: string,
): string {
  const { cpu } = ARCHITECTURES[architecture];
  const { version } = JSON.parse(readFileSync('node_modules/electron/package.json', 'utf8')) as {
    version: string;
  };
  const args = [
    ...['--linux', `--${cpu}`, '--publish', 'never'],
    ...['--projectDir', resolve(app), '--config', resolve('electron-builder.yml')],
    `-c.electronVersion=${version}`,
    `-c.directories.output=${resolve(folder)}`,
    ...(electronDist ? [`-c.electronDist=${resolve(electronDist)}`] : []),
  ];
  const { status, error, stdout, stderr } = spawnSync('node_modules/.bin/electron-builder', args, {
    encoding: 'utf8',
    timeout: LIMIT_MINUTES * 60_000,
    env: { ...process.env, NO_UPDATE_NOTIFIER: '1' },
  });
  if (status !== 0) {
    const output = stripVTControlCharacters(stdout + stderr);
    const cause = error?.message ?? /⨯ +(\S.*?)( {2}|$)/m.exec(output)?.[1] ?? output.trim();
    throw new Error(`electron-builder failed: ${cause}`);
  }
  return join(folder, cpu === 'x64' ? 'linux-unpacked' : `linux-${cpu}-unpacked`);
}
