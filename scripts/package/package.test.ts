import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { APP_FOLDER, buildDeb, stageSystem } from './deb.ts';
import { runElectronBuilder } from './electron.ts';
import { checkElectronNatives, checkNatives, checkRealElectron, filesUnder } from './natives.ts';

let folder: string;
beforeEach(() => void (folder = mkdtempSync(join(tmpdir(), 'tiltbox-package-'))));
afterEach(() => rmSync(folder, { recursive: true }));

function write(path: string, bytes: string | Buffer) {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), bytes);
  return join(folder, path);
}

const prebuild = (name: string) => {
  const from = `node_modules/@serialport/bindings-cpp/prebuilds/${name}`;
  return readFileSync(join(from, filesUnder(from)[0]!));
};

test('a native file for another processor or system, or a missing one, fails the build', () => {
  write('bindings-cpp/a.node', prebuild('linux-arm64'));
  expect(() => checkNatives(folder, 'arm64')).toThrow('koffi has no binary for arm64.');
  write('koffi/b.node', prebuild('linux-arm64'));
  expect(() => checkNatives(folder, 'arm64')).not.toThrow();
  expect(() => checkNatives(folder, 'amd64')).toThrow(
    'Not built for amd64 Linux: bindings-cpp/a.node, koffi/b.node',
  );
  for (const other of ['linux-x64', 'linux-arm', 'win32-arm64', 'darwin-x64+arm64']) {
    write('helper', prebuild(other));
    expect(() => checkNatives(folder, 'arm64')).toThrow('Not built for arm64 Linux: helper');
  }
});

test("Node's copies of the native modules do not pass for Electron's", () => {
  const unpacked = 'shell/resources/app.asar.unpacked/node_modules';
  for (const name of ['node_modules/koffi', 'node_modules/bindings-cpp', `${unpacked}/bindings-cpp`])
    write(`${name}/a.node`, prebuild('linux-arm64'));
  expect(() => checkElectronNatives(join(folder, 'shell'), 'arm64')).toThrow(
    "Electron's own copy is incomplete: koffi has no binary for arm64.",
  );
  write(`${unpacked}/@koromix/koffi-linux-arm64/koffi.node`, prebuild('linux-arm64'));
  expect(() => checkElectronNatives(join(folder, 'shell'), 'arm64')).not.toThrow();
});

test('electron-builder packs the app and sets the fuses of a STAND-IN binary, which could never ship', () => {
  const FUSE_WIRE = 'dL7pKGdnNz796PbbjQWNKmHXBZaB9tsX\x01\x08';
  write('electron/electron', `${FUSE_WIRE}10110001`);
  write('electron/version', '0');
  mkdirSync(join(folder, 'electron/resources'));
  const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
  write(
    'app/package.json',
    JSON.stringify({ ...manifest, devDependencies: {}, dependencies: { native: '1.0.0' } }),
  );
  write('app/node_modules/native/package.json', '{"name":"native","version":"1.0.0"}');
  write('app/node_modules/native/a.node', prebuild('linux-arm64'));
  cpSync('dist', join(folder, 'app/dist'), { recursive: true });

  const built = runElectronBuilder(
    join(folder, 'app'),
    join(folder, 'out'),
    'arm64',
    join(folder, 'electron'),
  );
  expect(filesUnder(built)).toContain('resources/app.asar.unpacked/node_modules/native/a.node');
  const asar = readFileSync(join(built, 'resources/app.asar'), 'latin1');
  for (const name of ['main.cjs', 'preload.cjs', 'index.html']) expect(asar).toContain(`"${name}":{`);
  // In order: runAsNode, cookie encryption, NODE_OPTIONS, --inspect, asar integrity, only from asar, snapshot, file://.
  expect(readFileSync(join(built, 'tiltbox'), 'latin1')).toBe(`${FUSE_WIRE}00000100`);
  expect(() => checkRealElectron(join(built, 'tiltbox'), 'arm64')).toThrow('is not a real Electron binary');
});

test("in the package the sandbox helper is root's and setuid, and nothing else is", () => {
  write(`root/${APP_FOLDER}/shell/chrome-sandbox`, '');
  stageSystem(join(folder, 'root'));
  const deb = join(folder, 'test.deb');
  buildDeb(join(folder, 'root'), deb, { version: '1.0.0', architecture: 'arm64', flavour: 'electron' });
  const listing = execFileSync('dpkg-deb', ['--contents', deb], { encoding: 'utf8' });
  expect(listing.match(/^...s.*/gm)).toEqual([
    expect.stringMatching(/^-rwsr-xr-x root\/root .*chrome-sandbox$/),
  ]);
  for (const program of listing.match(/^-.*\/(s?bin|libexec)\/.*/gm)!)
    expect(program).toMatch(/^-rwxr-xr-x root\/root/);
  expect(execFileSync('dpkg-deb', ['--field', deb, 'Depends'], { encoding: 'utf8' })).toMatch(
    /^nodejs .*, chromium, sway/,
  );
});
