import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { packagePath } from '../system/paths.ts';

const folder = mkdtempSync(join(tmpdir(), 'tiltbox-marble-'));
afterAll(() => rmSync(folder, { recursive: true }));

/** A file that is given as null is named but not made. */
function check(files) {
  for (const [name, content] of Object.entries(files))
    if (content !== null) writeFileSync(join(folder, name), content);
  const args = [packagePath('dist/node/tiltbox.js'), 'marble', 'check', ...Object.keys(files)];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd: folder, encoding: 'utf8' });
  return {
    status,
    stdout,
    stderr,
    lines: stdout
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line)),
  };
}
const GOOD = '#######\n#S..*.#\n####O.#\n#G....#\n#######\n';

test('with no file, the bot passes every built-in level', () => {
  const { status, stderr, lines } = check({});
  expect([status, stderr, lines.length]).toEqual([0, '', 40]);
  expect(lines[0].level).toBe('1-1 First Roll');
  for (const line of lines)
    expect(line).toEqual({ level: expect.any(String), solved: true, seconds: expect.any(Number) });
});

test("the manual's example gives the line that the manual shows", () => {
  const manual = readFileSync('docs/marble-levels.md', 'utf8');
  const { status, stdout } = check({ 'treasure.txt': /```text\n(.*?)```/s.exec(manual)[1] });
  expect(status).toBe(0);
  expect(manual).toContain(stdout);
});

test('a level plays the same however it was saved', () => {
  const { status, lines } = check({
    'plain.txt': GOOD,
    'notepad.txt': Buffer.from(`\uFEFF${GOOD.toLowerCase().replaceAll('\n', '\r\n')}`, 'utf16le'),
    'ansi.txt': Buffer.from(`name: Zoë\n${GOOD}`, 'latin1'),
  });
  expect(status).toBe(0);
  expect(new Set(lines.map(({ seconds }) => seconds)).size).toBe(1);
});

test.each([
  ['walled.txt', 'S#G', 'walled.txt: no way leads from the start to the goal'],
  ['e', 'S.G\n.é.', 'e: line 2: "é" is not a character that levels use'],
  ['empty.txt', '', 'empty.txt: line 1: there is no level in the file'],
  ['missing.txt', null, 'Cannot read missing.txt: there is no such file.'],
  ['.', null, 'Cannot read .: it is a folder.'],
  ['huge.txt', '.'.repeat(2 ** 20 + 1), 'Cannot read huge.txt: it is larger than 1 MiB.'],
  ['\u001B[2J', '..G', '\\u001b[2J: line 1: the level has no start; type an S'],
])('%j fails the command with its cause, and the next file is still played', (name, content, message) => {
  expect(check({ [name]: content, 'good.txt': GOOD })).toMatchObject({
    status: 1,
    stderr: `tiltbox: ${message}\n`,
    lines: [
      { level: name, solved: false },
      { level: 'good.txt', solved: true },
    ],
  });
});
