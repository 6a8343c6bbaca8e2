import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { scoresToCsv } from '../../storage/score-csv.ts';
import { mergeRows } from './merge.ts';
import { readScoreRows } from './rows.ts';

const HEADER = 'game,initials,score,date';
const now = new Date('2026-12-25T12:00:00Z');

// Five hours behind UTC in winter, so that local time and UTC cannot be mistaken for each other.
beforeEach(() => void vi.stubEnv('TZ', 'America/New_York'));
afterEach(() => void vi.unstubAllEnvs());

function read(text, order) {
  return readScoreRows(text, order).map(
    ({ game, initials, score, moment }) => `${game} ${initials} ${score} ${new Date(moment).toISOString()}`,
  );
}
const csv = (...rows) => [HEADER, ...rows].join('\n');
const cell = (column, text, order) => {
  const row = { game: 'flappy', initials: 'ABC', score: '1', date: '2026-01-01', [column]: text };
  return read(
    csv(
      Object.values(row)
        .map((value) => `"${value.replaceAll('"', '""')}"`)
        .join(),
    ),
    order,
  )[0].split(' ');
};

test.each([
  ['clean', `${HEADER}\n2048,ABC,1234,2026-12-25\n`],
  ['semicolons', 'sep=;\ngame;initials;score;date\n2048;ABC;1.234;25.12.2026'],
  ['tabs and empty cells', '\tgame\tinitials\tscore\tdate\t\n\t\t\n\t2048\tABC\t1234\t2026-12-25\t\n'],
  ['a title and gaps', `Fair "26, top score,,,\n\n${HEADER}\n,,,\n 2048 , "abc" ,1234,2026-12-25\n\n`],
  ['other headings', 'Rank,DATE,High Score, Player ,"Game"\n1,2026-12-25,"1,234",ABC,"2,048.00"'],
  ['no header', '2048,ABC,1234,2026-12-25'],
  ['the header sorted to the end', `2048,ABC,1234,2026-12-25\n${HEADER}`],
  ['the header repeated, and a remark', `${HEADER}\n# day two\n${HEADER}\n2048,ABC,1234,2026-12-25`],
  ['the time in its own column', `${HEADER},time\n2048,ABC,1234,2026-12-25,05:00Z`],
])('reads a file with %s', (_, text) =>
  expect(read(text)).toEqual(['2048 ABC 1234 2026-12-25T05:00:00.000Z']),
);

test.each([
  ['2026-12-25T19:30:00.000Z'],
  ['2026-12-25 20:30:00+01:00'],
  ['2026-12-25 14:30 -0500'],
  ['2026-12-25 19:30:00 UTC'],
  ['2026/12/25 14:30'],
  ['25/12/2026 14:30'],
  ['12/25/26, 2:30\u202fPM'],
  ['25.12.26 14:30:00'],
  ['25-Dec-26 14:30'],
  ['25. Dezember 2026 14:30'],
  ['Friday, December 25th, 2026 at 2:30 p.m.'],
  ['Fri Dec 25 2026 14:30:00 GMT-0500 (Eastern Standard Time)'],
  ['Fri Dec 25 19:30:00 UTC 2026'],
  ['Freitag, 25. Dezember 2026 um 14:30 Uhr'],
  ['vendredi 25 décembre 2026 14:30'],
  ['sexta-feira, 25 de dezembro de 2026 14:30'],
  ['Fr., 25.12.2026 14:30'],
  ['12/25/2026 8:30 PM CET'],
  ['Fri Dec 25 11:30:00 PST 2026'],
  ['2026年12月25日 14:30'],
  ['46381.6041666667'],
  ['1798227000'],
  ['26-12-25 14:30', 'ymd'],
])('reads the date %s', (text, order) =>
  expect(cell('date', text, order)[3]).toBe('2026-12-25T19:30:00.000Z'),
);

