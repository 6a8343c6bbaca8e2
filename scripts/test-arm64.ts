import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { readdirSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { Command } from 'commander';
import { plugIn } from '../e2e/rigs/pty.ts';
import { CLI } from '../e2e/rigs/shell.ts';
import { APP_FOLDER } from './package/deb.ts';
import { debianNodeRoot } from './package/debian-node.ts';
import { makePackage } from './package/make.ts';
import { outputOf, run, runScript } from './package/shell.ts';

const WORK = resolve('.cache/arm64');

/** Each must print on arm64 exactly what it prints here. Between them they run every AI. */
const COMMANDS = [
  { words: 'connect4 solve', input: '2252576253462244111563365343671351441\n5554224333234511764415115\n' },
  { words: '2048 autoplay --ai rollouts --games 1 --seed 1 --max-moves 3 --json' },
  { words: '2048 autoplay --ai best --games 1 --seed 1 --max-moves 20 --json' },
  { words: '2048 autoplay --rules p2048 --ai best --games 1 --seed 1 --max-moves 20 --json' },
];

const NATIVE_MODULES = `
  const getpid = require('koffi').load('libc.so.6').func('int getpid()');
  console.log(process.arch, getpid() === process.pid);
  const port = new (require('serialport').SerialPort)({ path: process.argv[1], baudRate: 115200 });
  port.on('error', (error) => { throw error; }).on('data', (bytes) => { console.log(String(bytes)); port.close(); });
  port.write('?');`;

async function testArm64({ deb }: { deb?: string }): Promise<void> {
  const root = debianNodeRoot('arm64');
  const file = deb ?? makePackage('arm64', 'chromium');
  rmSync(WORK, { recursive: true, force: true });
  run('dpkg-deb', ['--extract', file, WORK]);
  const app = join(WORK, APP_FOLDER);
  const node = ['-cpu', 'cortex-a72', '-L', root, join(root, 'usr/bin/node')];
  console.log(`Node ${outputOf('qemu-aarch64-static', [...node, '--version'])} on an emulated Cortex-A72`);

  const pty = await plugIn(join(WORK, 'tty'));
  pty.onData(() => pty.write('!'));
  const { stdout } = await promisify(execFile)(
    'qemu-aarch64-static',
    [...node, '-e', NATIVE_MODULES, pty.path],
    { cwd: app, timeout: 600_000 },
  ).finally(pty.unplug);
  assert.equal(stdout, 'arm64 true\n!\n');
  console.log('ok koffi calls libc, and serialport writes and reads a pseudo-terminal');

  const kernels = readdirSync(join(app, 'dist/web/ai')).filter((name) => name.endsWith('.wasm'));
  console.log(`Kernels: ${kernels.join(', ')}`);
  for (const { words, input = '' } of COMMANDS) {
    const answer = (program: string, ...args: string[]): string =>
      outputOf(program, [...args, ...words.split(' ')], { input }).replace(/"ms\w*":[\d.e-]+/g, '');
    const expected = answer(process.execPath, CLI);
    assert.notEqual(expected, '');
    assert.equal(answer('qemu-aarch64-static', ...node, join(app, 'dist/node/tiltbox.js')), expected);
    console.log(`ok ${words}`);
  }
}

await runScript(
  new Command('test:arm64')
    .description("Runs the arm64 package's native modules and WebAssembly under qemu-user, on Debian's Node.")
    .option('--deb <file>', 'the package to try (default: a fresh one of the Chromium flavour)')
    .action(testArm64),
);
