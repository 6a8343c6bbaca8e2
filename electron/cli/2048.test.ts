import { spawnSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { RULES } from '../../apps/2048/rules.ts';
import { packagePath } from '../system/paths.ts';

const tiltbox = (...args) =>
  spawnSync(process.execPath, [packagePath('dist/node/tiltbox.js'), '2048', ...args], { encoding: 'utf8' });
const row = (...values) => [...values, ...Array(16 - values.length).fill(0)];
const stepping = (board, move = 'left') => ['step', `--board=${board}`, '--move', move];

describe('2048 step', () => {
  test.each([
    [stepping(row(2, 2, 4), 'right'), { board: row(0, 0, 4, 4), moved: true, gained: 4 }],
    [stepping(` [${row(2, 2, 4).join(', ')}]\r\n`, 'R'), { board: row(0, 0, 4, 4), moved: true, gained: 4 }],
    [stepping(row(65536, 65536)), { board: row(131072), moved: true, gained: 131072 }],
    [
      [...stepping(row(2, 2), 'right'), '--rules', 'p2048'],
      { board: row(0, 0, 0, 4, 2), moved: true, gained: 4 },
    ],
    [[...stepping(row(2, 4)), '--rules', 'p2048'], { board: row(2, 4), moved: false, gained: 0 }],
  ])('%j', (args, wanted) => {
    expect(tiltbox(...args)).toMatchObject({ status: 0, stdout: `${JSON.stringify(wanted)}\n` });
  });
});

test.each([
  [stepping(row(2, 3)), 'Value 2 of the board, "3", is no tile'],
  [stepping(row(1)), '"1", is no tile'],
  [stepping(row(-2)), '"-2", is no tile'],
  [stepping(row(262144)), '"262144", is no tile'],
  [stepping(row(2, '')), 'Value 2 of the board, "", is no tile'],
  [stepping(row('2\n2')), '"2\\n2", is no tile'],
  [stepping('2,2'), '"2,2" has 2'],
  [stepping('2,'.repeat(600)), 'longer than 1000 characters'],
  [stepping(row(2), 'north'), '"north" is no move'],
  [['autoplay', '--ai', 'clever'], 'clever'],
  [['autoplay', '--rules', 'chess'], 'chess'],
  [['autoplay', '--games', '0'], "'0'"],
  [['autoplay', '--seed', '1.5'], '1.5'],
])('bad input %# gets one line that names it', (args, cause) => {
  const { status, stdout, stderr } = tiltbox(...args);
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(/^tiltbox: .*\n$/);
  expect(stderr).toContain(cause);
});

describe('2048 autoplay', () => {
  const games = (...args) =>
    tiltbox('autoplay', '--json', ...args)
      .stdout.trim()
      .split('\n')
      .map((line) => JSON.parse(line));

  test.each([
    ['classic', 'best'],
    ['classic', 'rollouts'],
    ['p2048', 'best'],
    ['p2048', 'rollouts'],
  ])('%s by %s plays true games, the same on any number of threads', (rules, ai) => {
    const [alone, together] = ['1', '6'].map((threads) =>
      games(
        '--rules',
        rules,
        '--ai',
        ai,
        '--games',
        '2',
        '--seed',
        '7',
        '--max-moves',
        '40',
        '--threads',
        threads,
      ),
    );
    expect(alone.map(({ seed }) => seed)).toEqual([7, 8]);
    alone.forEach(({ seed, moves }, index) => {
      const end = [...moves].reduce(RULES[rules].step, RULES[rules].start(seed, {}));
      expect(end.moves).toBe(40);
      const wanted = {
        seed,
        score: end.score,
        maxTile: Math.max(...end.board),
        moves,
        msPerMove: expect.any(Number),
      };
      expect([alone[index], together[index]]).toEqual([wanted, wanted]);
    });
  });

  test('rollouts play a whole game, past 2048', () => {
    const [{ seed, moves, maxTile }] = games('--ai', 'rollouts', '--threads', '1');
    expect(
      RULES.classic.status([...moves].reduce(RULES.classic.step, RULES.classic.start(seed, {}))).over,
    ).toBe(true);
    expect(maxTile).toBeGreaterThanOrEqual(2048);
  });

  test('without --json the line is for people', () => {
    expect(tiltbox('autoplay', '--max-moves', '5').stdout).toMatch(
      /^seed 1: score \d+, tile \d+, 5 moves, [\d.]+ ms a move\n$/,
    );
  });
});
