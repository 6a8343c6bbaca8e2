import * as fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { say } from '../../apps/kit/say.ts';
import { exportCsv } from '../cli/scores/work.ts';
import { storageRequestSchema } from '../ipc/requests.ts';
import { readReplayFile } from './replay-file.ts';
import { disk } from '../../e2e/rigs/cut-disk.ts';
import { folder, open, read, replay } from '../../e2e/rigs/store.ts';

vi.mock('node:fs/promises', async (original) =>
  (await import('../../e2e/rigs/cut-disk.ts')).withPlug(await original()),
);

describe('a run in progress', () => {
  test('is on the boards and survives a pulled plug, without the boards or the save being written again', async () => {
    const store = await open();
    await store.score('earlier', 900, { initials: 'TOP' });
    await store.progress('run', { replay });
    const before = [read('scores.json'), read('save-2048.json')];
    await store.progress('run', { score: 8, tail: { from: 3, events: ' R*2 D' } });
    expect(await store.progress('run', { score: 12, tail: { from: 7, events: ' D L' } })).toEqual({
      durable: true,
    });

    expect([read('scores.json'), read('save-2048.json')]).toEqual(before);
    expect(fs.existsSync(join(folder, 'scores.journal'))).toBe(false);
    expect(store.heard.at(-1)).toMatchObject({ type: 'entry', index: 1, entry: { score: 12 } });
    expect(await exportCsv(folder)).toContain('2048,???,12,');
    const whole = { ...replay, events: 'L U R*2 D L' };
    expect(await readReplayFile(join(folder, 'save-2048.json'))).toEqual({ game: '2048', replay: whole });
    const restarted = await open();
    expect(restarted.state().saves).toEqual({ 2048: { runId: 'run', replay: whole } });
    await restarted.progress('next', { score: 12 });
    expect((await open()).state().scores[2048].map(({ id }) => id)).toEqual(['earlier', 'run', 'next']);
  });

  test.each([
    ['of another run', 'other', 3],
    ['past the end', 'run', 9],
    ['after a last word that may have grown', 'run', 5],
  ])('is asked for whole when its tail is %s', async (_, runId, from) => {
    const store = await open();
    await store.progress('run', { replay });
    expect(await store.progress(runId, { tail: { from, events: ' D' } })).toMatchObject({
      needsWholeReplay: true,
    });
    expect(store.state().saves[2048].replay).toEqual(replay);
  });

  test('keeps the ghost of a record through a pulled plug, and makes no saved game of it', async () => {
    const store = await open();
    await store.progress('run', { resumable: false, score: 5, replay });
    await store.progress('run', { resumable: false, score: 9, tail: { from: 3, events: ' R D' } });
    await store.flush();
    expect((await open()).state()).toMatchObject({ records: { 2048: { events: 'L U R D' } } });
    expect(store.state().saves).toEqual({});
  });

  test('goes on from its last whole move after a torn write, and a stop leaves it in one file', async () => {
    const store = await open();
    await store.progress('run', { replay });
    await store.progress('run', { tail: { from: 3, events: ' R D' } });
    fs.appendFileSync(join(folder, 'save-2048.journal'), '{"counter":1,"fro');
    await (await open()).close();
    expect(JSON.parse(read('save-2048.json')).data.replay.events).toBe('L U R D');
    expect(fs.existsSync(join(folder, 'save-2048.journal'))).toBe(false);
  });

  test('is finished once it is signed', async () => {
    const store = await open();
    await store.progress('run', { score: 8, replay });
    await store.score('run', 8, { initials: 'ZOE' });
    await store.progress('run', { replay });
    expect(await store.ask('save', { saved: { runId: 'run', replay } })).toMatchObject({
      durable: false,
      refusal: { key: expect.stringContaining('runSigned') },
    });
    expect((await open()).state().saves).toEqual({});
  });

  test.each(['scores.journal', 'scores.copy.journal', 'running.json', 'running.copy.json'])(
    'and the runs before it outlive any damage to %s',
    async (name) => {
      for (const damage of [() => '', (text) => text.slice(0, -9), (text) => '\0'.repeat(text.length)]) {
        const store = await open();
        const count = store.board().length;
        for (const at of [1, 2]) await store.score(`ended-${count}-${at}`, 5);
        await store.progress(`running-${count}`, { score: 3 });
        fs.writeFileSync(join(folder, name), damage(read(name)));
        const restarted = await open();
        expect([restarted.board().length, restarted.notices()]).toEqual([count + 3, []]);
      }
    },
  );
});

