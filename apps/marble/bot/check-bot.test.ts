import { expect, test } from 'vitest';
import { createRandom } from '../../kit/random.ts';
import { checkLevel } from './check-bot.ts';

const NO_WAY = { solved: false, reason: 'no way leads from the start to the goal' };

test.each([
  ['a wall', 'S#G'],
  ['a hole in a corridor', '###\nSOG\n###'],
  ['a drop', 'S. .G'],
  ['walls that touch at a corner', 'S#\n#G'],
  ['a door with its key behind it', 'S=KG'],
  ['a jump that is too short', 'SJ   G'],
  ['a twin that is walled in', 'S.G#W#'],
])('a level that is blocked by %s has no way', (_by, text) => {
  expect(checkLevel(text)).toEqual(NO_WAY);
});

test('a gate that shuts too soon leaves the bot stuck', () => {
  const level = (seconds) =>
    `gate: ${seconds}\n${'#'.repeat(25)}\n#ST${':'.repeat(19)}HG#\n${'#'.repeat(25)}`;
  expect(checkLevel(level(1))).toEqual({ solved: false, reason: 'the bot got stuck on its way to the goal' });
  expect(checkLevel(level(12)).solved).toBe(true);
});

test('the bot passes any jumble of walls, holes and drops that has a path of floor', () => {
  const { pick } = createRandom(13);
  for (let passed = 0; passed < 40;) {
    const rows = Array.from({ length: 7 }, () => Array.from({ length: 10 }, () => pick([...'.....*#O '])));
    [rows[0][0], rows[6][9]] = ['S', 'G'];
    const joined = new Set([0]);
    for (const cell of joined) {
      for (const next of [cell - 1, cell + 1, cell - 100, cell + 100]) {
        if ('.*G'.includes(rows[Math.floor(next / 100)]?.[next % 100])) joined.add(next);
      }
    }
    if (!joined.has(609)) continue;
    const text = rows.map((row) => row.join('')).join('\n');
    expect(checkLevel(text).solved, text).toBe(true);
    passed++;
  }
});
