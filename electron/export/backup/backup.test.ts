import { createHash, randomBytes } from 'node:crypto';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { unzipSync, zipSync } from 'fflate';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { say } from '../../../apps/kit/say.ts';
import { disk } from '../../../e2e/rigs/cut-disk.ts';
import { findPlace } from '../../computer/place.ts';
import { unzipBackup, zipBackup } from './archive.ts';
import { MOST_BYTES, readBoxData } from './contents.ts';
import { readBackup } from './find.ts';
import { makeBackup } from './make.ts';
import { finishRestore, stageRestore, wasRestored } from './restore.ts';

vi.mock('node:fs/promises', async (original) =>
  (await import('../../../e2e/rigs/cut-disk.ts')).withPlug(await original()),
);

const MADE = new Date('2026-03-04T10:00:00Z');
let folder;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'tiltbox-backup-'));
  disk.stepsLeft = Infinity;
});
afterEach(() => rmSync(folder, { recursive: true }));

function makeBox(name, files, config = `# ${name}`) {
  const box = {
    place: findPlace({}),
    dataDir: join(folder, name),
    configFile: join(folder, `${name}.toml`),
    moved: {},
  };
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(box.dataDir, path)), { recursive: true });
    writeFileSync(join(box.dataDir, path), text);
  }
  writeFileSync(box.configFile, config);
  return box;
}
const asTexts = (files) =>
  Object.fromEntries(Object.entries(files).map(([path, bytes]) => [path, Buffer.from(bytes).toString()]));
const contentsOf = async (dataDir) => asTexts(await readBoxData(dataDir, {}));

const OLD = {
  'scores.json': 'old',
  'scores.journal': 'old line',
  'ghosts/marble/a.json': 'old',
  'levels/mine.txt': 'S.G',
};
const NEW = { 'scores.json': 'new', 'events/fair/scores.json': 'new', 'levels/Zoë 1.txt': '' };
const newBackup = () => makeBackup(makeBox('new', NEW), MADE, []);

test('a real box comes back byte for byte, with its moved skins and without its locks and secrets', async () => {
  const box = makeBox('played', {
    'kiosk.lock': '',
    'last-address.txt': 'token',
    'scores.json.12-3.tmp': '',
    'levels/a.txt': 'S.G',
  });
  cpSync('electron/storage/fixtures/played', box.dataDir, { recursive: true });
  const skins = makeBox('elsewhere', { '2.png': 'PK\x07\x08PK\x03\x04' }).dataDir;
  const backup = await unzipBackup(await zipBackup(await makeBackup({ ...box, moved: { skins } }, MADE)));

  const { data: boards } = JSON.parse(readFileSync(join(box.dataDir, 'scores.json'), 'utf8'));
  const scores = Object.values(boards).flat().length;
  expect(backup.summary).toEqual({
    made: MADE.toISOString(),
    scores,
    events: 0,
    tournaments: 0,
    ownFiles: 2,
    hasConfig: true,
  });
  const stored = readdirSync('electron/storage/fixtures/played').filter((name) => !/\.(lock|md)$/.test(name));
  expect(Object.keys(backup.data).sort()).toEqual([...stored, 'levels/a.txt', 'skins/2.png'].sort());

  const other = makeBox('other', { ...OLD, 'notes.txt': 'mine' });
  await stageRestore(other.dataDir, backup, 'one');
  expect(await finishRestore(other)).toBeUndefined();
  expect(await contentsOf(other.dataDir)).toEqual({
    ...(await contentsOf(box.dataDir)),
    'skins/2.png': 'PK\x07\x08PK\x03\x04',
  });
  expect(
    [other.configFile, join(other.dataDir, 'notes.txt')].map((file) => readFileSync(file, 'utf8')),
  ).toEqual(['# played', 'mine']);
  expect([await wasRestored(other.dataDir, 'one'), await wasRestored(other.dataDir, 'two')]).toEqual([
    true,
    false,
  ]);
  const undo = await readBackup({ ...other, from: 'replaced' }, 'before-restore-1');
  expect(asTexts({ ...undo.data, config: undo.config })).toEqual({ ...OLD, config: '# other' });
});

test('a power cut at any step of a restore leaves all of the old box or all of the new, and loses neither', async () => {
  const backup = await newBackup();
  const endings = [];
  for (let steps = 0; ; steps++) {
    const box = makeBox(`cut${steps}`, OLD, '# old');
    disk.stepsLeft = steps;
    const wasStaged = await stageRestore(box.dataDir, backup, 'id').catch(() => false);
    if (wasStaged) await finishRestore(box);
    const wasCut = disk.stepsLeft < 0;
    disk.stepsLeft = Infinity;

    expect(await finishRestore(box)).toBeUndefined();
    const found = { ...(await contentsOf(box.dataDir)), config: readFileSync(box.configFile, 'utf8') };
    expect(found, `after ${steps} steps`).toEqual(
      wasStaged ? { ...NEW, config: '# new' } : { ...OLD, config: '# old' },
    );
    expect(existsSync(join(box.dataDir, 'restoring'))).toBe(false);
    const kept = join(box.dataDir, 'before-restore-1');
    expect(await contentsOf(kept)).toEqual(wasStaged ? OLD : {});
    if (wasStaged) expect(readFileSync(join(kept, 'tiltbox.toml'), 'utf8')).toBe('# old');
    endings.push(Boolean(wasStaged));
    if (!wasCut) break;
  }
  expect(
    Math.min(...[true, false].map((kind) => endings.filter((each) => each === kind).length)),
  ).toBeGreaterThan(15);
});

