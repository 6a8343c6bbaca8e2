import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pressUntil, sendAndWait, smallWith } from './rigs/phone-play.ts';
import { PHONES_ON_LOOPBACK, scan } from './rigs/phone.ts';
import { skipTime, withClock } from './rigs/scenes.ts';
import { expect, test } from './rigs/test.ts';
import { ask, bitsOf, joinByWire } from './rigs/wire-phone.ts';

test("the operator switches phones on, removes one and renews the code, and no phone can do the operator's work", async ({
  boot,
}) => {
  const scripts: string[] = [];
  const kiosk = await boot({
    ...smallWith('2048', 'flappy'),
    // No other test may take the port once it is closed.
    config: `${PHONES_ON_LOOPBACK}port = 9443\n`,
    async preparePage(page) {
      page.on('request', (request) => scripts.push(request.url()));
      await withClock(page);
    },
  });
  async function openOperator() {
    await kiosk.hold('up');
    await kiosk.hold('b');
    await skipTime(kiosk, 4);
    await kiosk.release('up');
    await kiosk.release('b');
    await kiosk.waitForScreen('operator');
  }
  const tapRow = (label: string) => kiosk.page.locator('.row', { hasText: label }).dispatchEvent('click');
  const isLoaded = () => scripts.some((url) => url.includes('/feature-'));
  const stored = () => readFileSync(join(kiosk.dataDir, 'settings.json'), 'utf8');
  expect([isLoaded(), readdirSync(kiosk.dataDir).includes('phones.secret')]).toEqual([false, false]);

  await openOperator();
  await tapRow('Phones');
  await tapRow('Phones can play');
  await tapRow('Address to join');
  const address = await scan(kiosk.page);
  await kiosk.press('b', 'b');
  await kiosk.waitUntilStored('"phones":true');
  const settings = stored();
  expect(isLoaded()).toBe(true);

  // While the operator's menu is open, a phone moves nothing in it.
  const phone = await joinByWire(address);
  await skipTime(kiosk, 3);
  await sendAndWait(kiosk, phone, bitsOf('down'), bitsOf('a'), bitsOf('b'), bitsOf('start'), 0);
  await expect(kiosk.page.locator('.row[aria-current="true"]')).toHaveText('Phones');
  await expect.poll(() => phone.view().pause).toBe('operator');
  await kiosk.press('b');
  await skipTime(kiosk, 3);

  // With no lock, each of these holds opens the operator's menu, the input test or the wizard from the box.
  for (const held of [bitsOf('b'), bitsOf('up', 'b')]) {
    await pressUntil(kiosk, () => phone.press('b'), 'menu');
    await sendAndWait(kiosk, phone, held);
    await skipTime(kiosk, 8);
    expect(['menu', 'language']).toContain(await kiosk.screen());
    phone.send({ buttons: [0] });
  }

  // The pause menu has a row that recentres the box's sensor.
  await pressUntil(kiosk, () => phone.press('b'), 'menu');
  kiosk.send('ACC -400 0 900');
  await kiosk.focus('2048');
  await pressUntil(kiosk, () => phone.press('a'), 'playing');
  await pressUntil(kiosk, () => phone.press('start'), 'paused');
  await kiosk.moveTo('Recentre');
  await sendAndWait(kiosk, phone, bitsOf('up'), 0);
  await expect(kiosk.page.locator('.row[aria-current="true"]')).toContainText('Recentre');
  await skipTime(kiosk, 9);
  await sendAndWait(kiosk, phone, bitsOf('a'), 0);
  await expect(kiosk.page.getByText("Use the box's own controls for that")).toBeVisible();
  expect([await kiosk.screen(), stored()]).toEqual(['paused', settings]);

  // A phone cannot keep the operator out by starting a game during the hold.
  await kiosk.press('startstop');
  await kiosk.hold('up');
  await kiosk.hold('b');
  await kiosk.page.clock.fastForward(2100);
  await sendAndWait(kiosk, phone, bitsOf('a'), 0);
  await kiosk.waitForScreen('operator');
  await kiosk.release('up');
  await kiosk.release('b');
  await tapRow('Phones');
  await tapRow('Joined phones: 1');
  await tapRow('Phone 1: player 1');
  await skipTime(kiosk, 2);
  await kiosk.pick('Remove it');
  await expect.poll(() => phone.view().status).toBe('removed');
  await kiosk.press('b');
  await tapRow('New code');
  await kiosk.pick('Make a new code');
  await expect.poll(async () => (await ask(address)).status).toBe(403);
  await tapRow('Phones can play');
  await expect
    .poll(() =>
      ask(address).then(
        ({ body }) => body,
        ({ code }) => code,
      ),
    )
    .toBe('ECONNREFUSED');
});
