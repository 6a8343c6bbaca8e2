import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { dropGame, gameFrame, quitGame, writeFiles } from './rigs/dropped.ts';
import { pressFor } from './rigs/fair.ts';
import { GAME_IDS } from './rigs/scenes.ts';
import { expect, test } from './rigs/test.ts';

const SETTINGS = { hiddenGames: GAME_IDS, reducedMotion: true, musicVolume: 0, volume: 5 };
const SIZE = { width: 480, height: 320 };

/** Larger than the screen, and with a layer that its frame cuts down, as a scrolling backdrop has. */
const PLAIN = `<!doctype html><title>Plain &amp; simple, but with a long name</title>
<div id="field" style="position: relative; overflow: hidden; width: 900px; height: 600px; margin: 40px auto">
  <canvas width="1500" height="1200" style="position: absolute; left: -200px; top: -200px"></canvas>
</div>
<a href="https://author.invalid/" style="position: absolute; left: 0; top: 900px">More games</a>
<script src="https://library.invalid/1.2/engine.min.js" integrity="sha256-other"></script>
<script>
  const heard = [];
  for (const type of ['keydown', 'keyup'])
    addEventListener(type, (e) => e.repeat || heard.push([type, e.key, e.code, e.keyCode, e.which].join()));
  addEventListener('keydown', ({ target }) => (window.keyTarget = target.localName));
  addEventListener('click', () => heard.push('click'));
  addEventListener('deviceorientation', ({ gamma }) => (window.gamma = gamma));
  addEventListener('devicemotion', (e) => (window.pull = e.accelerationIncludingGravity.x));
  let frames = 0;
  (function draw() { frames++; requestAnimationFrame(draw); })();
  const sound = new AudioContext();
  localStorage.visits = Number(localStorage.visits ?? 0) + 1;
  const firstDraw = Math.random();
</script>`;
const PLAIN_FILES = { 'index.html': PLAIN, 'lib/engine.js': 'window.engine = "own copy"' };

/** It fades in, is centred, and is at first just as wide as its window, so its size seems to change twice. */
const CENTRED = `<!doctype html>
<div id="field" style="position: absolute; left: 50%; top: 50%; translate: -50% -50%; overflow: hidden; height: 700px; opacity: 0">
  <canvas width="900" height="800" style="position: absolute; left: -50px; top: -50px"></canvas>
</div>
<script>
  field.style.width = innerWidth + 'px';
  onresize = () => setTimeout(() => (field.style.opacity = 1));
</script>`;

async function open(kiosk, id) {
  await kiosk.play(id);
  const frame = await gameFrame(kiosk);
  return { frame, read: (script) => expect.poll(() => frame.evaluate(script), { intervals: [50] }) };
}

/** The share of the game's room that its field takes, along the side that limits it. */
async function shareOfRoom({ page }, frame) {
  const room = await page.locator('.dropped-game').boundingBox();
  const field = await frame.evaluate('field.getBoundingClientRect().toJSON()');
  const scale = await page.locator('iframe').evaluate((each) => new DOMMatrix(each.style.transform).a);
  const [long, short] = [Math.max(room.width, room.height), Math.min(room.width, room.height)];
  const isTall = await page.locator('.stage[data-layout="tall"]').count();
  const [width, height] = isTall
    ? [await page.locator('.dropped-game').evaluate((view) => view.clientWidth), long]
    : [long, short];
  return Math.max((field.width * scale) / width, (field.height * scale) / height).toFixed(1);
}

async function endTurn(kiosk) {
  await kiosk.pick('End my turn');
  await kiosk.waitForScreen('next');
}

