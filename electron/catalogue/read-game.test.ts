import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, symlinkSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import iconv from 'iconv-lite';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { say } from '../../apps/kit/say.ts';
import { writeFiles } from '../../e2e/rigs/dropped.ts';
import { contentOf } from './game-content.ts';
import { readGame } from './read-game.ts';

let home;
beforeEach(() => void (home = mkdtempSync(join(tmpdir(), 'tiltbox-game-'))));
afterEach(() => rmSync(home, { recursive: true }));

const PAGE = { 'index.html': '<title>Comet</title>' };

function folder(files, name = 'game') {
  writeFiles(join(home, name), files);
  return join(home, name);
}

/** `spoil` gets the zip's bytes, and where the last entry of its list of contents starts. */
function zip(files, spoil = (bytes) => bytes, name = 'game.zip') {
  const entries = Object.entries(files).map(([path, file]) => [
    path,
    typeof file === 'string' ? strToU8(file) : file,
  ]);
  const bytes = Buffer.from(zipSync(Object.fromEntries(entries)));
  writeFileSync(join(home, name), spoil(bytes, bytes.lastIndexOf('PK\x01\x02')));
  return join(home, name);
}
const claiming = (size) => (bytes, at) => (bytes.writeUInt32LE(size, at + 24), bytes);
const many = (count) => Object.fromEntries(Array.from({ length: count }, (_, at) => [`${at}.txt`, '']));
const gameAt = async (path) => (await readGame(path)).game;
const served = async (game, path) => (await contentOf(game, '/games/x/', path))?.bytes.toString();

describe('refuses', () => {
  const after = (path, change) => (change(path), path);
  test.each([
    ['../outside.txt points outside its folder.', () => zip({ ...PAGE, '../outside.txt': '' })],
    ['a/../../b points outside its folder.', () => zip({ ...PAGE, 'a\\..\\..\\b': '' })],
    ['/top points outside its folder.', () => zip({ ...PAGE, '/top': '' })],
    ['C:/top points outside its folder.', () => zip({ ...PAGE, 'C:\\top': '' })],
    ['peek is a link.', () => zip({ ...PAGE, peek: [strToU8('..'), { os: 3, attrs: 0o120777 << 16 }] })],
    ['peek is a link.', () => after(folder(PAGE), (path) => symlinkSync('..', join(path, 'peek')))],
    ['It is a link.', () => after(join(home, 'other'), (path) => symlinkSync(folder(PAGE), path))],
    [
      'pipe is not an ordinary file.',
      () => after(folder(PAGE), (path) => execFileSync('mkfifo', [join(path, 'pipe')])),
    ],
    ['larger than 64 MiB', () => zip({ ...PAGE, bomb: 'x' }, claiming(4e9))],
    ['larger than 64 MiB', () => after(zip(PAGE), (path) => truncateSync(path, 2 ** 32))],
    [
      'larger than 64 MiB',
      () => after(folder({ ...PAGE, big: '' }), (path) => truncateSync(join(path, 'big'), 2 ** 26)),
    ],
    ['more than 2000 files', () => zip({ ...PAGE, ...many(2000) })],
    ['more than 2000 files', () => folder({ ...PAGE, ...many(2000) })],
    ['more than 16 deep', () => folder({ ...PAGE, [`${'a/'.repeat(16)}b`]: '' })],
    ['The zip is damaged', () => zip(PAGE, (bytes) => bytes.subarray(0, 60))],
    ['The zip is damaged', () => zip({ 'index.html': 'x'.repeat(1e6) }, claiming(10))],
    ['The zip has a password.', () => zip(PAGE, (bytes, at) => bytes.fill(1, at + 8, at + 9))],
    ['It has no index.html.', () => folder({ 'game.js': '' })],
    ['It holds several games.', () => zip({ 'a/index.html': '', 'b/index.html': '' })],
    ['It must be a folder or a zip', () => zip(PAGE, undefined, 'project.sb3')],
    ['with a letter or a digit', () => folder(PAGE, '!!!')],
  ])('%#: %s', async (reason, make) => {
    expect(say((await readGame(make())).reason).replace('2,000', '2000')).toContain(reason);
  });

  test('a zip with any byte spoiled, or reads it, but never throws', async () => {
    const spoiled = fc.asyncProperty(fc.nat(), fc.nat(255), async (at, value) => {
      const path = zip(
        { ...PAGE, 'a.js': 'a'.repeat(99) },
        (bytes) => ((bytes[at % bytes.length] = value), bytes),
      );
      const { game, reason } = await readGame(path);
      expect(game?.id ?? say(reason)).toMatch(/^game$|\.$/);
    });
    await fc.assert(spoiled, { seed: 1, numRuns: 150 });
  });

  test('to read a file that has become a link since it was listed', async () => {
    const game = await gameAt(folder({ ...PAGE, 'art/a.txt': 'own' }));
    rmSync(join(home, 'game/art'), { recursive: true });
    symlinkSync(folder({ 'a.txt': 'private' }, 'elsewhere'), join(home, 'game/art'));
    await expect(served(game, 'art/a.txt')).rejects.toThrow('is a link');
  });
});