test('settles day and month by the rest of the file or by the option, and never by guessing', () => {
  const doubtful = 'flappy,ABC,1,03/04/2026';
  expect(() => read(csv(doubtful))).toThrow(
    'line 2: the date "03/04/2026" is ambiguous; add --date-order dmy for 2026-04-03, or --date-order mdy for 2026-03-04',
  );
  expect(read(csv(doubtful), 'mdy')[0]).toContain('2026-03-04');
  expect(read(csv(doubtful, 'flappy,ABC,2,25/12/2026'))[0]).toContain('2026-04-03');
  expect(() => read(csv(doubtful, 'flappy,ABC,2,25/12/2026', 'flappy,ABC,3,12/25/2026'))).toThrow(
    'ambiguous',
  );
  expect(read(csv('flappy,ABC,1,04/04/2026'))[0]).toContain('2026-04-04');
});

test.each([
  ['game', 'Connect 4', 0, 'connect4'],
  ['game', 'FLAPPY CHIP', 0, 'flappy'],
  ['initials', '7', 1, '007'],
  ['initials', '42.0', 1, '042'],
  ['initials', '1.00E+05', 1, '1E5'],
  ['initials', '="007"', 1, '007'],
  ['initials', "'007", 1, '007'],
  ['initials', '', 1, '???'],
  ['initials', '???', 1, '???'],
  ['score', '1,234,567', 2, '1234567'],
  ['score', '1.234.567,00', 2, '1234567'],
  ['score', '1\u00a0234', 2, '1234'],
  ['score', "1'234", 2, '1234'],
  ['score', '1,23,456', 2, '123456'],
  ['score', '6,000', 2, '6000'],
  ['score', '1234.000', 2, '1234'],
  ['score', '1.2E+01', 2, '12'],
])('reads the %s %s', (column, text, at, value) => expect(cell(column, text)[at]).toBe(value));

test.each([
  ...['pong', '', '#REF!'].map((text) => ['game', text]),
  ...['=A1', 'ABCD', 'AL', 'ÅSA'].map((text) => ['initials', text]),
  ...['12.5', '1,23', '1.000', '1.234', '-5', '1.23E+05', '', '9'.repeat(20)].map((text) => ['score', text]),
  ...['2026-02-30', '2026-12-25 25:00', '13/13/2026', '25 Dec', '2026-12-25 10:00 CST'].map((text) => [
    'date',
    text,
  ]),
])('refuses the %s "%s"', (column, text) => {
  expect(() => cell(column, text)).toThrow(`line 2: the ${column} "${text}"`);
});

test.each([
  ['game,initials,date,score\n\nflappy,ABC,2026-12-25,1,234', 'line 3: it has more cells'],
  [csv('flappy,ABC,1,2026-12-25', 'flappy,"ABC,2,2026-12-25'), 'line 3: a quote is never closed'],
  [csv('x'.repeat(70_000)), 'line 2: the row is longer'],
  ['game,score,date\nflappy,1,2026-12-25', 'line 1: the header has no column named initials'],
  [`${HEADER},score`, 'two columns named score'],
  [csv(...Array(12).fill('pong,ABC,1,2026-12-25')), /line 11: .*\n {2}and 2 more$/],
  ['PK\x03\x04\0\0', 'save it as CSV'],
  ['', 'found no header'],
  ['name,score\nABC,1', 'line 1: the header has no column named game; name the game with --game'],
  [
    `Fair\n\n\n${csv('', ',,,', 'flappy,ABC,1,2026-12-25,"\n"', '', 'flappy,ABC,x,2026-12-25')}`,
    /^line 10: the score/,
  ],
  [csv('', ','.repeat(8_000_000)), 'line 3: the row is longer'],
  [csv('x\n'.repeat(400_000)), 'more than 400000 rows'],
  [csv(`"\n"${','.repeat(60_000)}`.repeat(70)), 'more than 4000000 cells'],
])('names what is wrong with a table (%#)', (text, message) => expect(() => read(text)).toThrow(message));

const entry = (initials, score, date) => ({ id: date.replace(/\W/g, ''), initials, score, date });
const merge = (scores, ...rows) => mergeRows(scores, readScoreRows(csv(...rows)), now);

