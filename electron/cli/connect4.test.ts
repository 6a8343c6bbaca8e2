import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { expect, test } from 'vitest';
import { packagePath } from '../system/paths.ts';
import { positionIn, readLines } from './connect4-lines.ts';

const CLI = packagePath('dist/node/tiltbox.js');

function run(args, input) {
  const options = { input, encoding: 'utf8' };
  const { stdout, stderr, status } = spawnSync(process.execPath, [CLI, 'connect4', ...args], options);
  return { stdout, stderr, status };
}

test('solve prints each position with its score, whatever else is on the line', () => {
  expect(run(['solve'], '\uFEFF7443355\r\n\r\n  33445\t-18 a remark\r\n3344')).toEqual({
    stdout: '7443355 18\n33445 -18\n3344 18\n',
    stderr: '',
    status: 0,
  });
});

test('columns parted by spaces are one position, but a position and its score are not', () => {
  expect(run(['move', '--level', '4'], '1 2 1 2 1\n').stdout).toBe('12121 1\n');
  const lines = ['4 4 3 3 2 2', ' 4\t4  3 a remark', '4 4 8', '4 1', '443 3 2', '4 4 33'];
  expect(lines.map(positionIn)).toEqual(['443322', '443', '448', '4', '443', '4']);
});

test('a bad line is named, and the others are still answered', () => {
  const lines = ['448', '3344', '4444444', '1212121', '4'.repeat(5000), '\x1b[2J', '33445'];
  expect(run(['solve'], lines.join('\n'))).toEqual({
    stdout: '3344 18\n33445 -18\n',
    stderr: [
      'tiltbox: line 1: "448": move 3 is not a column from 1 to 7\n',
      'tiltbox: line 3: "4444444": move 7 is into full column 4\n',
      'tiltbox: line 4: "1212121": the game is over, won by move 7\n',
      'tiltbox: line 5: longer than 1024 characters\n',
      'tiltbox: line 6: "\\u001b[2J": move 1 is not a column from 1 to 7\n',
    ].join(''),
    status: 1,
  });
});

test('move takes the win, varies between the two, and repeats with a seed', () => {
  const moves = () => run(['move', '--level', '4', '--seed', '1'], '7443355\n'.repeat(20)).stdout;
  const printed = moves();
  expect(new Set(printed.trim().split('\n'))).toEqual(new Set(['7443355 2', '7443355 6']));
  expect(moves()).toBe(printed);
});

test('perfect opens in the centre, and blocks', () => {
  expect(run(['move', '--level', 'Perfect'], '-\n12121\n').stdout).toBe('- 4\n12121 1\n');
});

test.each([
  [['--level', '6'], /^tiltbox: .*--level.*'6'.*Give 0 to 5, or perfect\.\n$/],
  [[], /^tiltbox: .*--level.*\n$/],
])('move %j is refused in one line', (flags, message) => {
  expect(run(['move', ...flags], '4\n')).toEqual({
    stdout: '',
    stderr: expect.stringMatching(message),
    status: 1,
  });
});

test('a line is answered while the input is still open', async () => {
  const child = spawn(process.execPath, [CLI, 'connect4', 'solve']);
  child.stdin.write('3344\n');
  expect(String(await once(child.stdout, 'data'))).toBe('3344 18\n');
  child.stdin.end();
  expect(await once(child, 'exit')).toEqual([0, null]);
});

test.each([
  ['UTF-8', Buffer.from('\uFEFF44\r\n\n5\r6')],
  ['UTF-16LE', Buffer.from('\uFEFF44\r\n\n5\r6', 'utf16le')],
  ['UTF-16BE', Buffer.from('\uFEFF44\r\n\n5\r6', 'utf16le').swap16()],
])('%s reads the same when it comes a byte at a time', async (_, bytes) => {
  const lines = [];
  for await (const line of readLines([...bytes].map((byte) => Uint8Array.of(byte)))) lines.push(line);
  expect(lines).toEqual(['44', '', '5', '6'].map((text, index) => ({ number: index + 1, text })));
});

test('an endless line is refused as soon as it passes the limit', async () => {
  function* endless() {
    for (;;) yield Buffer.from('4'.repeat(100));
  }
  expect((await readLines(endless()).next()).value).toEqual({ number: 1, text: undefined });
});
