// A dropped-in game is a stranger's code. These games misbehave, towards nothing but the test's own box and listeners.
import { dropGame, gameFrame, quitGame } from './rigs/dropped.ts';
import { listenForTries } from './rigs/network-tries.ts';
import { layOutPi } from './rigs/pi-files.ts';
import { GAME_IDS } from './rigs/scenes.ts';
import { makeStick } from './rigs/stick.ts';
import { expect, test } from './rigs/test.ts';

const SMALL = {
  size: { width: 320, height: 240 },
  settings: { muted: true, reducedMotion: true, hiddenGames: GAME_IDS },
};
const PAGE = '<!doctype html><title>Rascal</title><body>';
const toast = ({ page }) => page.getByRole('alert');

async function open(kiosk, id = 'rascal') {
  await kiosk.play(id);
  return gameFrame(kiosk);
}

test('a game reaches no network, host, window or other game, and scores only on its own board', async ({
  boot,
  chromium,
}) => {
  const [tries, control] = [await listenForTries(), await listenForTries()];
  const kiosk = await boot({
    ...SMALL,
    prepareData(dataDir) {
      dropGame(dataDir, 'neighbour', {
        'index.html':
          '<script>localStorage.secret = sessionStorage.secret = document.cookie = "mine"</script>',
        'secret.txt': 'mine',
      });
      dropGame(dataDir, 'rascal', {
        'index.html': PAGE,
        'own.txt': 'own',
        '.env': 'hidden',
        'picture.svg': `<svg xmlns="http://www.w3.org/2000/svg"/>`,
      });
    },
  });
  const { page } = kiosk;
  const intrusions = [];
  for (const event of ['dialog', 'popup', 'download', 'filechooser'])
    page.on(event, () => intrusions.push(event));
  const neighbour = (await open(kiosk, 'neighbour')).url();
  await kiosk.waitUntilStored('mine');
  await quitGame(kiosk);

  const frame = await open(kiosk);
  await frame.evaluate(tries.script);

  // It is given the addresses that it could never guess, and they still get it nothing.
  const home = page.url();
  const seen = await frame.evaluate(
    async ([neighbour, home]) => {
      const outcome = async (work) => {
        try {
          return await work();
        } catch {
          return 'refused';
        }
      };
      const text = (address) => outcome(async () => (await fetch(address)).text());
      const link = home.replace('http', 'ws').replace('/?', '/link?');
      return {
        own: await text('own.txt'),
        hidden: await text('.env'),
        climbing: await text('..%2fneighbour%2fsecret.txt'),
        neighbour: await text(`${neighbour}secret.txt`),
        kiosk: await text(home),
        link: await outcome(
          () => new Promise((onopen, onerror) => Object.assign(new WebSocket(link), { onopen, onerror })),
        ),
        parent: await outcome(() => parent.document.title),
        top: await outcome(() => (top.location = 'about:blank')),
        token: JSON.stringify([
          document.referrer,
          name,
          location.href,
          [...location.ancestorOrigins],
        ]).includes('token'),
        stored: [localStorage.length, sessionStorage.length, document.cookie],
        files: await outcome(() => navigator.storage.getDirectory()),
        api: Object.keys(tiltbox),
        window: await outcome(() => open('about:blank')),
        dialogs: [alert('a'), confirm('b'), prompt('c'), print()],
      };
    },
    [neighbour, home],
  );
  expect(seen).toEqual({
    own: 'own',
    hidden: 'There is no such file.\n',
    climbing: 'There is no such file.\n',
    neighbour: 'refused',
    kiosk: 'refused',
    link: 'refused',
    parent: 'refused',
    top: 'refused',
    token: false,
    stored: [0, 0, ''],
    files: 'refused',
    api: ['tilt', 'score', 'gameOver'],
    window: null,
    dialogs: [undefined, false, null, undefined],
  });

  await frame.evaluate(() => {
    Object.assign(document.createElement('a'), { href: 'own.txt', download: 'own.txt' }).click();
    Object.assign(document.createElement('input'), { type: 'file' }).click();
    history.back();
    const forged = {
      type: 'score',
      game: 'flappy',
      gameId: 'flappy',
      runId: 'forged',
      initials: 'BAD',
      score: 99,
    };
    for (const message of [forged, { type: 'resetScores' }, { type: 'reopen', address: '/' }, null])
      parent.postMessage(message, '*');
    tiltbox.gameOver(1e300, 'flappy');
  });
  await kiosk.waitForGameOver();
  const boards = Object.entries(JSON.parse(await kiosk.cli('scores', 'list', '--json')));
  expect(boards.filter(([, entries]) => entries.length > 0)).toMatchObject([
    ['rascal', [{ score: 999_999_999 }]],
  ]);
  expect([page.url(), intrusions]).toEqual([home, []]);
  await kiosk.signScore();
  await kiosk.press('b');
  await kiosk.waitForScreen('menu');

  const away = await tries.listen('navigation');
  for (const address of [away, `${neighbour}index.html`]) {
    await (await open(kiosk)).evaluate((to) => void setTimeout(() => (location.href = to)), address);
    await kiosk.waitForScreen('menu');
    await expect(toast(kiosk)).toHaveText('Sorry! Rascal tried to open another page and was closed.');
  }

  await (await open(kiosk)).evaluate(`void setTimeout(() => ${tries.webRtcScript})`);
  // The same tries from an ordinary page all get through. They start later, so the game's have had their time.
  const ordinary = await chromium.newPage();
  await ordinary.goto(await tries.listen('home'));
  await ordinary.evaluate(control.script + control.webRtcScript);
  await expect.poll(() => [...control.heard].sort()).toEqual(control.names);
  await ordinary.context().close();
  expect([...tries.heard]).toEqual(['home']);
  tries.close();
  control.close();
  // The game's own failures are heard as the page's.
  kiosk.errors.length = 0;
});

