import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';

let folder: string;
beforeEach(() => void (folder = mkdtempSync(join(tmpdir(), 'tiltbox-commands-'))));
afterEach(() => rmSync(folder, { recursive: true }));

function tiltbox(config: string | Buffer, args: string[], env: Record<string, string> = {}) {
  writeFileSync(join(folder, 'box.toml'), config);
  return spawnSync(process.execPath, [resolve('dist/node/tiltbox.js'), ...args], {
    cwd: folder,
    encoding: 'utf8',
    env: { ELECTRON_OVERRIDE_DIST_PATH: folder, ...env },
  });
}

test('config check prints the effective config of a Notepad file', () => {
  const file = Buffer.from('\uFEFF[GPIO.Player1]\r\nA = "GPIO19"\r\n', 'utf16le');
  const { status, stdout } = tiltbox(file, ['config', 'check', 'box.toml']);
  const { gpio, sensor } = JSON.parse(stdout);
  expect([status, gpio.player1, gpio.player2.up, sensor.int_pin]).toEqual([0, { a: 19 }, undefined, 6]);
});

test('config check gives one line for a bad file and for a missing one', () => {
  expect(tiltbox('[sensor]\nadress = 0x19', ['config', 'check', 'box.toml'])).toMatchObject({
    status: 1,
    stdout: '',
    stderr: 'tiltbox: box.toml, line 2: unknown key "adress" in [sensor]. Did you mean "address"?\n',
  });
  expect(tiltbox('', ['config', 'check', 'other.toml'])).toMatchObject({
    status: 1,
    stderr: 'tiltbox: Cannot read other.toml: there is no such file.\n',
  });
});

const DOCTOR = ['doctor', '--config', 'box.toml', '--data'];

test('doctor passes a sound computer, reports on every part and writes nothing', () => {
  const config = 'gpio.enabled = false\nsensor.enabled = false\nserial.scan = false';
  const env = { DISPLAY: ':0', TILTBOX_CHROMIUM: process.execPath };
  const { status, stdout } = tiltbox(config, [...DOCTOR, 'data'], env);
  for (const name of ['display', 'shell', 'groups', 'config', 'GPIO', 'I2C', 'ports', 'data folder']) {
    expect(stdout).toMatch(new RegExp(`^(ok|note) +${name} `, 'm'));
  }
  expect(status).toBe(0);
  expect(readdirSync(folder)).toEqual(['box.toml']);
});

test('doctor names each fault with its fix, and fails', () => {
  const config =
    'gpio.chip = nothing\nsensor = { enabled = true, bus = 250 }\nserial = { scan = no, ports = gone }';
  const { status, stdout, stderr } = tiltbox(config, [...DOCTOR, 'box.toml/data'], {
    TILTBOX_CHROMIUM: 'gone',
  });
  expect(stdout).toMatch(/^FAIL +shell .*\n +Fix: sudo apt install chromium$/m);
  expect(stdout).toMatch(/^FAIL +I2C +\/dev\/i2c-250 is missing. Turn I2C on/m);
  expect(stdout).toMatch(/^FAIL +ports +gone is missing. Plug/m);
  expect(stdout).toMatch(/^FAIL +data folder .*not a folder.\n +Fix: Name a folder/m);
  expect([status, stderr]).toEqual([
    1,
    'tiltbox: these checks failed: display, shell, GPIO, I2C, ports, data folder\n',
  ]);
});
