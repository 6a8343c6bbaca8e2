import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { dropGame, gameFrame } from './rigs/dropped.ts';
import { holdFrames, stepFrames, stepUntil } from './rigs/frames.ts';
import { pressUntil, sendAndWait, smallWith } from './rigs/phone-play.ts';
import { openPhone, PHONES_ON, scan } from './rigs/phone.ts';
import { knockoutPlan } from './rigs/sample-results.ts';
import { expect, test } from './rigs/test.ts';
import { SEPARATE_PRESS_MS } from './rigs/wait.ts';
import { bitsOf, joinByWire } from './rigs/wire-phone.ts';

test('four phones scan the menu and finish a Sumo match, though one drops out and returns', async ({
  boot,
  chromium,
}) => {
  const kiosk = await boot({ ...smallWith('sumo'), config: PHONES_ON, seed: 7, preparePage: holdFrames });
  const address = await scan(kiosk.page);
  const prepare = (page) =>
    page.addInitScript('window.buzzes = []; navigator.vibrate = (ms) => buzzes.push(ms)');
  const kinds = [{ prepare }, { refusesWebSockets: true }, {}, { hasSensor: false }];
  const phones = await Promise.all(kinds.map((kind) => openPhone(chromium, address, kind)));
  for (const phone of phones) await phone.join();
  expect(await Promise.all(phones.map((phone) => phone.player()))).toEqual([1, 2, 3, 4]);
  const [first, second, third, fourth] = phones;

  const ring = (name: string) => kiosk.page.locator('.sumo-ring').getAttribute(`data-${name}`);
  const resume = () => pressUntil(kiosk, () => first.press('a'), 'playing', 300);
  await resume();
  await expect(second.page.locator('[data-control="a"]')).toHaveText('ADash');
  await expect(second.page.locator('.cross')).toBeHidden();
  const dial = await fourth.page.locator('.dial[data-by="finger"] .ring').boundingBox();
  const touchPoints = [{ x: dial.x + 0.85 * dial.width, y: dial.y + 0.85 * dial.height }];

  // A busy machine can starve a phone for long enough to pause the game, and a pause takes the ball from the finger.
  let isTouching = false;
  async function carryOn() {
    await resume();
    if (/4:1,-1/.test(await ring('steering'))) return;
    if (isTouching) await fourth.cdp.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await fourth.cdp.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
    isTouching = true;
    await kiosk.page.waitForTimeout(100);
  }
  const runUntil = (name: string, value: RegExp, frames: number, before = carryOn) =>
    stepUntil(kiosk.page, frames, async () => value.test(await ring(name)), before);
  await Promise.all(phones.map((phone) => phone.press('a')));
  await runUntil('players', /^1234$/, 1, resume);

  // Everyone but the first rolls towards their own corner, and so off the ring.
  await second.turn(-30, 30);
  await third.turn(30, -30);
  await runUntil('steering', /^1:0,0\S* 2:1,1\S* 3:-1,-1\S* 4:1,-1/, 1);
  await runUntil('phase', /fight/, 40);

  await third.setLocked(true);
  await kiosk.waitForScreen('paused');
  await expect(kiosk.page.getByText("Player 3's phone has dropped out")).toBeVisible();
  await third.setLocked(false);
  await expect(kiosk.page.getByText('Player 3 is back')).toBeVisible();
  expect(await third.player()).toBe(3);
  await runUntil('steering', /2:1,1\S* 3:-1,-1\S* 4:1,-1/, 1);

  await runUntil('phase', /over/, 150);
  await kiosk.waitForGameOver();
  await expect(kiosk.page.getByText(/wins!/)).toBeVisible();
  expect(await ring('players')).toBe('1234');
  await expect.poll(() => first.page.evaluate('buzzes')).toContain(250);
  expect(phones.flatMap(({ errors }) => errors)).toEqual([]);
  await Promise.all(phones.map((phone) => phone.close()));
});

