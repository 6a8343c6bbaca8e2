import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sampleFair, sampleTournament } from '../../../e2e/rigs/sample-results.ts';
import { rowsOf } from '../../../e2e/rigs/stick.ts';
import { mergeRows } from '../../cli/scores/merge.ts';
import { readScoreRows } from '../../cli/scores/rows.ts';
import { loadTranslator } from '../../system/translator.ts';
import { decodeText } from '../../system/text-file.ts';
import { asText } from './csv.ts';
import { plainFileName, resultFiles } from './files.ts';

const everyday = { boards: {}, tournaments: [] };

async function filesOf(all, language = 'en') {
  const files = await resultFiles(all, await loadTranslator(language));
  return Object.fromEntries(Object.entries(files).map(([name, bytes]) => [name, bytes.toString()]));
}
const awardsIn = (page) => [...page.matchAll(/class="award">(.*?)</g)].map(([, title]) => title);

test('each event has its own files, even with the same name or none that FAT takes', async () => {
  const bare = (name) => ({ ...sampleFair(name), tournaments: [] });
  expect(
    Object.keys(await filesOf([bare('春まつり'), bare('Fête: a/b?'), sampleFair('Fête: a/b?'), everyday])),
  ).toEqual([
    ...['event-3.csv', 'event-3.html', 'event-2-Fete-a-b.csv', 'event-2-Fete-a-b.html'],
    ...['event-1-Fete-a-b.csv', 'event-1-Fete-a-b.html'],
    ...[1, 2].flatMap((n) =>
      ['standings', 'matches'].map((kind) => `event-1-Fete-a-b-tournament-${n}-${kind}.csv`),
    ),
    ...['everyday.csv', 'everyday.html'],
  ]);
  const isSafe = (name) => /^[A-Za-z0-9-]{0,32}$/.test(plainFileName(name));
  fc.assert(fc.property(fc.string({ unit: 'binary' }), isSafe), { seed: 1 });
});

test("a spreadsheet has a mark, the locale's separator, local dates, and names that stay text", async () => {
  expect((await filesOf([sampleFair('=1+1')], 'de'))['event-1-1-1.csv'].split('\r\n').slice(0, 3)).toEqual([
    '\uFEFFgame;Platz;Nummer;initials;Bild;score;Preis;date;Event',
    'flappy;1;1;"=""007""";;72;Gold;2026-03-04 14:30:05;"=""=1+1"""',
    'flappy;2;2;"=""002""";Frosch;71;Gold;2026-03-04 14:30:05;"=""=1+1"""',
  ]);
  expect(['ZOE', 'MAR', 'True', '-1', 'a\nb', 'a;=b', '"'].map(asText)).toEqual([
    'ZOE',
    '="MAR"',
    '="True"',
    '="-1"',
    'a b',
    '="a;"&"=b"',
    '=""""',
  ]);
});

test.each(['en', 'es', 'fr', 'de', 'ja'])(
  'scores import reads the %s spreadsheet back, and adds nothing twice',
  async (tag) => {
    const fair = sampleFair('a;b,"c"');
    const csv = (await filesOf([fair], tag))['event-1-a-b-c.csv'];
    const rows = readScoreRows(decodeText(Buffer.from(csv)));
    const plain = ({ initials, score }) => `${initials} ${score}`;
    expect(rows.map(plain)).toEqual([...fair.boards.flappy, ...fair.boards[2048]].map(plain));
    expect(mergeRows(fair.boards, rows, new Date())).toMatchObject({ added: 0, duplicates: 62 });
  },
);

test('blocked initials reach neither file, and do not stop an import', async () => {
  const boards = { flappy: [{ id: 'a', initials: '***', score: 3, date: '2026-03-04T10:00:00.000Z' }] };
  const files = await filesOf([{ ...everyday, boards }]);
  expect(readScoreRows(decodeText(Buffer.from(files['everyday.csv'])))).toMatchObject([{ initials: '???' }]);
  expect(files['everyday.html']).toContain('<div class="who"></div>');
});

test('a knockout lists every entrant and every match, and one that is undecided earns no certificate', async () => {
  const whole = await filesOf([{ ...everyday, tournaments: [sampleTournament('knockout', 13)] }]);
  const matches = rowsOf(whole['everyday-tournament-1-matches.csv']);
  const standings = rowsOf(whole['everyday-tournament-1-standings.csv']);
  expect(matches.map(({ Note }) => Note).sort()).toEqual([...Array(12).fill(''), 'bye', 'bye', 'bye']);
  expect(standings.map(({ Place }) => Number(Place))).toEqual([1, 2, 3, 3, 5, 5, 5, 5, 9, 9, 9, 9, 9]);
  expect(standings[0].Player).toBe(matches.at(-1).Winner);
  expect(awardsIn(whole['everyday.html'])).toEqual([
    'Tournament winner',
    '2nd place',
    '3rd place',
    '3rd place',
  ]);

  const begun = await filesOf([{ ...everyday, tournaments: [sampleTournament('knockout', 4, 1)] }]);
  const notes = rowsOf(begun['everyday-tournament-1-standings.csv']).map(({ Note }) => Note);
  expect(notes).toEqual(['still in', 'still in', 'still in', '']);
  expect(awardsIn(begun['everyday.html'])).toEqual([]);
});

test('the page has one certificate for each place and each other prize, and a name is only text', async () => {
  const page = (await filesOf([{ ...sampleFair('<b>"x"</title>'), tournaments: [] }]))[
    'event-1-b-x-title.html'
  ];
  expect(awardsIn(page)).toEqual([
    ...['1st place', '2nd place', '3rd place', '1st place', '2nd place'],
    ...['Silver prize', 'Silver prize', 'Bronze prize', 'Bronze prize', 'Bronze prize'],
  ]);
  expect(page).toContain('<h1>&#60;b&#62;&#34;x&#34;&#60;/title&#62;</h1>');
  expect(page).not.toContain('"x"');
});

test("a dropped-in game's page has its title, as text, and a removed one's has its id", async () => {
  const { flappy } = sampleFair('Fair').boards;
  const results = { boards: { comet: flappy, gone: flappy }, tournaments: [] };
  const files = await resultFiles(
    [results],
    await loadTranslator('en'),
    new Date(),
    new Map([['comet', '<Comet>']]),
  );
  const titles = [...String(files['everyday.html']).matchAll(/class="game">(.*?)</g)].map(
    ([, title]) => title,
  );
  expect([...new Set(titles)]).toEqual([expect.stringMatching(/^&\S+;Comet&/), 'gone']);
  expect(rowsOf(String(files['everyday.csv']))[0].game).toBe('comet');
});