test('a page that knows nothing of the box gets its keys, tilt, screen, volume, pause and storage', async ({
  boot,
}) => {
  const kiosk = await boot({ size: SIZE, settings: SETTINGS });
  const { page } = kiosk;
  dropGame(kiosk.dataDir, 'Plain', PLAIN_FILES);
  await expect(page.locator('.menu-games button')).toHaveText(['Plain & simple, but with a long name']);
  await expect(page.locator('.menu-about h1')).toBeInViewport({ ratio: 1 });
  const { frame, read } = await open(kiosk, 'plain');
  await read('engine').toBe('own copy');

  await kiosk.press('left', 'a', 'b');
  await read('heard.splice(0, heard.length === 6 ? 6 : 0)').toEqual(
    ['ArrowLeft,ArrowLeft,37,37', ' ,Space,32,32', 'Enter,Enter,13,13'].flatMap((key) => [
      `keydown,${key}`,
      `keyup,${key}`,
    ]),
  );
  // Scratch takes only keys that come to the body, and other games listen on their canvas.
  await read('keyTarget').toBe('body');
  await frame.evaluate(`document.querySelector('canvas').addEventListener('keydown', () => {})`);
  await kiosk.hold('right');
  await read('keyTarget').toBe('canvas');
  await read('tiltbox.tilt').toEqual({ x: 1, y: 0 });
  await kiosk.release('right');
  await expect
    .poll(
      () => {
        kiosk.send(...Array(5).fill('ACC -700 0 700'));
        return frame.evaluate('[gamma, Math.round(pull)]');
      },
      { intervals: [30] },
    )
    .toEqual([30, -5]);

  await expect.poll(() => shareOfRoom(kiosk, frame)).toBe('1.0');
  await kiosk.tell({ type: 'settings', settings: { quarterTurns: 1, volume: 10 } });
  await expect(page.locator('.stage')).toHaveAttribute('data-layout', 'tall');
  await read('innerHeight > innerWidth').toBe(true);
  await expect.poll(() => shareOfRoom(kiosk, frame)).toBe('1.0');
  await read('sound.destination.gain.value').toBe(1);
  await kiosk.tell({ type: 'settings', settings: { quarterTurns: 0, volume: 5 } });
  await read('sound.destination.gain.value').toBe(0.25);

  // A pause lets go of the keys, and stops the frames, the clocks and the sound.
  // It does so even for a key that no frame of the game has seen yet.
  kiosk.send('BTN up 1', 'BTN start 1', 'BTN start 0');
  await read('[heard.at(-1), sound.state]').toEqual(['keyup,ArrowUp,ArrowUp,38,38', 'suspended']);
  await kiosk.release('up');
  const clocks = '[frames, performance.now()]';
  const stopped = await frame.evaluate(clocks);
  await kiosk.setRow('Pointer', 'On');
  expect(await frame.evaluate(clocks)).toEqual(stopped);
  await kiosk.press('start');
  await read(`frames > ${stopped[0]} && sound.state`).toBe('running');
  await kiosk.press('a');
  await read('heard.slice(-3).sort()').toEqual(['click', 'keydown, ,Space,32,32', 'keyup, ,Space,32,32']);

  // PICO-8 starts only once a database has opened.
  await read(
    `new Promise((done) => (indexedDB.open('saves', 21).onsuccess = ({ type }) => done(type)))`,
  ).toBe('success');
  await read(`try { localStorage.big = 'x'.repeat(600_000) } catch ({ name }) { name }`).toBe(
    'QuotaExceededError',
  );
  await frame.evaluate('localStorage.name = "Zoë"; tiltbox.score(30); tiltbox.gameOver(42)');
  await kiosk.signScore();
  expect(await kiosk.scores('plain')).toMatchObject([{ initials: 'AAA', score: 42 }]);

  await kiosk.waitUntilStored('Zoë');
  dropGame(kiosk.dataDir, 'centred', CENTRED);
  await kiosk.restart();
  const again = await open(kiosk, 'plain');
  await again.read('({ ...localStorage })').toEqual({ visits: '2', name: 'Zoë' });

  await quitGame(kiosk);
  const centred = await open(kiosk, 'centred');
  await expect.poll(() => shareOfRoom(kiosk, centred.frame)).toBe('1.0');
  await centred.read('field.getBoundingClientRect().top').toBeGreaterThanOrEqual(0);
});