test.each([
  '2026-12-25T19:30:42.123Z',
  '2026-12-25 14:30:42',
  '12/25/2026 14:30',
  '12/25/2026 14:31',
  '2026-12-25 19:30',
  '2026-12-25',
])('%s is the same run, whichever came first', (date) => {
  const exact = '2026-12-25T19:30:42.123Z';
  const stored = { flappy: [entry('007', 5, exact)] };
  expect(merge(stored, `flappy,7,5,${date}`)).toMatchObject({ scores: stored, added: 0, duplicates: 1 });
  expect(merge(merge({}, `flappy,7,5,${date}`).scores, `flappy,007,5,${exact}`).added).toBe(0);
});

test('like runs at other times are kept, and the earlier of a tie goes ahead', () => {
  const stored = { flappy: [entry('ABC', 5, '2026-12-25T19:30:00.000Z')] };
  const times = ['19:30:00', '19:30:20', '19:30:20', '19:10:00'];
  const merged = merge(stored, ...times.map((time) => `flappy,ABC,5,2026-12-25T${time}Z`));
  expect(merged).toMatchObject({ added: 2, duplicates: 2 });
  expect(merged.scores.flappy.map(({ date }) => date.slice(11, 19))).toEqual([
    '19:10:00',
    '19:30:00',
    '19:30:20',
  ]);
});

test('what does not fit on a full board is accounted for', () => {
  const full = Array.from({ length: 20_000 }, (_, at) =>
    entry('OLD', 30_000 - at, '2025-01-01T12:00:01.000Z'),
  );
  const merged = merge(
    { flappy: full },
    'flappy,ABC,40000,2025-01-01T12:00:00Z\nflappy,ABC,5,2025-01-01T12:00:00Z',
  );
  expect(merged).toMatchObject({
    added: 1,
    duplicates: 0,
    tooLow: [3],
    pushedOff: { flappy: [{ score: 10_001 }] },
  });
});

const anyBoard = fc.uniqueArray(
  fc.record({
    initials: fc.stringMatching(/^[A-Z0-9?]{3}$/),
    score: fc.maxSafeNat(),
    date: fc.date({ min: new Date(0), max: now, noInvalidDate: true }).map((date) => date.toISOString()),
  }),
  { selector: ({ score }) => score, minLength: 1, maxLength: 8 },
);

test('an export reads back whole, adds nothing twice, and holds no formula', () => {
  const property = fc.property(anyBoard, (board) => {
    const text = scoresToCsv({ 2048: board.sort((a, b) => b.score - a.score) });
    expect(text).not.toMatch(/(^|,)"?[=+@\t\r-]/m);
    const { scores } = mergeRows({}, readScoreRows(text), now);
    expect(scoresToCsv(scores)).toBe(text);
    expect(mergeRows(scores, readScoreRows(text), now).scores).toBe(scores);
  });
  fc.assert(property, { seed: 4, numRuns: 200 });
});

test('a mangled file is refused with a cause, or yields only storable scores', () => {
  const clean = csv(
    '2048,ABC,"1,234",25/12/2026 14:30',
    'jumper,007,5,46381.5',
    'flappy,ZOE,12,3 March 2026',
  );
  const noise = fc.oneof(fc.constantFrom(...'",;\t\n-/:.09E+#'), fc.string({ unit: 'binary', maxLength: 4 }));
  const cuts = fc.array(fc.tuple(fc.nat(clean.length), fc.nat(3), noise), { minLength: 1, maxLength: 4 });
  const property = fc.property(cuts, (edits) => {
    const text = edits.reduce(
      (whole, [at, cut, put]) => whole.slice(0, at) + put + whole.slice(at + cut),
      clean,
    );
    let rows;
    try {
      rows = read(text);
    } catch (error) {
      return void expect(error.message).toMatch(/^(line \d+: (the|it|a) |found no header|it is not text)/);
    }
    for (const row of rows) expect(row).toMatch(/^[a-z0-9]+ [A-Z0-9?]{3} \d+ [12]\d{3}-/);
  });
  fc.assert(property, { seed: 8, numRuns: 2000 });
});
