import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { CLI } from '../../e2e/rigs/shell.ts';
import { printable } from './printable.ts';

const NAME = 'a\x1b]0;title\x07\x9b2J\r\u202eé';
const SHOWN = 'a\\u001b]0;title\\u0007\\u009b2J\\u000d\\u202eé';

test.each([
  [['config', 'check', NAME]],
  [['scores', 'import', NAME]],
  [['replay', NAME]],
  [['start', '--port', NAME]],
  [[NAME]],
])('a terminal escape in %j is spelled out', (args) => {
  expect(spawnSync(process.execPath, [CLI, ...args], { encoding: 'utf8' }).stderr).toContain(SHOWN);
});

test('JSON means the same, and lines and tabs stay', () => {
  expect(JSON.parse(printable(JSON.stringify({ NAME }, null, '\t')))).toEqual({ NAME });
});