test('in an event the queue takes turns, a phone signs, and the projector shows it', async ({
  boot,
  chromium,
}) => {
  const name = '<img src=x onerror=alert(1)> Fest';
  const kiosk = await boot({
    config: `${PHONES_ON}[event]\nname = "${name}"\nturn_seconds = 5\n`,
    preparePage: holdFrames,
    ...smallWith('2048'),
  });
  const address = await scan(kiosk.page);
  const phone = await openPhone(chromium, address);
  await phone.join();
  const others = [];
  for (let count = 0; count < 4; count++) others.push(await joinByWire(address));
  await expect
    .poll(() => others.map((other) => other.view().pause ?? other.view().place))
    .toEqual(['turn', 'turn', 'turn', 1]);

  await pressUntil(kiosk, () => phone.press('a'), 'playing', 300);
  await sendAndWait(kiosk, others[0], bitsOf('start'), 0);
  expect(await kiosk.screen()).toBe('playing');
  await phone.press('left', 'up', 'right', 'down', 'left', 'up');
  await kiosk.page.waitForTimeout(200);
  await stepFrames(kiosk.page, 310);
  await kiosk.waitForGameOver();
  await phone.press('a');
  await kiosk.waitForScreen('initials');
  others[0].send({ initials: 'NOT' });
  for (const typed of ['a55', 'zoë']) {
    await phone.page.getByRole('textbox').fill(typed);
    await expect(phone.page.locator('[data-control="a"]')).toBeHidden();
    await phone.page.getByRole('button', { name: 'Sign' }).tap();
    if (typed === 'a55') await expect(phone.page.getByText('Pick other letters')).toBeVisible();
  }
  await kiosk.waitForScreen('next');
  await expect(phone.page.getByText('You are next!')).toBeVisible();
  await phone.page.getByRole('button', { name: 'Leave' }).tap();
  await expect(phone.page.getByRole('button')).toHaveText('Really?');
  await expect.poll(() => others.map((other) => other.view().player)).toEqual([1, 2, 3, 4]);
  await expect.poll(() => others[0].view().pause).toBeUndefined();

  const { codes } = JSON.parse(readFileSync(join(kiosk.dataDir, 'phones.secret'), 'utf8'));
  await kiosk.tell({ type: 'settings', settings: { language: 'de' } });
  await expect(phone.page.getByText('Gleich bist du dran!')).toBeVisible();
  await phone.page.goto(new URL(codes.boards, address).href);
  await expect(phone.page.locator('h1')).toHaveText(name);
  await expect(phone.page.locator('.boards .who')).toHaveText('ZOE');
  const plan = knockoutPlan('connect4', ['AAA', 'ASS', 'CCC']);
  await kiosk.tell({ type: 'startTournament', plan });
  await expect(phone.page.locator('.match')).toHaveCount(3);
  await expect(phone.page.locator('.tournament')).toContainText('Gleich dran:');
  await expect(phone.page.locator('.bracket')).toContainText('#3');
  expect(await phone.page.content()).not.toMatch(/\bASS\b/);
  expect(await phone.page.content()).not.toContain(codes.join);
  expect(phone.errors).toEqual([]);
  others.forEach((other) => other.close());
  await phone.close();
});

test("the second phone plays a dropped-in game, the box's own sensor wins, and silence pauses a game", async ({
  boot,
}) => {
  const html = `<title>Zap</title><script>
    var seen = [], runs = localStorage.runs = Number(localStorage.runs ?? 0) + 1;
    onkeydown = onkeyup = (event) => event.repeat || seen.push(event.type + ' ' + event.code);
  </script>`;
  const kiosk = await boot({
    ...smallWith(),
    config: PHONES_ON,
    prepareData: (dataDir) => dropGame(dataDir, 'zap', html),
  });
  const address = await scan(kiosk.page);
  const [first, second] = [await joinByWire(address), await joinByWire(address)];
  await pressUntil(kiosk, () => second.press('a'), 'playing', 500);
  const frame = await gameFrame(kiosk);
  const tilt = () => frame.evaluate('tiltbox.tilt.x');
  await kiosk.page.waitForTimeout(SEPARATE_PRESS_MS);
  first.send({ degrees: [-30, 0] });
  second.send({ degrees: [16, 0], buttons: [bitsOf('up')] });
  await expect.poll(tilt).toBe(0.5);
  expect(await frame.evaluate('seen.at(-1)')).toBe('keydown ArrowUp');
  second.send({ degrees: [30, 0], buttons: [0] });
  await expect.poll(() => frame.evaluate('seen.at(-1)')).toBe('keyup ArrowUp');

  // A gentle tilt of the box beats a full one of the phone.
  await expect.poll(tilt).toBe(1);
  kiosk.send('ACC 200 0 980');
  await expect.poll(tilt).toBeLessThan(0);
  await expect.poll(() => second.view().pause).toBe('box');
  kiosk.send('ACC 0 0 1000');
  await expect.poll(tilt).toBe(1);

  await kiosk.press('startstop');
  await pressUntil(kiosk, () => second.press('a'), 'playing', 500);
  expect(await (await gameFrame(kiosk)).evaluate('runs')).toBe(2);
  second.close();
  await kiosk.waitForScreen('paused');
  first.close();
});
