// What can be tried on Windows with no window.
import assert from 'node:assert/strict';
import { cpSync, existsSync } from 'node:fs';
import { plugIn } from '../../e2e/rigs/pty.ts';
import { CLI } from '../../e2e/rigs/shell.ts';
import { waitFor } from '../../e2e/rigs/wait.ts';
import { outputOf } from '../package/shell.ts';
import {
  BOARD,
  DATA,
  finish,
  HOME,
  NODE,
  onLinux,
  type Program,
  start,
  tiltbox,
  writeOnWindows,
} from './wine.ts';

export type Scenes = Record<string, () => Promise<void>>;

const IMPORTERS = 6;
/** A virus scanner's time with a file, several times over. */
const READER_MS = 1000;

function importScore(score: number): Program {
  writeOnWindows(`C:\\test\\${score}.csv`, `game,initials,score,date\r\nflappy,ZOE,${score},2026-01-02\r\n`);
  return tiltbox(['scores', 'import', `C:\\test\\${score}.csv`]);
}

async function flappyScores(): Promise<number[]> {
  const boards = await finish(tiltbox(['scores', 'list', '--json']));
  return (JSON.parse(boards) as { flappy: { score: number }[] }).flappy.map(({ score }) => score);
}

export const COMMAND_SCENES: Scenes = {
  async 'the workers, the AIs and a replay give the same answers as on Linux'() {
    for (const words of [
      '2048 autoplay --ai rollouts --games 2 --seed 1 --max-moves 3 --json',
      '2048 autoplay --ai best --games 1 --seed 1 --max-moves 20 --json',
      'replay electron/storage/fixtures/played/save-2048.json',
    ]) {
      const untimed = (text: string): string => text.replace(/"ms\w*":[\d.e-]+/g, '').trim();
      const expected = untimed(outputOf(process.execPath, [CLI, ...words.split(' ')]));
      assert.match(expected, /"score":\d/);
      assert.equal(untimed(await finish(tiltbox(words.split(' ')))), expected);
    }
  },

  async "the doctor reads the usual folders, knows COM ports and a missing drive, and asks for nothing of Linux's"() {
    const config = `${HOME}\\AppData\\Roaming\\tiltbox\\tiltbox.toml`;
    writeOnWindows(config, '[gpio]\r\nenabled = true\r\n[serial]\r\nports = ["com10", "COM77"]\r\n');
    const report = await finish(tiltbox(['doctor']), 1);
    for (const line of [config, DATA, 'com10 (named in the config)', 'COM77 is missing', 'Microsoft Edge'])
      assert(report.includes(line), `"${line}" is not in:\n${report}`);
    assert.doesNotMatch(report, /GPIO|I2C|sudo|\/dev/);
    assert.match(await finish(tiltbox(['doctor', '--data', 'Q:\\scores']), 1), /Connect that drive/);
  },

  async "an earlier version's folder is still the one opened, unless XDG_DATA_HOME is set"() {
    cpSync('electron/storage/fixtures/played', onLinux(`${HOME}\\.local\\share\\tiltbox`), {
      recursive: true,
    });
    const before = await flappyScores();
    assert.notEqual(before.length, 0);
    await finish(importScore(9999));
    assert.deepEqual(await flappyScores(), [9999, ...before]);
    assert(!existsSync(onLinux(DATA)));
    assert.doesNotMatch(
      await finish(tiltbox(['scores', 'export'], { XDG_DATA_HOME: 'C:\\test' })),
      /ZOE,9999/,
    );
  },

  async 'imports that wait for the lock together lose no score, and a killed holder frees it'() {
    await finish(importScore(100));
    const hold = "fs.openSync(process.argv[1], 0x10000000); console.log('held'); setInterval(() => {}, 1000)";
    const holder = start([NODE, '-e', hold, `${DATA}\\folder.lock`]);
    await holder.waitForOutput('held');
    const scores = Array.from({ length: IMPORTERS }, (_, index) => IMPORTERS - index);
    const importers = scores.map(importScore);
    // Each look takes as long as an importer needs to reach the lock.
    for (let looks = 0; looks < 2; looks++) assert.deepEqual(await flappyScores(), [100]);
    holder.kill();
    await Promise.all(importers.map((importer) => finish(importer)));
    assert.deepEqual(await flappyScores(), [100, ...scores]);
  },

  async 'a score is stored although another program has the file open'() {
    await finish(importScore(1));
    // It lets go some time after the new file has appeared beside the old.
    const read = `fs.openSync(process.argv[1] + '/scores.json'); console.log('reading');
      while (!fs.readdirSync(process.argv[1]).some((name) => /^scores.json.*tmp$/.test(name)));
      setTimeout(() => {}, ${READER_MS})`;
    const reader = start([NODE, '-e', read, DATA]);
    await reader.waitForOutput('reading');
    await Promise.all([finish(importScore(2)), finish(reader)]);
    assert.deepEqual(await flappyScores(), [2, 1]);
  },

  async 'a board on \\\\.\\COM10 is asked its name, heard in a burst, let go when unplugged and found again'() {
    let board = await plugIn(BOARD);
    try {
      const monitor = tiltbox(['monitor', '--serial', '\\\\.\\COM10']);
      await monitor.waitForOutput('COM10 connected');
      await waitFor('the question', () => board.received().includes('WHO'));
      board.write(`HELLO 1 pad\r\n${'BTN a 1\r\nBTN a 0\r\n'.repeat(200)}BTN b 1\r\n`);
      await monitor.waitForOutput('b pressed');
      assert.equal(monitor.output().match(/a pressed\s+player 1 +a released/g)?.length, 200);
      await board.unplug();
      await monitor.waitForOutput('b released');
      await monitor.waitForOutput('COM10 is missing');
      board = await plugIn(BOARD);
      await monitor.waitForOutput('COM10 connected', 2);
      board.write('BTN up 1\n');
      await monitor.waitForOutput('up pressed');
    } finally {
      await board.unplug();
    }
  },
};
