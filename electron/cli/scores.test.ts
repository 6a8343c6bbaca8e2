import { execFile } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { GAMES } from '../../apps/index.ts';
import { packagePath } from '../system/paths.ts';
import { openStore } from '../storage/store.ts';

const HEADER = 'game,initials,score,date\n';
const CSV = `${HEADER}2048,ABC,1234,2026-12-25T10:00:00.000Z\nflappy,007,12,2026-12-24T10:00:00.000Z\n`;
let scratch;
let data;

beforeEach(() => {
  scratch = mkdtempSync(join(tmpdir(), 'tiltbox-scores-'));
  data = join(scratch, 'data');
});
afterEach(() => rmSync(scratch, { recursive: true }));

function scores(words, input = '') {
  const args = [packagePath('dist/node/tiltbox.js'), 'scores', ...words, '--data', data];
  return new Promise((resolve) => {
    const done = (error, stdout, stderr) => resolve({ code: error?.code ?? 0, stdout, stderr });
    execFile(process.execPath, args, done).stdin.end(input);
  });
}

function saved(name, content) {
  writeFileSync(join(scratch, name), content);
  return join(scratch, name);
}

test('lists and exports an event’s boards only when asked to', async () => {
  const quiet = { send: () => undefined, setNotice: () => undefined, log: () => undefined };
  const store = await openStore({ ...quiet, folder: data, now: () => new Date('2026-12-25T10:00Z') });
  await store.followConfig({ name: 'Summer Fair' });
  const event = store.state().event.id;
  await store.answer({ type: 'score', game: 'flappy', event, runId: 'turn', score: 12, picture: 'owl' });
  await store.close();
  const [everyday, latest, named, unknown] = await Promise.all(
    [
      ['export'],
      ['export', '--event'],
      ['list', '--json', '--event', 'summer fair'],
      ['list', '--event', 'x'],
    ].map((words) => scores(words)),
  );
  expect(everyday).toMatchObject({ stdout: HEADER, stderr: expect.stringContaining('Add --event') });
  expect(latest.stdout).toBe(`${HEADER}flappy,001,12,2026-12-25T10:00:00.000Z\n`);
  expect(JSON.parse(named.stdout).flappy).toMatchObject([{ number: 1, picture: 'owl' }]);
  expect(unknown).toMatchObject({ code: 1, stderr: expect.stringContaining('choose from "Summer Fair"') });
});

test('imports UTF-16, lists, exports, resets and restores', async () => {
  const file = saved(
    'in.csv',
    Buffer.from(`\uFEFF${CSV.replaceAll(',', '\t').replaceAll('\n', '\r\n')}`, 'utf16le'),
  );
  expect(await scores(['import', file])).toEqual({ code: 0, stdout: 'Imported 2 scores.\n', stderr: '' });
  expect(JSON.parse((await scores(['list', '--json'])).stdout)).toEqual({
    ...Object.fromEntries(GAMES.map(({ id }) => [id, []])),
    2048: [{ initials: 'ABC', score: 1234, date: '2026-12-25T10:00:00.000Z' }],
    flappy: [{ initials: '007', score: 12, date: '2026-12-24T10:00:00.000Z' }],
  });
  const [, backup] = /To restore it: tiltbox scores import (\S+)/.exec((await scores(['reset'])).stdout);
  expect((await scores(['export'])).stdout).toBe(HEADER);
  await scores(['import', backup]);
  writeFileSync(join(data, 'scores.json'), '');
  expect(await scores(['export'])).toMatchObject({
    stdout: CSV,
    stderr: expect.stringContaining('Nothing was lost'),
  });
  await scores(['reset', '--game', '2048']);
  expect((await scores(['list'])).stdout).toMatch(
    /^marble\n[^]*\nflappy\n +1 +007 +12 +2026-12-2\d \d\d:\d\d\n\n2048\n +no scores yet\n/,
  );
});

test('a dropped-in game takes a list of names, and its backup restores after the game has gone', async () => {
  mkdirSync(join(data, 'games/My-Game'), { recursive: true });
  expect((await scores(['import', '-', '--game', 'my-game'], 'name,score\nZOE,5\nTotal,5\n')).stdout).toBe(
    'Imported 1 score.\nRows with no date count as today\'s: line 2.\nSkipped totals and notes: line 3 ("Total").\n',
  );
  rmSync(join(data, 'games'), { recursive: true });
  const [, backup] = /import (\S+)/.exec((await scores(['reset'])).stdout);
  await scores(['import', backup]);
  expect((await scores(['export'])).stdout).toContain('\nmy-game,ZOE,5,');
});

test('a bad row or an oversized file changes nothing', async () => {
  expect(await scores(['import', '-'], `${CSV}flappy,ABC,lots,2026-12-25\n`)).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^tiltbox: Nothing was imported .*line 4: the score "lots".*\n$/),
  });
  const huge = saved('huge.csv', CSV);
  truncateSync(huge, 2 ** 30);
  expect(await scores(['import', huge])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('than 16 MiB'),
  });
  expect(existsSync(data)).toBe(false);
});

test('scores from a newer version are left untouched', async () => {
  data = scratch;
  const newer = saved('scores.json', '{"version":2}');
  for (const command of ['list', 'reset']) {
    expect(await scores([command])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('newer version'),
    });
  }
  expect(readdirSync(data)).toEqual(['scores.json']);
  expect(readFileSync(newer, 'utf8')).toBe('{"version":2}');
});

test('imports beside a busy kiosk lose nothing, and the kiosk shows them', async () => {
  const quiet = () => {};
  const store = await openStore({
    folder: data,
    now: () => new Date(),
    send: quiet,
    setNotice: quiet,
    log: quiet,
  });
  const imports = [1, 2, 3, 4].map((score) =>
    scores(['import', saved(`${score}.csv`, `flappy,CLI,${score},2026-01-01`)]),
  );
  let finished = false;
  void Promise.all(imports).then(() => (finished = true));
  let score = 0;
  while (!finished) {
    await store.answer({ type: 'score', game: 'jumper', runId: 'run', score: ++score });
  }
  await expect.poll(() => store.state().scores.flappy?.map((entry) => entry.score)).toEqual([4, 3, 2, 1]);
  expect(store.state().scores.jumper).toMatchObject([{ score }]);
  await scores(['reset']);
  await expect.poll(() => store.state().scores).toEqual({});
  await store.close();
});
