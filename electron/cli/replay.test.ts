import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { GAMES } from '../../apps/index.ts';
import { CLI } from '../../e2e/rigs/shell.ts';
import { openStore } from '../storage/store.ts';
import { loadRules } from './replay/load-rules.ts';
import { playFile } from './replay/play-file.ts';

const PLAYED = 'electron/storage/fixtures/played';
const RECORD = `${PLAYED}/replay-p2048-00e170e4-c369-4c97-8ca2-0ef00a38e079.json`;
const folder = mkdtempSync(join(tmpdir(), 'tiltbox-replay-'));
afterAll(() => rmSync(folder, { recursive: true }));

const replayOf = (events, more = {}) => ({ version: 1, seed: 1, options: {}, events, ...more });
function stored(name, data) {
  writeFileSync(join(folder, name), JSON.stringify({ version: 1, counter: 1, data }));
  return join(folder, name);
}

test.each(GAMES)('the rules of $id are found without its view', async (listing) => {
  const rules = await loadRules(listing);
  expect(rules.status(rules.start(1, {})).over).toBe(false);
});

test('the command prints one line of JSON, or one line that names the cause', () => {
  const run = (file) => spawnSync(process.execPath, [CLI, 'replay', file], { encoding: 'utf8' });
  expect(run(stored('save-flappy.json', { runId: 'r', replay: replayOf('') }))).toMatchObject({
    stdout: '{"game":"flappy","score":0,"ranked":0,"over":false}\n',
    status: 0,
  });
  expect(run('package.json')).toMatchObject({
    stdout: '',
    stderr: expect.stringMatching(/^tiltbox: package.json is not a replay.*\n$/),
    status: 1,
  });
});

test('records that Tiltbox 1.0 stored give the scores on its boards', async () => {
  expect(await playFile(RECORD)).toMatchObject({ game: 'p2048', ranked: 120 });
  const other = `${PLAYED}/replay-jumper-47b22f08-10a3-427a-88dc-ca841838b650.json`;
  expect(await playFile(other)).toMatchObject({ game: 'jumper', ranked: 40 });
  expect(await playFile(`${PLAYED}/save-connect4.json`)).toMatchObject({ game: 'connect4', over: false });
});

test('a replay with no version is played by the first rules, and a renamed one that fits two games asks which', async () => {
  const [{ replay, score }] = JSON.parse(readFileSync('apps/jumper/fixtures/version-1-replays.json', 'utf8'));
  expect(await playFile(stored('replay-jumper-r.json', replay))).toMatchObject({ game: 'jumper', score });
  copyFileSync(RECORD, join(folder, 'mine.json'));
  await expect(playFile(join(folder, 'mine.json'))).rejects.toThrow(/Add --game with one of: 2048, p2048\.$/);
  expect(await playFile(join(folder, 'mine.json'), 'p2048')).toMatchObject({ ranked: 120 });
});

test('a renamed replay whose events fit one game needs no more', async () => {
  expect(await playFile(stored('renamed.json', replayOf('flap fall')))).toMatchObject({ game: 'flappy' });
});

test('a game that the box is still saving is played to its latest move', async () => {
  const quiet = () => {};
  const store = await openStore({ folder, now: () => new Date(), send: quiet, setNotice: quiet, log: quiet });
  const progress = { type: 'progress', game: 'p2048', runId: 'run', resumable: true };
  await store.answer({ ...progress, replay: replayOf('L U') });
  await store.answer({ ...progress, tail: { from: 1, events: ' U L U L U' } });
  const whole = await playFile(stored('replay-p2048-whole.json', replayOf('L U L U L U')));
  expect(whole.score).toBeGreaterThan(4);
  expect(await playFile(join(folder, 'save-p2048.json'))).toEqual(whole);
  await store.close();
});

test.each([
  ['replay-pong-r.json', replayOf(''), 'There is no game "pong"'],
  ['replay-2048-r.json', replayOf('L sideways'), 'holds "sideways"'],
  ['replay-2048-r.json', replayOf('L*999999999'), 'more than 500000 events'],
  ['replay-2048-r.json', replayOf('L', { rules: 99 }), 'needs version 99'],
  ['save-2048.json', null, 'has been finished'],
])('a file that cannot be played is refused with its cause (%#)', (name, data, cause) =>
  expect(playFile(stored(name, data))).rejects.toThrow(cause),
);
