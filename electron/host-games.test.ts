import { existsSync, mkdtempSync, readdirSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { say } from '../apps/kit/say.ts';
import { writeFiles } from '../e2e/rigs/dropped.ts';
import { openHostGames } from './host-games.ts';

let home, games, notices;
beforeEach(() => void (home = mkdtempSync(join(tmpdir(), 'tiltbox-games-'))));
afterEach(async () => {
  await games.close();
  rmSync(home, { recursive: true });
});

async function open(files) {
  writeFiles(home, files);
  notices = new Map();
  games = await openHostGames({
    place: { root: home, isBox: false, stickFolder: join(home, 'stick') },
    dataDir: join(home, 'data'),
    onChange() {},
    setNotice: (id, words) => (words ? notices.set(id, say(words)) : notices.delete(id)),
    log() {},
  });
  const first = games.state().games;
  await games.rescan();
  return first;
}
const listed = () => games.state().games.map(({ origin, id, title }) => `${origin} ${id} ${title}`);

test('bad games hide no others, and each is named', async () => {
  await open({
    'data/games/a-broken.zip': 'PK',
    'data/games/comet/index.html': '<title>Mine</title>',
    'data/games/readme.txt': '',
    'boot/firmware/games/Comet/index.html': '',
    'boot/firmware/games/moon/index.html': '',
  });
  expect(listed()).toEqual(['data comet Mine', 'boot moon moon']);
  expect([...notices.values()]).toEqual([
    'The game "a-broken.zip" is left out. The zip is damaged, or was not copied whole.',
    'The game "Comet" is left out. The game "comet" has that name already.',
  ]);
  await games.answer({ type: 'removeGame', name: 'a-broken.zip' });
  await games.answer({ type: 'removeGame', name: 'comet' });
  expect([listed(), notices.size]).toEqual([['boot comet Comet', 'boot moon moon'], 0]);
});

test('a game that is added or changed is followed, even deep in its folder', async () => {
  await open({});
  writeFiles(home, { 'data/games/comet/index.html': '', 'data/games/comet/art/old.txt': '' });
  await expect.poll(listed).toEqual(['data comet comet']);
  writeFiles(home, { 'data/games/comet/art/new.txt': 'new' });
  const { base } = games.state().games[0];
  await expect.poll(async () => String((await games.read(`${base}art/new.txt`))?.bytes)).toBe('new');
});

test('the box takes 100 games, and its start waits for no more than a dozen', async () => {
  const first = await open(
    Object.fromEntries(Array.from({ length: 102 }, (_, at) => [`data/games/${100 + at}/index.html`, ''])),
  );
  expect(first.length).toBeLessThanOrEqual(12);
  expect(listed()).toHaveLength(100);
  expect([...notices.values()]).toEqual([
    'The game "200" is left out. The box takes at most 100 added games.',
  ]);
});

test("a copy from the stick takes its namesake's place, and nothing else can be copied or removed", async () => {
  await open({
    'data/scores.json': '',
    'data/games/comet/index.html': '<title>Old</title>',
    'data/games/comet/old.txt': '',
    'stick/Comet/index.html': '<title>New</title>',
    'stick/GAMES/empty/notes.txt': '',
    'stick/photos/a.jpg': '',
    'private/index.html': '',
  });
  symlinkSync(join(home, 'private'), join(home, 'data/games/link'));
  const { stickGames } = await games.answer({ type: 'listStickGames' });
  expect(stickGames).toMatchObject([
    { path: 'GAMES/empty' },
    { path: 'Comet', title: 'New', replaces: true },
  ]);
  for (const path of ['GAMES/empty', '../private'])
    expect(await games.answer({ type: 'copyStickGame', path })).toMatchObject({ durable: false });
  expect(await games.answer({ type: 'copyStickGame', path: 'Comet' })).toEqual({
    durable: true,
    stick: 'eject',
  });
  for (const name of ['..', '../scores.json', '', 'link']) await games.answer({ type: 'removeGame', name });

  expect(listed()).toEqual(['data comet New']);
  expect(readdirSync(join(home, 'data'), { recursive: true }).sort()).toEqual([
    'games',
    'games/Comet',
    'games/Comet/index.html',
    'scores.json',
  ]);
  expect(existsSync(join(home, 'private/index.html'))).toBe(true);
});
