import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { say } from '../../apps/kit/say.ts';
import { withLock } from './lock.ts';
import { openStore } from './store.ts';

/** The real disk, with its writes listed, and failing on request. */
const disk = vi.hoisted(() => ({ steps: [], failure: undefined }));
vi.mock('node:fs/promises', async (original) => {
  const real = await original();
  const note = (step, path) => disk.steps.push(`${step} ${basename(path).replace(/\.[\d-]+\.tmp$/, '.tmp')}`);
  return {
    ...real,
    async open(path, flags) {
      if (flags !== 'r' && disk.failure) throw Object.assign(new Error('failed'), { code: disk.failure });
      const handle = await real.open(path, flags);
      const sync = handle.sync.bind(handle);
      return Object.assign(handle, {
        sync: () => sync().then(() => note('sync', flags === 'r' ? 'folder' : path)),
      });
    },
    rename: (from, to) => real.rename(from, to).then(() => note('rename', to)),
  };
});

const FIXTURES = new URL('fixtures/v1', import.meta.url).pathname;
let folder;
const stored = (name, from = folder) => JSON.parse(fs.readFileSync(join(from, name), 'utf8')).data;
const replay = stored('replay-jumper-run-2.json', FIXTURES);
const run = (runId, score, game = 'flappy') => ({ game, runId, score });
let stores;

beforeEach(() => {
  folder = fs.mkdtempSync(join(tmpdir(), 'tiltbox-store-'));
  fs.cpSync(FIXTURES, folder, { recursive: true });
  Object.assign(disk, { steps: [], failure: undefined });
  stores = [];
});
afterEach(async () => {
  for (const store of stores) await store.close();
  fs.rmSync(folder, { recursive: true });
});

async function open(at = folder) {
  const texts = new Map();
  const setNotice = (id, text) => texts.set(id, text && say(text));
  const store = await openStore({ folder: at, now: () => new Date(), send() {}, setNotice, log() {} });
  stores.push(store);
  // The temporary folder may well be in memory.
  return {
    ...store,
    record: async (run, replay) => (await store.answer({ type: 'score', ...run, replay })).durable,
    setSave: (game, saved) => void store.answer({ type: 'save', game, saved }),
    notices: () => [...texts.values()].filter((text) => text && !text.includes('in memory')),
  };
}

test('opens every file of version 1, and rewrites none', async () => {
  const store = await open();
  expect(store.state()).toMatchObject({
    scores: stored('scores.json'),
    settings: stored('settings.json'),
    saves: { 2048: stored('save-2048.json') },
    records: { jumper: replay },
  });
  expect(store.wiring()).toEqual(stored('wiring.json'));
  await store.close();
  expect([store.notices(), disk.steps]).toEqual([[], []]);
});

test('a score is synced into each copy of the journal before it is acknowledged', async () => {
  expect(await (await open()).record(run('new', 5))).toBe(true);
  expect(disk.steps).toEqual([
    'sync scores.journal',
    'sync folder',
    'sync scores.copy.journal',
    'sync folder',
  ]);
});

const DAMAGE = {
  emptied: (path) => fs.truncateSync(path),
  'zero-filled': (path) => fs.writeFileSync(path, Buffer.alloc(fs.statSync(path).size)),
  'cut short': (path) => fs.truncateSync(path, fs.statSync(path).size >> 1),
  oversized: (path) => fs.truncateSync(path, 2 ** 30),
  missing: (path) => fs.rmSync(path),
};

test.each(Object.keys(DAMAGE).flatMap((how) => fs.readdirSync(FIXTURES).map((name) => [name, how])))(
  '%s %s loses no score, setting or wiring',
  async (name, how) => {
    DAMAGE[how](join(folder, name));
    const remains = fs.statSync(join(folder, name), { throwIfNoEntry: false });
    const store = await open();
    expect(store.state().scores).toEqual(stored('scores.json', FIXTURES));
    await store.close();
    for (const file of fs.readdirSync(FIXTURES).filter((file) => !/^(save|replay)-/.test(file))) {
      expect(stored(file)).toMatchObject(stored(file, FIXTURES));
    }
    const setAside = fs.statSync(join(folder, `${name}.damaged-1`), { throwIfNoEntry: false });
    expect(setAside?.ino).toBe(remains?.ino);
    expect(store.notices()).toHaveLength(remains && /^(save|replay)-/.test(name) ? 1 : 0);
  },
);

test.each(['scores.json', 'scores.copy.json'])('the higher counter wins when %s is behind', async (name) => {
  fs.writeFileSync(join(folder, name), '{"version":1,"counter":3,"data":{}}');
  await open();
  expect(stored(name)).toEqual(stored('scores.json', FIXTURES));
});

test('with both copies unreadable, each is kept beside earlier ones and a notice says so', async () => {
  for (const name of ['scores.json', 'scores.copy.json', 'scores.json.damaged-1'])
    fs.writeFileSync(join(folder, name), name);
  const store = await open();
  expect(await store.record(run('new', 5))).toBe(true);
  expect(store.notices()).toEqual([expect.stringContaining('set aside as scores.copy.json.damaged-1')]);
  expect(fs.readFileSync(join(folder, 'scores.json.damaged-2'), 'utf8')).toBe('scores.json');
});

test('a running kiosk puts back scores whose folder has vanished', async () => {
  const store = await open();
  fs.rmSync(folder, { recursive: true });
  await expect.poll(() => fs.existsSync(join(folder, 'scores.copy.json'))).toBe(true);
  expect(stored('scores.json')).toEqual(store.state().scores);
  expect(store.state().scores.jumper).toHaveLength(2);
});

