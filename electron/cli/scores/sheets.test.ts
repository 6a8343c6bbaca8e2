import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { scoresToCsv } from '../../storage/score-csv.ts';
import { mergeRows } from './merge.ts';
import { readScoreRows } from './rows.ts';

const HEADER = 'game,initials,score,date';
const ROW = 'flappy,ABC,12,2026-11-14';
const READ = 'flappy ABC 12 2026-11-14T00:00';
const now = new Date('2026-12-25T12:00:00Z');

beforeEach(() => void vi.stubEnv('TZ', 'UTC'));
afterEach(() => void vi.unstubAllEnvs());

function read(lines, options = {}) {
  const notes = [];
  const rows = readScoreRows(lines.join('\n'), undefined, {
    now,
    note: (text) => notes.push(text),
    ...options,
  });
  const shown = rows.map(
    (row) => `${row.game} ${row.initials} ${row.score} ${new Date(row.moment).toISOString().slice(0, 16)}`,
  );
  return { rows: shown, notes: notes.join('\n') };
}

test.each([
  'Total,,12,',
  ',TOTAL:,12,',
  'flappy,Total,12,',
  'flappy Total,,12,',
  ',,12,',
  'Max,,12,',
  'Sum:,,12,',
  'Printed by the school',
])('the row "%s" is skipped and named', (row) =>
  expect(read([HEADER, ROW, '', row])).toEqual({
    rows: [READ],
    notes: expect.stringMatching(/^Skipped.*: line 4 \(".+"\)\.$/),
  }),
);

test('a million empty lines are passed over, and still counted', () => {
  const gap = '\n'.repeat(500_000) + ',,,\n'.repeat(500_000);
  expect(read([HEADER, ROW, `${gap}Total,,12,`])).toEqual({
    rows: [READ],
    notes: expect.stringContaining('line 1000003 '),
  });
});

test('a file of names and scores needs only its game', () => {
  const { rows, notes } = read(
    ['Name,Score', 'Zoë,5', 'max,4', ',3', 'Al,2', 'Alice B.,1', ',15', 'Average,3'],
    { game: 'Flappy Chip' },
  );
  expect(rows).toEqual(
    ['ZOE 5', 'MAX 4', '??? 3', 'AL? 2', 'ALI 1'].map((row) => `flappy ${row} 2026-12-25T12:00`),
  );
  expect(notes).toContain('line 7 ("15"), line 8 ("Average")');
  expect(notes).toContain('line 6 ("Alice B." is ALI)');
  expect(read(['name,score,level', 'ABC,12,Average'], { game: 'flappy' }).rows).toHaveLength(1);
  expect(read(['ABC;12', 'Alice;7', 'SUM;3'], { game: 'flappy' }).rows).toEqual(
    ['ABC 12', 'ALI 7', 'SUM 3'].map((row) => `flappy ${row} 2026-12-25T12:00`),
  );
});

test('rows with no date each count, in their order, and add nothing the second time', () => {
  const rowsAt = (at) =>
    readScoreRows('name,score\nZOE,5\nABC,5\nZOE,5', undefined, { game: 'flappy', now: at });
  const { scores } = mergeRows({}, rowsAt(now), now);
  expect(scores.flappy.map(({ initials }) => initials)).toEqual(['ZOE', 'ABC', 'ZOE']);
  expect(mergeRows(scores, rowsAt(new Date('2027-02-02')), now)).toMatchObject({ added: 0, duplicates: 3 });
});

test('a chosen game leaves out the other rows, whatever they hold', () => {
  expect(read([HEADER, 'pong,x,y,z', ROW, '2048,ABC,4,2026-11-14'], { game: 'flappy' })).toEqual({
    rows: [READ],
    notes: 'Left out what is not flappy: line 2, line 4.',
  });
});

test('any id that the box has, or is told to take, comes back from an export', () => {
  const ids = ['my-game', 'connect-4', 'größe, 2', 'total', 'constructor'];
  const entry = { initials: 'ABC', score: 1, date: now.toISOString() };
  const text = scoresToCsv(Object.fromEntries(ids.map((id) => [id, [entry]])));
  expect(readScoreRows(text, undefined, { otherIds: ids }).map(({ game }) => game)).toEqual(ids);
  expect(() => read([HEADER, 'My-Game,ABC,1,2026-11-14'])).toThrow(/"My-Game" is none of .*--any-game/);
  expect(read([HEADER, 'My-Game,ABC,1,2026-11-14'], { anyGame: true }).rows).toEqual([
    'my-game ABC 1 2026-11-14T00:00',
  ]);
  expect(() => read([HEADER, '=A1,ABC,1,2026-11-14'], { anyGame: true })).toThrow('line 2: the game');
  expect(() => read([HEADER, ROW], { game: 'flapy' })).toThrow('the game "flapy" is none of');
});

test.each([
  ['Time', ['03:25', '12:40'], ['00:00', '00:00'], 'looks like durations'],
  ['Time', ['12:40', '75:10'], ['00:00', '00:00'], 'looks like durations'],
  ['Time', ['83 s', '1:02:03'], ['00:00', '00:00'], 'looks like durations'],
  ['Time', ['09:15', '2:05 PM CET'], ['09:15', '13:05'], 'read as times of day'],
  ['Time of day', ['03:25', ''], ['03:25', '00:00'], ''],
])('a column %s of %j', (heading, cells, clocks, note) => {
  const { rows, notes } = read([`${HEADER},${heading}`, ...cells.map((cell) => `${ROW},${cell}`)]);
  expect(rows.map((row) => row.slice(-5))).toEqual(clocks);
  expect(notes).toEqual(note && expect.stringContaining(note));
});

test('a date with its own time of day takes none from the Time column', () => {
  expect(read([`${HEADER},Time`, `${ROW} 10:00,12:40`]).rows).toEqual(['flappy ABC 12 2026-11-14T10:00']);
});