// Playwright gives up a page whose frame has crashed, so crashes are in shells-games.test.ts.
test('a game that hangs, floods or eats memory is closed, and Start always gets out', async ({ boot }) => {
  const stick = makeStick();
  const pi = layOutPi(stick.folder);
  const setFreeMemory = (mebibytes) => pi.write('proc/meminfo', `MemAvailable: ${mebibytes * 1024} kB\n`);
  setFreeMemory(2000);
  const kiosk = await boot({
    ...SMALL,
    env: { TILTBOX_SYSTEM_ROOT: pi.root },
    prepareData: (dataDir) => dropGame(dataDir, 'rascal', PAGE),
  });
  const { page } = kiosk;
  async function expectClosed(why) {
    await kiosk.waitForScreen('menu');
    await expect(toast(kiosk)).toHaveText(`Sorry! Rascal ${why} and was closed.`);
    await expect(page.locator('iframe')).toHaveCount(0);
  }
  const misbehave = async (script) => (await open(kiosk)).evaluate(`void setTimeout(() => { ${script} })`);

  // It has been clicked, so the keyboard was its own for a moment.
  const clicked = await open(kiosk);
  await page.mouse.click(160, 100);
  await expect.poll(() => page.evaluate(() => document.activeElement.localName)).toBe('body');
  await clicked.evaluate('void setTimeout(() => { for (;;); })');
  await page.keyboard.press('p');
  await kiosk.waitForScreen('paused');
  await kiosk.press('start', 'start');
  await kiosk.pick('Quit');
  await kiosk.waitForScreen('menu');

  // This starts at once, and must not be caught in the last game's hang.
  await misbehave('tiltbox.score(12); setTimeout(() => { for (;;); })');
  await expectClosed('stopped answering');
  await expect.poll(() => kiosk.scores('rascal')).toMatchObject([{ score: 12 }]);

  await misbehave('setInterval(() => { for (let n = 0; n < 500; n++) parent.postMessage(n, "*") })');
  await expectClosed('kept the box too busy');

  await misbehave('window.hoard = Array.from({ length: 6 }, () => new ArrayBuffer(100 * 1024 * 1024))');
  await expectClosed('used too much memory');

  // A game can hide what it uses, but not from the system.
  await open(kiosk);
  await expect
    .poll(
      async () => {
        // The box must first have seen how much was free.
        setFreeMemory(Math.floor(Date.now() / 1000) % 2 === 0 ? 2000 : 50);
        return kiosk.screen();
      },
      { intervals: [100] },
    )
    .toBe('menu');
  await expectClosed('used too much memory');
  stick.remove();
});