test('a full board sends its top 100 and today’s best, and ranks and pages over all of it', async () => {
  const date = '2020-01-01T00:00:00.000Z';
  const board = Array.from({ length: 19_999 }, (_, at) => ({
    id: `r${at}`,
    initials: 'OLD',
    score: 30_000 - at,
    date,
  }));
  fs.writeFileSync(
    join(folder, 'scores.json'),
    JSON.stringify({ version: 1, counter: 1, data: { 2048: board } }),
  );
  const store = await open();
  expect((await store.score('mine', 10_000)).rank).toEqual({
    allTime: { place: 20_000, of: 20_000, gap: 2 },
    today: { place: 1, of: 1 },
  });
  expect(store.board().slice(99)).toEqual(['OLD 29901', '??? 10000']);
  expect((await store.ask('scorePage', { from: 19_998, count: 20 })).page).toMatchObject({
    total: 20_000,
    entries: [{ id: 'r19998' }, { id: 'mine' }],
  });
});

test('on a read-only disk a long game waits as one score, and starts no write for each move', async () => {
  const store = await open();
  disk.stepsLeft = 0;
  await store.progress('run', { score: 1, replay });
  await store.flush();
  const attempts = disk.attempts;
  for (let score = 2; score <= 4800; score++) await store.progress('run', { score });
  expect(disk.attempts - attempts).toBeLessThan(10);
  await store.score('run', 4800);
  disk.stepsLeft = Infinity;
  await store.flush();
  expect((await open()).board()).toEqual(['??? 4800']);
});

test('a word that is blocked later is masked wherever it is sent, and is back once allowed', async () => {
  const store = await open();
  for (const id of ['a', 'b']) await store.score(id, 5, { initials: 'P00' });
  await store.ask('deleteScore', { id: 'b' });
  await store.ask('settings', { settings: { blockedInitials: ['POO'] } });
  const sent = [
    store.heard.at(-1),
    await store.ask('scorePage', { from: 0, count: 5 }),
    await store.ask('removals'),
  ];
  for (const each of sent) expect(JSON.stringify(each)).toContain('"initials":"***"');
  await store.ask('settings', { settings: { blockedInitials: [] } });
  expect(store.board()).toEqual(['P00 5']);
});

test.each(['my-game', 'my game (2)', 'würfel_v1.2'])('a game may be called %s', async (game) => {
  const store = await open();
  await store.score('best', 9, { game, replay });
  await store.progress('run', { game, score: 5, replay });
  await store.ask('preference', { game, key: 'k', value: 'v'.repeat(33) });
  await store.flush();
  expect((await open()).state()).toMatchObject({
    scores: { [game]: [{ score: 9 }, { score: 5 }] },
    saves: { [game]: { replay } },
    records: { [game]: replay },
    settings: { preferences: { [`${game}.k`]: 'v'.repeat(33) } },
  });
});

test.each(['../up', '.hidden', 'Capital', 'a\nb', 'x'.repeat(65), 'ü'.repeat(33)])(
  'no game may be called %j',
  (game) => {
    const { error } = storageRequestSchema.safeParse({ type: 'score', game, runId: 'run', score: 1 });
    expect(error.issues[0].message).toContain("a game's id");
  },
);

test('a preference past a limit is refused by name, and later settings are still stored', async () => {
  const store = await open();
  const set = async (key, length) => {
    const { refusal } = await store.ask('preference', { key, value: 'v'.repeat(length) });
    return refusal && say(refusal);
  };
  expect(await set('speed', 1001)).toBe('2048 cannot store "speed": it may have 1000 characters.');
  expect(await set('k'.repeat(65), 1)).toContain('a name may have 64 characters');
  for (const key of 'abcdefghijklmnop') expect(await set(key, 999)).toBeUndefined();
  expect(await set('q', 1)).toContain('a game may keep 16000 characters in all');
  expect(await store.ask('settings', { settings: { volume: 1 } })).toEqual({ durable: true });
});

test('with both settings files damaged, a notice says that the lock is off until it is set again', async () => {
  for (const name of ['settings.json', 'settings.copy.json']) fs.writeFileSync(join(folder, name), 'x');
  const store = await open();
  const notice = 'The settings could not be read. The defaults are in use, and the lock is off.';
  expect(store.notices()).toContain(notice);
  await store.flush();
  expect((await open()).notices()).toEqual([notice]);
  await store.ask('settings', { settings: { operatorCode: ['up', 'up', 'up'] } });
  expect(store.notices()).not.toContain(notice);
  expect((await open()).notices()).toEqual([]);
});

test('a game keeps its latest 128 replays, under any keys, and none that is too long', async () => {
  const store = await open();
  const load = async (key) => (await store.ask('loadReplay', { key })).replay;
  await store.ask('storeReplay', { key: 'oldest', replay });
  fs.utimesSync(join(folder, 'ghosts/2048/oldest.json'), 0, 0);
  for (let at = 0; at < 127; at++) fs.writeFileSync(join(folder, `ghosts/2048/level-${at}.json`), '');
  await store.ask('storeReplay', { key: '../Level 1', replay });
  expect([await load('oldest'), await load('../Level 1')]).toEqual([undefined, replay]);
  expect(fs.readdirSync(join(folder, 'ghosts/2048'))).toHaveLength(128);
  const { refusal } = await store.ask('storeReplay', {
    key: 'long',
    replay: { ...replay, events: 'L'.repeat(200_001) },
  });
  expect(say(refusal)).toContain('"long"');
});
