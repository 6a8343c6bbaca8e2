import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { loadConfig } from '../config/load.ts';
import { openStore } from '../storage/store.ts';
import { windowSettings } from './window-settings.ts';

vi.mock('../config/load.ts', { spy: true });

let dataDir, configFile, remembered;
const read = () => windowSettings({ dataDir, configFile });

async function changeSettings(settings) {
  const nothing = () => undefined;
  const quiet = { send: nothing, setNotice: nothing, log: nothing };
  const store = await openStore({ folder: dataDir, now: () => new Date(), ...quiet });
  await store.answer({ type: 'settings', settings });
  await store.close();
}

beforeEach(() => {
  dataDir = mkdtempSync(join(tmpdir(), 'tiltbox-settings-'));
  configFile = join(dataDir, 'tiltbox.toml');
  remembered = join(dataDir, 'last-window.json');
  writeFileSync(configFile, '[display]\ngpu = false\n');
  vi.mocked(loadConfig).mockClear();
});
afterEach(() => rmSync(dataDir, { recursive: true }));

test('the next launch gets the same settings without parsing the config, though the volume has changed', async () => {
  await changeSettings({ volume: 3 });
  const first = await read();
  expect(first).toEqual({
    gpu: false,
    shell: 'auto',
    screen: 'auto',
    soundOutput: 'auto',
    menuSound: 'auto',
  });
  await changeSettings({ volume: 4 });
  expect(await read()).toEqual(first);
  expect(loadConfig).toHaveBeenCalledTimes(1);
});

test("a change to the config or to the operator's sound card counts at once", async () => {
  await changeSettings({ volume: 3 });
  await read();
  writeFileSync(configFile, '[display]\ngpu = true \n');
  expect((await read()).gpu).toBe(true);
  await changeSettings({ soundOutput: 'Headphones' });
  expect((await read()).menuSound).toBe('Headphones');
});

test('a broken config follows whichever good one came last', async () => {
  for (const gpu of [false, true]) {
    writeFileSync(join(dataDir, 'last-good.toml'), `[display]\ngpu = ${gpu}\n`);
    writeFileSync(configFile, '[display');
    expect((await read()).gpu).toBe(gpu);
  }
});

test('a remembered file that is cut short, or cannot be written, changes nothing', async () => {
  const first = await read();
  writeFileSync(remembered, readFileSync(remembered).subarray(0, 40));
  expect(await read()).toEqual(first);
  rmSync(remembered);
  mkdirSync(remembered);
  expect(await read()).toEqual(first);
});
