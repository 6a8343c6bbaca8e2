// From the files in a data folder, through the host, to the levels that the page offers.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { watchAssets } from '../../electron/catalogue/assets.ts';
import { say } from '../kit/say.ts';
import { MARBLE } from './listing.ts';
import { loadOwnLevels } from './view/own-levels.ts';

async function offered(files) {
  const dataDir = mkdtempSync(join(tmpdir(), 'tiltbox-levels-'));
  mkdirSync(join(dataDir, 'levels'));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(dataDir, 'levels', name), content);
  const notices = [];
  const warn = (_id, text) => text && notices.push(say(text));
  const host = await watchAssets({
    dataDir,
    folders: [MARBLE.assets],
    moved: {},
    onChange() {},
    setNotice: warn,
    log() {},
  });
  vi.stubGlobal('fetch', async (url) => new Response(await host.read(url.split('?')[0])));
  onTestFinished(async () => {
    vi.unstubAllGlobals();
    await host.close();
    rmSync(dataDir, { recursive: true });
  });
  const levels = await loadOwnLevels({ assets: host.state().assets.levels, warn });
  return { names: levels.filter(({ text }) => text).map(({ name }) => name), notices };
}

test('levels are offered in the order of their files, by their own name or else the file’s', async () => {
  const found = await offered({
    'level 10.txt': 'S.G',
    'level 2.TXT.txt': 's.g\r\n',
    'my #1 50%': 'S.G',
    'windows.txt': Buffer.from('\uFEFFname: Zoë\r\nS.G', 'utf16le'),
    '.DS_Store': '\0',
  });
  expect(found).toEqual({ names: ['level 2', 'level 10', 'my #1 50%', 'Zoë'], notices: [] });
});

test('a bad file is named with its line, and the rest still load', async () => {
  const { names, notices } = await offered({
    'a.txt': 'name: Oops\n\nS.G\n.0.',
    'b.txt': 'S.G',
    'c.txt': '.'.repeat(2 ** 20 + 1),
    'd.png': Buffer.from('89504e470d0a1a0a0000000d', 'hex'),
  });
  expect(names).toEqual(['b']);
  expect(notices).toEqual([
    expect.stringMatching(/c\.txt.* 1 MiB/),
    expect.stringMatching(/a\.txt.*Line 4: "0" is not a character/),
    expect.stringMatching(/d\.png.*Line 1/),
  ]);
});
