import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { say } from '../../apps/kit/say.ts';
import { DEFAULT_CONFIG, loadConfig, readConfigFile } from './index.ts';

let dataDir: string;
let configFile: string;

beforeEach(() => {
  dataDir = mkdtempSync(join(tmpdir(), 'tiltbox-config-'));
  configFile = join(dataDir, 'tiltbox.toml');
  vi.stubEnv('XDG_CONFIG_HOME', dataDir);
});
afterEach(() => {
  vi.unstubAllEnvs();
  rmSync(dataDir, { recursive: true });
});

test('a missing default file is no problem, but a missing named one is', async () => {
  expect(await loadConfig({ dataDir })).toEqual({ config: DEFAULT_CONFIG });
  expect(say((await loadConfig({ dataDir, configFile })).problem!)).toMatch(
    /no such file. Running on the defaults/,
  );
});

test('a broken file gives the last good config and the error, however often the box boots', async () => {
  writeFileSync(configFile, '[display]\nskins = "tiles"');
  const good = await loadConfig({ dataDir, configFile });
  expect(good).toEqual({ config: { ...DEFAULT_CONFIG, skins: join(dataDir, 'tiles') } });

  for (const broken of ['[display]\nskin = "x"', '#\n\0\0\0\0\0']) {
    writeFileSync(configFile, broken);
    const { config, problem } = await loadConfig({ dataDir, configFile });
    expect(config).toEqual(good.config);
    expect(say(problem!)).toMatch(/tiltbox.toml, line 2: .* Running on the last good config.$/);
  }
});

test('a damaged last good copy gives the defaults', async () => {
  writeFileSync(configFile, 'nonsense');
  writeFileSync(join(dataDir, 'last-good.toml'), Buffer.alloc(64));
  const { config, problem } = await loadConfig({ dataDir, configFile });
  expect([config, say(problem!)]).toEqual([
    DEFAULT_CONFIG,
    expect.stringMatching(/line 1: .* on the defaults/),
  ]);
});

test('a data folder that cannot be written does not stop a good file', async () => {
  writeFileSync(configFile, 'display.gpu = false');
  expect(await loadConfig({ dataDir: join(configFile, 'data'), configFile })).toEqual({
    config: { ...DEFAULT_CONFIG, gpu: false },
  });
});

test('the size limit is 64 KiB', async () => {
  writeFileSync(configFile, '#'.repeat(65_536));
  expect(await readConfigFile(configFile)).toEqual(DEFAULT_CONFIG);
  writeFileSync(configFile, '#'.repeat(65_537));
  await expect(readConfigFile(configFile)).rejects.toThrow(/larger than 64 KiB/);
});

test.each([
  ['RTF', '{\\rtf1\\ansi\\ansicpg1252\n[box]\\\n}'],
  ['docx, odt or Pages', `PK\x03\x04${'\0'.repeat(100_000)}`],
  ['doc', '\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0\0'],
  ['PDF', '%PDF-1.7\n'],
  ['flat XML', '<?xml version="1.0"?>\n<office:document>'],
  ['web page', '\xef\xbb\xbf<!DOCTYPE html>\n<p>[box]</p>'],
])('a %s file is to be saved as plain text', async (_, bytes) => {
  writeFileSync(configFile, bytes, 'latin1');
  await expect(readConfigFile(configFile)).rejects.toThrow(/save it as plain text/);
  expect(say((await loadConfig({ dataDir, configFile })).problem!)).toMatch(/save it as plain text/);
});