test('finds the game in a zip as a Mac makes it, and serves none of the clutter', async () => {
  const files = {
    'Comet/dist/Index.HTML': PAGE['index.html'],
    'Comet/dist/Art/Ship.png': 'ship',
    'Comet/dist/.git/config': '',
  };
  const game = await gameAt(zip({ ...files, '__MACOSX/._Comet': '' }, undefined, 'My Comet.ZIP'));
  expect([game.id, game.details.title, game.files.length]).toEqual(['my comet', 'Comet', 2]);
  expect(await served(game, 'art/ship.PNG')).toBe('ship');
});

test.each([
  ['2048', '2048-web'],
  ['Flappy', 'flappy-web'],
  ['constructor', 'constructor-web'],
  ['Zoe\u0308', 'zoë'],
])('a folder named %s has the id %s', async (name, id) => {
  expect((await gameAt(folder(PAGE, name))).id).toBe(id);
});

test.each([
  ['<title>\n Tom &amp; <b>Ann</b> </title>', 'Tom & <b>Ann</b>'],
  ['<!-- <title>Old</title> --><svg><title>Icon</title></svg><title>New</title>', 'New'],
  ['<title>Document</title>', 'game'],
  [iconv.encode('<meta charset="shift_jis"><title>すいせい</title>', 'shift_jis'), 'すいせい'],
  [iconv.encode('<title>Zoë</title>', 'utf-16'), 'Zoë'],
])('takes the title from page %#', async (page, title) => {
  expect((await gameAt(folder({ 'index.html': page }))).details.title).toBe(title);
});

describe('tiltbox.toml', () => {
  const CLEAN =
    'title = "Zoë\'s comet"\nscore = "best"\nsize = "800x600"\n\n[keys]\na = "z"\nup = ["w", "ArrowUp"]\n';
  const readWith = (text, name = 'tiltbox.toml') => gameAt(folder({ ...PAGE, [name]: text }));
  const codes = (keys) => keys.map(({ code }) => code);

  test.each([
    ['clean', CLEAN],
    ['with a mark and CRLF', `\ufeff${CLEAN.replaceAll('\n', '\r\n')}`],
    ['in UTF-16', iconv.encode(CLEAN, 'utf-16')],
    ['in Windows-1252', iconv.encode(CLEAN, 'windows-1252')],
    ['with curly quotes', CLEAN.replace(/"(.*?)"/g, '“$1”')],
    ['typed loosely', 'Title = “Zoë\'s comet"\nscore = best\nsize = 800 x 600\n[Keys]\nA = Z\nup = w, up'],
    ['named by Notepad', CLEAN, 'Tiltbox.toml.txt'],
  ])('%s', async (_, text, name) => {
    const { details, warning } = await readWith(text, name);
    expect(warning).toBeUndefined();
    expect(details).toMatchObject({
      title: "Zoë's comet",
      storedScore: 'best',
      size: { width: 800, height: 600 },
    });
    const { a, up, b } = details.keys[2];
    expect([a, up, b].map(codes)).toEqual([['KeyZ'], ['KeyW', 'ArrowUp'], ['Enter']]);
  });

  test.each([
    ['titel = "x"', 'line 1: unknown key "titel". Did you mean "title"?'],
    ['volume = 3', 'line 1: unknown key "volume". The keys are title, '],
    ['[keys]\na = "spcae"', 'line 2: a must be the name of a key'],
    ['cover = "../other/cover.png"', "is not among the game's files"],
    ['#'.repeat(20_000), 'larger than 16 KiB'],
  ])('fault %# is named, and the game plays without the file', async (text, cause) => {
    const { details, warning } = await readWith(text);
    expect([details.title, say(warning)]).toEqual(['Comet', expect.stringContaining(cause)]);
  });

  test("a PICO-8 export gets PICO-8's buttons, unless the file says otherwise", async () => {
    const page = '<title>PICO-8 Cartridge</title><script>var pico8_buttons = [];</script>';
    const { details } = await gameAt(folder({ 'index.html': page, 'tiltbox.toml': '[keys]\nb = "c"' }));
    expect([details.title, codes(details.keys[1].a), codes(details.keys[1].b)]).toEqual([
      'game',
      ['KeyZ'],
      ['KeyC'],
    ]);
  });
});

test("a page is served with the box's script first, and its own files in place of the internet's", async () => {
  const page = [
    '<!doctype html><link rel="stylesheet" href="/look.css">',
    '<script src="https://cdn.invalid/2/engine.min.js?v=2" integrity="sha256-a"></script>',
    '<script src="../engine.js"></script>',
    '<!-- <script src="//cdn.invalid/unused.js"></script> --><script async src="//ads.invalid/count.js"></script>',
    '<script src=//cdn.invalid/sound.js></script>',
  ];
  const game = await gameAt(folder({ 'index.html': page.join('\n'), 'look.css': '', 'lib/Engine.js': '' }));
  expect((await served(game, '')).split('\n')).toEqual([
    '<!doctype html><script src="/games/x/.tiltbox.js" crossorigin></script><link rel="stylesheet" href="/games/x/look.css">',
    '<script src="/games/x/lib/Engine.js"></script>',
    '<script src="/games/x/lib/Engine.js"></script>',
    ...page.slice(3),
  ]);
  expect(game.details.missingScript).toBe('sound.js');
});
