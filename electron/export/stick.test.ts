import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { serveHelpers } from '../../e2e/rigs/helpers.ts';
import { layOutPi } from '../../e2e/rigs/pi-files.ts';
import { askHelper } from '../computer/helper.ts';
import { findPlace } from '../computer/place.ts';
import { sendConfig } from './boot-partition.ts';
import { isMacStick } from './desktop-sticks.ts';
import { nextName, writeParcel } from './parcel.ts';
import { createExporter } from './requests.ts';
import { saveParcel } from './save.ts';
import { withStick } from './stick.ts';

let pi, helpers, place;
beforeEach(() => {
  pi = layOutPi(mkdtempSync(join(tmpdir(), 'tiltbox-stick-')));
  helpers = serveHelpers(pi);
  place = findPlace(pi.env);
});
afterEach(() => {
  helpers.close();
  rmSync(pi.root, { recursive: true });
});

const results = (text = 'one') => ({
  kind: 'results',
  files: { 'a.csv': Buffer.from(text), 'b.html': Buffer.alloc(0) },
});
const read = (path) => readFileSync(join(pi.root, path), 'utf8');
const failWith = (code) => () => Promise.reject(Object.assign(new Error('odd'), { code }));

test('a save is numbered past all that is there, whatever the clock says', () => {
  const taken = [
    'RESULTS-002-2031-01-01',
    'results-009-1970-01-01.part',
    'backup-044-2026-01-01.zip',
    'notes.txt',
  ];
  expect(nextName(results(), taken, new Date(2026, 0, 2))).toBe('results-010-2026-01-02');
  expect(nextName({ kind: 'backup' }, taken, new Date(1970, 0, 2))).toBe('backup-045-1970-01-02.zip');
});

test('a save that fails part of the way leaves nothing behind', async () => {
  const folder = join(pi.root, 'Tiltbox');
  const files = { 'a.csv': Buffer.from('one'), 'no/such/folder': Buffer.from('two') };
  await expect(writeParcel(folder, { kind: 'results', files }, new Date())).rejects.toThrow('ENOENT');
  expect(readdirSync(folder)).toEqual([]);
});

test('the stick is called safe only after its helper has let go, and a pull outweighs the error that it caused', async () => {
  const states = [];
  const use = (work) =>
    withStick(place, 'write', work, (state) => states.push([state, ...helpers.heard.splice(0)]));
  expect(await use(async (folder) => folder)).toBe(helpers.stickFolder);
  await expect(use(failWith('ENOSPC'))).rejects.toThrow('This stick is full.');
  expect(states).toEqual(Array(2).fill(['safe', 'write', 'done']));
  helpers.stick.release = 'pulled';
  for (const work of [failWith('EIO'), async () => 'written'])
    await expect(use(work)).rejects.toThrow('pulled out too soon');
  helpers.stick.fault = 'several';
  await expect(use(failWith('EIO'))).rejects.toThrow('More than one');
  helpers.close();
  await expect(use(failWith('EIO'))).rejects.toThrow('not set up for this');
  expect(states).toHaveLength(2);
});

test('a request that is sent twice saves once', async () => {
  const store = { allResults: async () => [{ boards: {}, tournaments: [] }] };
  const ask = createExporter({ place, dataDir: pi.root, store, language: () => 'en', log() {} });
  const answers = await Promise.all(
    ['a', 'a', 'b'].map((id) => ask({ type: 'saveResults', id, to: 'stick' })),
  );
  expect(answers.map(({ savedAs }) => savedAs.slice(0, 19))).toEqual(
    ['001', '001', '002'].map((n) => `Tiltbox/results-${n}`),
  );
  expect(readdirSync(join(helpers.stickFolder, 'Tiltbox'))).toHaveLength(2);
});

test("the boot partition's helper adds to its own folder and replaces the config, and does nothing else", async () => {
  const first = await saveParcel(place, 'boot', results('file x 1\nend\n'));
  const second = await saveParcel(place, 'boot', { kind: 'backup', zip: Buffer.alloc(300_000, 'z') });
  expect(read(`boot/firmware/${first}/a.csv`)).toBe('file x 1\nend\n');
  expect(read(`boot/firmware/${second}`)).toHaveLength(300_000);
  pi.write('boot/firmware/tiltbox.toml', 'a longer old one');
  await sendConfig(place, Buffer.from('new'));
  expect(read('boot/firmware/tiltbox.toml')).toBe('new');

  const all = () => readdirSync(join(pi.root, 'boot'), { recursive: true }).sort();
  const before = all();
  for (const request of [
    'file ../config.txt 1\nx',
    'folder new\nfile ../../config.txt 1\nxend\n',
    `file ${second.replace('Tiltbox/', '')} 1\nx`,
    'file a.zip 1+1\nxx',
    'config 65537\n',
  ])
    expect(await askHelper(place, 'boot-files', request), request).toBe('refused');
  expect(all()).toEqual(before);
  expect(read('boot/firmware/config.txt')).toBe('arm_64bit=1\n');
});

test("on a desktop it takes the one mounted USB stick, and neither the system's disk nor a controller's", async () => {
  const mounts = [];
  function mount(device, path, point) {
    for (const folder of [`sys/devices/${path}`, 'sys/dev/block', point])
      mkdirSync(join(pi.root, folder), { recursive: true });
    symlinkSync(join(pi.root, 'sys/devices', path), join(pi.root, 'sys/dev/block', device));
    mounts.push(`1 1 ${device} / ${point.replace(' ', '\\040')} rw - vfat /dev/x rw`);
    pi.write('proc/self/mountinfo', mounts.join('\n'));
  }
  const desktop = findPlace({ TILTBOX_SYSTEM_ROOT: pi.root });
  const states = [];
  const save = () => saveParcel(desktop, 'stick', results(), (state) => states.push(state));
  mount('8:1', 'usb1/1-1/block/sda/sda1', '/media/me/bootfs');
  mount('8:2', 'usb1/1-1/block/sda/sda2', '/');
  mount('8:17', 'ata1/block/sdb/sdb1', '/media/me/Windows');
  mount('8:33', 'usb1/1-2/block/sdc/sdc1', '/media/me/CIRCUITPY');
  pi.write('media/me/CIRCUITPY/boot_out.txt', '');
  await expect(save()).rejects.toThrow('No USB stick is open');
  mount('8:48', 'usb2/2-1/block/sdd', '/run/media/me/MY STICK');
  expect(existsSync(join(pi.root, 'run/media/me/MY STICK', await save(), 'a.csv'))).toBe(true);
  expect(states).toEqual(['eject']);
  mount('8:64', 'usb2/2-2/block/sde', '/mnt');
  await expect(save()).rejects.toThrow('More than one');
  await expect(saveParcel(desktop, 'boot', results())).rejects.toThrow('no boot partition');

  const info = (media) => `   Protocol:                  USB\n   Removable Media:           ${media}\n`;
  expect(['Removable', 'Fixed'].map((media) => isMacStick(info(media)))).toEqual([true, false]);
});
