import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { LevelError } from './level-error.ts';
import { MAX_LEVEL_CHARACTERS, MAX_LEVEL_SIDE, parseLevel } from './level-file.ts';
import PROBLEMS from './problems.en.json' with { type: 'json' };
import { THINGS } from './things.ts';

const PLAIN = '#######\n#S...*#\n#.O .G#\n####';
const rowsOf = ({ cells, width, height }) =>
  Array.from({ length: height }, (_, row) =>
    cells
      .slice(row * width, (row + 1) * width)
      .map(({ character }) => character)
      .join(''),
  );

test('a level needs no header, and a short row ends in drops', () => {
  const level = parseLevel(PLAIN);
  expect(rowsOf(level)).toEqual(['#######', '#S...*#', '#.O .G#', '####   ']);
  expect(
    parseLevel('#.SGO* .')
      .cells.map(({ thing }) => thing)
      .join(),
  ).toBe('wall,floor,start,goal,hole,gem,drop,floor');
  expect(level).toMatchObject({ world: 'workshop', gateSeconds: 4, starts: [{ x: 1.5, y: 1.5 }] });
});

test.each([
  ['lower case', PLAIN.toLowerCase()],
  ['Windows line ends', PLAIN.replaceAll('\n', '\r\n')],
  ['doubled carriage returns', PLAIN.replaceAll('\n', '\r\r\n')],
  ['old Mac line ends', PLAIN.replaceAll('\n', '\r')],
  ['a byte-order mark', `\uFEFF${PLAIN}`],
  ['blank lines above and below', `\n  \n${PLAIN}\n\n \t\n`],
  ['spaces and tabs after the rows', PLAIN.replaceAll('\n', ' \t  \n')],
  ['every row indented', PLAIN.replace(/^/gm, '    ')],
  ['comments', `; My first\n${PLAIN.replace('\n', '\n  ; the start\n')}`],
  ["a word processor's dots and spaces", PLAIN.replace('...', '…').replace(' ', '\u00A0')],
])('a file with %s reads the same as a clean one', (_how, text) => {
  expect(parseLevel(text)).toEqual(parseLevel(PLAIN));
});

test('a blank line between rows is a row of drops', () => {
  expect(rowsOf(parseLevel('SJ\n\n.G'))).toEqual(['SJ', '  ', '.G']);
});

test.each([
  ['name: Zoë’s <b>run</b>: part 2', { name: 'Zoë’s <b>run</b>: part 2' }],
  ['Name = “Zigzag”', { name: 'Zigzag' }],
  [`name: ${'🎈'.repeat(50)}`, { name: '🎈'.repeat(40) }],
  ['WORLD:Candy', { world: 'candy' }],
  ['medals: 8.5 11 16', { medals: [8.5, 11, 16] }],
  ['medals: 8,5 s, 11 s, 16 s', { medals: [8.5, 11, 16] }],
  ['medals: 8,11,16', { medals: [8, 11, 16] }],
  ['medals: 8.5,11,16', { medals: [8.5, 11, 16] }],
  ['gate: 2,5 seconds', { gateSeconds: 2.5 }],
])('the setting "%s" is understood', (line, header) => {
  expect(parseLevel(`${line}\n${PLAIN}`)).toMatchObject({ ...header, height: 4 });
});

test('a row of belts, sand and a drop is not taken for a setting', () => {
  expect(rowsOf(parseLevel('rrrr: .\nS.....G'))).toEqual(['RRRR: .', 'S.....G']);
});

const REFUSALS = [
  ['empty', '; nothing yet\n\n', 'line 1: there is no level in the file'],
  ['richText', '{\\rtf1\\ansi S.G}', 'line 1: this is rich text'],
  ['character', '; A comment\n\n####\nS.éG', 'line 4: "é" is not a character'],
  ['character', 'S.G\n.\u001B.', 'line 2: U+001B is not a character'],
  ['tab', 'S.G\n..\t.', 'line 2: there is a tab in column 3'],
  ['noStart', 'name: A\n..G', 'line 2: the level has no start'],
  ['noGoal', 'S..', 'line 1: the level has no goal'],
  ['twice', 'S.G\n; again\n..s', 'line 3: there is a second S'],
  ['twice', 'SWG\nW', 'line 2: there is a second W'],
  ['portal', 'S.G\n.Q.', 'line 2: portal Q must be in the level exactly twice'],
  ['portal', 'SPG\nP\nP', 'line 3: portal P must be'],
  ['curve', '  S.G\n  .(.', 'line 2: the curve in column 4'],
  ['slant', 'S.G\n./.\n...', 'line 2: the slant in column 2'],
  ['track', 'S.G\n..M', 'line 2: the moving wall or crab in column 3 needs a track'],
  ['needs', 'S.G\n=', 'line 2: the gate or door here never opens; the level needs a K'],
  ['needs', 'S.G\nH', 'line 2: the gate or door here never opens; the level needs a T'],
  ['setting', '\nauthor: Me\nS.G', 'line 2: "author" is not a setting'],
  ['world', 'world: moon\nS.G', 'line 1: the world must be one of workshop, beach, candy, castle, space'],
  ['medals', 'medals: 16 11 8\nS.G', 'line 1: medals takes three times'],
  ['medals', 'medals: 8 11\nS.G', 'line 1: medals takes three times'],
  ['seconds', 'S.G\ngate: 0', 'line 2: gate takes a number of seconds from 1 to 99'],
  ['tooManyKeys', `SG\n${'K'.repeat(50)}\nK`, 'line 3: the level has more than 50 keys'],
  ['tooWide', `SG\n${'.'.repeat(MAX_LEVEL_SIDE + 1)}`, 'line 2: this row is wider than 200 cells'],
  ['tooTall', `SG${'\n.'.repeat(MAX_LEVEL_SIDE)}`, 'line 201: the level has more than 200 rows'],
  ['tooLong', `SG\n;${'x'.repeat(MAX_LEVEL_CHARACTERS)}`, 'line 2: the file is longer than 60000 characters'],
];

describe('a bad level', () => {
  test.each(REFUSALS)('is refused with its line and cause: %s', (problem, text, message) => {
    expect(() => parseLevel(text)).toThrow(
      expect.objectContaining({ problem, message: expect.stringContaining(message) }),
    );
  });

  test('has an example above for every cause', () => {
    expect(new Set(REFUSALS.map(([problem]) => problem))).toEqual(new Set(Object.keys(PROBLEMS)));
  });

  test('is refused for its length without being read past the limit', () => {
    expect(() => parseLevel(`SG${'\n'.repeat(50_000_000)}é`)).toThrow(/^line 59999: the file is longer/);
  });

  test('never fails in any other way, whatever it holds', () => {
    const character = fc.oneof(
      { arbitrary: fc.constantFrom(...Object.keys(THINGS), ...'\n\n\n\n####'), weight: 40 },
      fc.string({ unit: 'binary', maxLength: 1 }),
    );
    const property = fc.property(fc.string({ unit: character, maxLength: 30 }), (text) => {
      try {
        return parseLevel(`SG${text}`).cells.every(({ thing }) => thing !== undefined);
      } catch (error) {
        return error instanceof LevelError && error.line >= 1;
      }
    });
    fc.assert(property, { seed: 13, numRuns: 2000 });
  });
});

test('the largest level allowed is read', () => {
  const row = '.'.repeat(MAX_LEVEL_SIDE);
  const text = [`SG${row.slice(2)}`, ...Array(MAX_LEVEL_SIDE - 1).fill(row)].join('\r\n');
  expect(parseLevel(text)).toMatchObject({ width: 200, height: 200 });
});