test('a backup takes the games that it has room for, and their storage, whatever else is in games/', async () => {
  const games = ['small', 'large', 'larger'].map((name) => [`games/${name}/index.html`, '']);
  const box = makeBox('box', {
    ...Object.fromEntries(games),
    'game-storage/game-small.json': 'kept',
    'games/large/a': '',
    'games/larger/a': '',
  });
  truncateSync(join(box.dataDir, 'games/large/a'), MOST_BYTES / 2 - 1);
  truncateSync(join(box.dataDir, 'games/larger/a'), MOST_BYTES / 2);
  symlinkSync('.', join(box.dataDir, 'games/loop'));
  const { data, caveat } = await makeBackup(box, MADE, []);
  expect(Object.keys(data).sort()).toEqual([
    'game-storage/game-small.json',
    'games/large/a',
    'games/large/index.html',
    'games/small/index.html',
  ]);
  expect(say(caveat)).toContain('left out of the backup: 1, such as larger.');
});

test('a restore replaces the games that it has and leaves the others, wherever the power is cut', async () => {
  const made = await makeBackup(makeBox('new', { 'games/Comet/index.html': 'new' }), MADE, []);
  const backup = await unzipBackup(await zipBackup(made));
  const gamesIn = async (dataDir) =>
    asTexts((await makeBackup({ dataDir, configFile: join(folder, 'none'), moved: {} }, MADE, [])).data);
  for (let steps = 0, wasCut = true; wasCut; steps++) {
    const box = makeBox(`cut${steps}`, { 'games/comet/index.html': 'old', 'games/moon/index.html': 'mine' });
    await stageRestore(box.dataDir, backup, 'id');
    disk.stepsLeft = steps;
    await finishRestore(box);
    wasCut = disk.stepsLeft < 0;
    disk.stepsLeft = Infinity;
    await finishRestore(box);
    expect(await gamesIn(box.dataDir)).toEqual({
      'games/Comet/index.html': 'new',
      'games/moon/index.html': 'mine',
    });
    expect(await gamesIn(join(box.dataDir, 'before-restore-1'))).toEqual({ 'games/comet/index.html': 'old' });
  }
});

test('a config that cannot be replaced is left beside the data, and the operator is told', async () => {
  const box = makeBox('box', OLD);
  await stageRestore(box.dataDir, await newBackup(), 'id');
  const problem = await finishRestore({ ...box, place: { root: folder, isBox: true } });
  expect(readFileSync(problem.args.file, 'utf8')).toBe('# new');
  expect(await contentsOf(box.dataDir)).toEqual(NEW);
});

test('no flipped bit and no cut makes a backup restore anything but what was saved', async () => {
  const zip = await zipBackup(await newBackup());
  let refusals = 0;
  for (let at = 0; at < zip.length; at += 3) {
    const flipped = Buffer.from(zip);
    flipped[at] ^= 1 << (at % 8);
    const found = await unzipBackup(flipped).catch((error) => error);
    if (found.words) refusals++;
    else expect([asTexts(found.data), found.summary.made]).toEqual([NEW, MADE.toISOString()]);
    await expect(unzipBackup(zip.subarray(0, at))).rejects.toThrow(/damaged|not a Tiltbox/);
  }
  expect(refusals).toBeGreaterThan(100);
});

test('a backup that is newer, foreign, climbing or too big is refused, and one that was zipped again is not', async () => {
  const files = unzipSync(await zipBackup(await newBackup()));
  const manifest = JSON.parse(Buffer.from(files['tiltbox-backup.json']).toString());
  const changed = (change, more = {}) =>
    zipSync({
      ...files,
      ...more,
      'tiltbox-backup.json': Buffer.from(JSON.stringify({ ...manifest, ...change })),
    });
  const empty = createHash('sha256').digest('hex');
  const listing = (path) =>
    changed({ sha256: { ...manifest.sha256, [path]: empty } }, { [path]: new Uint8Array() });

  for (const change of [{ format: 2 }, { version: '10.0.0' }])
    await expect(unzipBackup(changed(change))).rejects.toThrow('from a newer Tiltbox');
  for (const path of [
    'data/../x',
    '/etc/x',
    'data/levels/../../x',
    'data/levels\\..\\..\\x',
    'data/kiosk.lock',
    'data/restoring/plan.json',
    'x',
  ])
    await expect(unzipBackup(listing(path)), path).rejects.toThrow('does not belong');
  await expect(unzipBackup(changed({}, { 'data/scores.json': Buffer.from('edited') }))).rejects.toThrow(
    'damaged',
  );
  await expect(unzipBackup(zipSync({ 'holiday.jpg': Buffer.from('x') }))).rejects.toThrow(
    'not a Tiltbox backup',
  );

  const huge = Buffer.from(zipSync({ 'data/skins/2.png': randomBytes(200_000) }));
  huge.writeUInt32LE(200_000_000, huge.indexOf('PK\x01\x02') + 24);
  await expect(unzipBackup(huge)).rejects.toThrow('128 MiB in 20000 files');
  const big = makeBox('big', { 'skins/2.png': '' });
  truncateSync(join(big.dataDir, 'skins/2.png'), MOST_BYTES + 1);
  await expect(makeBackup(big, MADE, [])).rejects.toThrow('too much for a backup');

  const onMac = Object.entries(files).map(([path, bytes]) => [`my backup/${path.normalize('NFD')}`, bytes]);
  const again = zipSync({
    'my backup/': new Uint8Array(),
    '__MACOSX/._x': Buffer.from('x'),
    ...Object.fromEntries(onMac),
  });
  expect(asTexts((await unzipBackup(again)).data)).toEqual(NEW);
});
