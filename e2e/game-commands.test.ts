import { spawnSync } from 'node:child_process';
import {
  appendFileSync,
  cpSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { zipSync } from 'fflate';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { writeFiles } from './rigs/dropped.ts';

let folder;
const path = (name) => join(folder, name);
const read = (name) => readFileSync(path(name), 'utf8');

function node(args, cwd = '.') {
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd: path(cwd), encoding: 'utf8' });
  return { status, stdout, stderr };
}
const game = (...args) => node([path('installed/dist/node/tiltbox.js'), 'game', ...args]);
const refusal = (words) => ({ status: 1, stdout: '', stderr: expect.stringContaining(words) });

beforeAll(() => {
  folder = mkdtempSync(join(tmpdir(), 'tiltbox-game-'));
  // As in a package, there are no sources and no development tools beside the command.
  for (const part of ['dist/node', 'package.json'])
    cpSync(part, path(`installed/${part}`), { recursive: true });
  writeFiles(folder, {
    'taken/game.js': 'mine',
    'notepad/index.html.txt': '<p>',
    'textedit/index.html.rtf': '{\\rtf1}',
    'lone.html': '<p>',
  });
});
afterAll(() => rmSync(folder, { recursive: true }));

test('a new game is named after its folder, is short, and passes the check from inside it and as a zip', () => {
  writeFiles(folder, { 'Zoë & $1/.DS_Store': '' });
  expect(game('new', 'Zoë & $1')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('dev "Zoë & $1"'),
  });
  const code = read('Zoë & $1/game.js').match(/^ *[^\s/].*/gm);
  expect(code.length).toBeLessThan(45);

  const ready = { status: 0, stdout: '"Zoë & $1" is ready for the box.\n', stderr: '' };
  expect(node([path('installed/dist/node/tiltbox.js'), 'game', 'check'], 'Zoë & $1')).toEqual(ready);
  const files = readdirSync(path('Zoë & $1')).map((name) => [name, readFileSync(path(`Zoë & $1/${name}`))]);
  writeFileSync(path('zoe.zip'), zipSync({ inside: Object.fromEntries(files) }));
  expect(game('check', 'zoe.zip')).toEqual(ready);
});

test("an editor finds the slips in a new game's use of the box, and nothing else", () => {
  game('new', 'typed');
  writeFileSync(path('typed/slips.js'), "tiltbox.tilt.z;\ntiltbox.gameover(1);\ntiltbox.score('many');\n");
  const { stdout } = node([resolve('node_modules/typescript/bin/tsc'), '-p', 'jsconfig.json'], 'typed');
  expect(stdout.trim().split('\n')).toEqual([
    expect.stringMatching(/^slips\.js\(1,.*'z' does not exist/),
    expect.stringMatching(/^slips\.js\(2,.*Did you mean 'gameOver'/),
    expect.stringMatching(/^slips\.js\(3,.*'string' is not assignable/),
  ]);
});

test.each([
  ['taken', 'taken already has files in it. Nothing was changed.'],
  ['lone.html', 'lone.html is a file. Nothing was changed.'],
  ['lone.html/inside', 'cannot be written to lone.html/inside: part of the path is not a folder.'],
  ['Sumo', 'the box already uses that name'],
  ['game.zip', 'it would be taken for a zip'],
  ['why?', 'a USB stick takes no name'],
  ['aux', 'Windows keeps that name'],
  ['', 'it must start with a letter or a digit'],
])('game new "%s" is refused, and writes nothing', (name, words) => {
  const before = readdirSync(folder, { recursive: true });
  expect(game('new', name)).toEqual(refusal(words));
  expect(readdirSync(folder, { recursive: true })).toEqual(before);
  expect([read('taken/game.js'), read('lone.html')]).toEqual(['mine', '<p>']);
});

test('a fault fails the check with its file and line, and a warning does not', () => {
  writeFiles(folder, { 'mouse/index.html': '<title>Mouse</title>\n<script>onclick = () => {};</script>\n' });
  const warned = game('check', 'mouse');
  expect(warned).toMatchObject({ status: 0, stderr: '' });
  expect(warned.stdout).toMatch(
    /^mouse\/index.html:2: Warning: .*\n.*with 1 warning\.\nIt has no scoreboard/,
  );

  appendFileSync(path('mouse/index.html'), '<script src="https://example.com/p5.js"></script>');
  const { status, stderr } = game('check', 'mouse');
  expect(status).toBe(1);
  expect(stderr).toMatch(
    /^mouse\/index.html:3: .*internet.*\ntiltbox: "Mouse" has 1 fault and 1 warning\.\n$/,
  );
});

test.each([
  ['check', 'nothing', 'There is no folder or zip called nothing.'],
  ['check', 'notepad', 'If index.html.txt is the game, rename it to index.html.'],
  ['check', 'textedit', 'Open index.html.rtf, and save it as plain text'],
  ['dev', 'nothing', 'There is no folder or zip called nothing.'],
  ['dev', 'taken/game.js', "Name the game's folder instead: taken"],
])('game %s %s says what to do', (command, name, words) => {
  expect(game(command, name)).toEqual(refusal(words));
});
