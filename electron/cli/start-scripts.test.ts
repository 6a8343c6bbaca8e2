import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { packagePath } from '../system/paths.ts';
import { compiledPath, isStartCommand, readScript, SCRIPTS } from './start-scripts.ts';

test('only a plain start does without the other commands', () => {
  expect(isStartCommand(['--data', 'start', '--config', 'a', 'start', '--smoke'])).toBe(true);
  for (const args of [[], ['--data', 'start', 'scores'], ['--help', 'start'], ['help', 'start']])
    expect(isStartCommand(args)).toBe(false);
});

test('V8 takes the compiled forms, and a changed script is never run from its old one', () => {
  const root = mkdtempSync(join(tmpdir(), 'tiltbox-compiled-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  cpSync(packagePath('package.json'), join(root, 'package.json'));
  for (const name of ['tiltbox.js', 'compile.js', ...Object.values(SCRIPTS)])
    cpSync(packagePath('dist/node', name), join(root, name));
  const node = (...args) => execFileSync(process.execPath, args, { cwd: root, encoding: 'utf8' });

  node('compile.js');
  for (const name of Object.values(SCRIPTS))
    expect(readScript(join(root, name)).cachedDataRejected).toBe(false);
  expect(node('tiltbox.js', 'start', '--help')).toContain('run the kiosk');

  // Of the script itself, V8 checks only the length.
  const launcher = join(root, SCRIPTS.launcher);
  writeFileSync(launcher, readFileSync(launcher, 'utf8').replace('run the kiosk', 'RUN THE KIOSK'));
  expect(existsSync(compiledPath(launcher))).toBe(false);
  expect(node('tiltbox.js', 'start', '--help')).toContain('RUN THE KIOSK');
  node('compile.js');
  expect(readdirSync(root).filter((name) => name.endsWith('.compiled'))).toHaveLength(2);
});