test('a zip takes its keys and its score from tiltbox.toml, and every turn starts alike', async ({
  boot,
}) => {
  const kiosk = await boot({
    size: SIZE,
    settings: { ...SETTINGS, muted: true },
    prepareData(dataDir) {
      const files = {
        'keyed-main/index.html': strToU8(PLAIN),
        'keyed-main/engine.min.js': strToU8(''),
        'keyed-main/tiltbox.toml': strToU8('title = "Keyed"\nscore = "state.points"\n[keys]\na = "z"\n'),
      };
      writeFiles(join(dataDir, 'games'), { 'Keyed.zip': zipSync(files) });
    },
  });
  const { page } = kiosk;
  const scorePoints = (frame, points) => frame.evaluate(`localStorage.state = '{"points": ${points}}'`);
  const everyday = await open(kiosk, 'keyed');
  await kiosk.press('a');
  await everyday.read('heard[0]').toBe('keydown,z,KeyZ,90,90');
  await scorePoints(everyday.frame, 70);
  await kiosk.waitUntilStored('points');
  await quitGame(kiosk);
  await expect.poll(() => kiosk.scores('keyed')).toMatchObject([{ score: 70 }]);

  await kiosk.tell({
    type: 'startEvent',
    event: 'fair',
    rules: { name: 'Fair', turnSeconds: 60, prizes: { keyed: [5, 50, 0] } },
  });
  await expect(page.locator('.event-name')).toHaveText('Fair');
  const turn = await open(kiosk, 'keyed');
  await turn.read('({ ...localStorage })').toEqual({ visits: '1' });
  await turn.frame.evaluate('localStorage.child = "first"; tiltbox.gameOver(9)');
  await kiosk.waitForGameOver();
  await expect(page.locator('.result')).toContainText('Bronze');
  expect(JSON.parse(await kiosk.cli('scores', 'list', '--json', '--event')).keyed).toMatchObject([
    { score: 9 },
  ]);
  await endTurn(kiosk);
  await pressFor(kiosk, 'a', 'menu');
  await expect(page.locator('.event-name')).toHaveText('Fair');
  await kiosk.tell({ type: 'endEvent', event: 'fair' });
  await expect(page.locator('.event-name')).toHaveCount(0);

  const entrants = [{ initials: 'ANN' }, { initials: 'BOB' }];
  const plan = { id: 'cup', game: 'keyed', format: 'bestOf', tries: 1, turnSeconds: 5, seed: 7, entrants };
  await kiosk.tell({ type: 'startTournament', plan });
  // A press that reached the menu first would start an everyday game, which has no time limit.
  await kiosk.waitForScreen('tournament');
  const starts = [];
  for (const points of [3, 8]) {
    await expect
      .poll(async () => (await kiosk.screen()) === 'playing' || kiosk.press('a'), { intervals: [800] })
      .toBe(true);
    const frame = await gameFrame(kiosk);
    starts.push(await frame.evaluate('[firstDraw, { ...localStorage }]'));
    await scorePoints(frame, points);
    // The first ends by itself, and the second runs out of time.
    if (points === 3) await frame.evaluate('tiltbox.gameOver()');
    await kiosk.waitForGameOver();
  }
  await expect(page.locator('.result')).toContainText('Time is up!');
  expect(starts[0]).toEqual([starts[1][0], { visits: '1' }]);
  expect(starts[1][1]).toEqual({ visits: '1' });
  await kiosk.waitUntilStored('"score":8');
  await kiosk.press('startstop');
  await kiosk.tell({ type: 'showTournament', tournament: 'cup', shown: false });
  await kiosk.waitForScreen('menu');

  // The turns have left the everyday storage as it was.
  const after = await open(kiosk, 'keyed');
  await after.read('({ ...localStorage })').toEqual({ visits: '2', state: '{"points": 70}' });
});