test.each(fs.readdirSync(FIXTURES))(
  '%s from a newer version is left untouched, with a notice',
  async (name) => {
    const newer = '{"version":2,"counter":1,"data":"who knows"}';
    fs.writeFileSync(join(folder, name), newer);
    const store = await open();
    const notice = expect.stringContaining(`${name} is from a newer version`);
    expect(store.notices()).toContainEqual(notice);
    expect(await store.record(run('run-2', 999, 'jumper'), replay)).toBe(!name.startsWith('scores'));
    expect(store.state().scores.jumper[0].score).toBe(999);
    store.setSave('2048', null);
    void store.answer({ type: 'settings', settings: {} });
    store.setWiring(null);
    await store.close();
    expect(fs.readFileSync(join(folder, name), 'utf8')).toBe(newer);
  },
);

test.each([
  ['ENOSPC', 'the disk is full'],
  ['EROFS', 'the disk is read-only'],
])('on %s play goes on, and what memory held is written later', async (code, cause) => {
  const [store, other] = [await open(), await open()];
  disk.failure = code;
  expect(await store.record(run('held', 5), replay)).toBe(false);
  store.setSave('connect4', { runId: 'held', replay });
  expect(await store.flush()).toBe(false);
  expect(store.state()).toMatchObject({ scores: { flappy: [{ id: 'held' }] }, records: { flappy: replay } });
  expect(store.notices()[0]).toContain(cause);
  disk.failure = undefined;
  await other.record(run('meanwhile', 9));
  expect(await store.flush()).toBe(true);
  expect(store.notices()).toEqual([]);
  await store.close();
  await expect.poll(() => fs.existsSync(join(folder, 'replay-flappy-held.json'))).toBe(true);
  expect(stored('scores.json').flappy.map(({ id }) => id)).toEqual(['meanwhile', 'held']);
  expect(stored('save-connect4.json').runId).toBe('held');
});

test('a data folder that cannot be made is a notice', async () => {
  const store = await open(join(folder, 'scores.json', 'data'));
  expect(store.notices()[0]).toContain('part of the path is not a folder');
  expect(await store.record(run('held', 5))).toBe(false);
  expect(store.state().scores.flappy).toHaveLength(1);
});

test('a holder that hangs delays a score but does not lose it', async () => {
  const store = await open();
  expect(await withLock(folder, 1000, () => store.record(run('held', 5)))).toBe(false);
  expect(await store.flush()).toBe(true);
  expect((await open()).state().scores.flappy).toHaveLength(1);
});

test('the top three keep their replays, so deleting a record promotes the next', async () => {
  const store = await open();
  for (const score of [1, 2, 3, 4]) await store.record(run(`r${score}`, score), { ...replay, seed: score });
  await store.record(run('r4', 2), { ...replay, seed: 99 });
  await store.flush();
  expect(store.state().records.flappy.seed).toBe(4);
  await store.answer({ type: 'deleteScore', game: 'flappy', id: 'r4' });
  await expect.poll(() => store.state().records.flappy.seed).toBe(3);
  expect(fs.existsSync(join(folder, 'replay-flappy-r1.json'))).toBe(false);
});

test("a new record's replay is there without a restart", async () => {
  const store = await open();
  await store.record(run('best', 5), replay);
  await store.flush();
  expect(store.state().records.flappy).toEqual(replay);
});

test('a burst of saves is one write, and a finished game is scored before its save is cleared', async () => {
  const store = await open();
  for (let seed = 1; seed <= 100; seed++) store.setSave('p2048', { runId: 'r', replay: { ...replay, seed } });
  await store.flush();
  expect(stored('save-p2048.json').replay.seed).toBe(100);
  await store.record({ ...run('r', 5, 'p2048'), over: true });
  expect(disk.steps.filter((step) => /rename|journal/.test(step))).toEqual([
    'rename save-p2048.json',
    'sync scores.journal',
    'sync scores.copy.journal',
    'rename save-p2048.json',
  ]);
  expect(Object.keys((await open()).state().saves)).toEqual(['2048']);
});

test("a killed writer's temporary files are cleared, and a living one's are not", async () => {
  const [dead, living] = [2 ** 30, process.ppid].map((pid) => join(folder, `scores.json.${pid}-0.tmp`));
  for (const path of [dead, living]) fs.writeFileSync(path, '');
  await open();
  expect([dead, living].map((path) => fs.existsSync(path))).toEqual([false, true]);
});

test('whatever one file holds, the store opens and takes a score', async () => {
  const envelope = fc.jsonValue().map((data) => () => JSON.stringify({ version: 1, counter: 1, data }));
  const splice = fc.tuple(fc.nat(400), fc.nat(20), fc.string({ unit: 'binary-ascii', maxLength: 5 })).map(
    ([at, cut, put]) =>
      (text) =>
        text.slice(0, 25 + at) + put + text.slice(25 + at + cut),
  );
  const bytes = fc.uint8Array().map((junk) => () => junk);
  const name = fc.constantFrom(...fs.readdirSync(FIXTURES));
  const property = fc.asyncProperty(name, fc.oneof(envelope, splice, bytes), async (file, mangle) => {
    fs.cpSync(FIXTURES, folder, { recursive: true });
    fs.writeFileSync(join(folder, file), mangle(fs.readFileSync(join(folder, file), 'utf8')));
    const store = await open();
    expect(await store.record(run('new', 5))).toBe(true);
    await store.close();
    expect(store.state().scores).toMatchObject({ flappy: [{ score: 5 }], jumper: [{}, {}] });
  });
  await fc.assert(property, { seed: 22, numRuns: 60 });
});
