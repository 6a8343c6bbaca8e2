import { once } from 'node:events';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expectToFit, SMALLEST } from '../rigs/fit.ts';
import { PHONES_ON, scan } from '../rigs/phone.ts';
import { holdFor, preparePage, stopClock } from '../rigs/setup.ts';
import { expect, test } from '../rigs/test.ts';
import { joinByWire } from '../rigs/wire-phone.ts';

test("the phones' screens on the box fit in every language", async ({ boot }) => {
  const path = join(tmpdir(), `tiltbox-hotspot-${process.pid}`);
  const helper = createServer((socket) => socket.once('data', () => socket.end('ok\n')));
  await once(helper.listen(path).unref(), 'listening');
  const kiosk = await boot({
    ...SMALLEST,
    preparePage,
    config: PHONES_ON,
    env: { TILTBOX_HOTSPOT_SOCKET: path },
  });
  const fits = (scene: string, ...alike: RegExp[]) =>
    expectToFit(kiosk, `phones-${scene}`, {
      alike,
      latin: /https:|\w{12}|^Tiltbox-/,
      args: { address: '192.168.100.100', cause: 'EACCES' },
    });
  const tap = (label: string) => kiosk.page.locator('.row', { hasText: label }).dispatchEvent('click');
  const address = await scan(kiosk.page);
  const phones = await Promise.all(Array.from({ length: 14 }, () => joinByWire(address, 300)));
  await stopClock(kiosk);
  await fits('menu', /^phones:step/);
  await kiosk.press('start');
  await fits('join');
  await kiosk.press('b');
  await holdFor(kiosk, 3100, 'up', 'b');
  await tap('Phones');
  await tap('Own Wi-Fi');
  await expect(kiosk.page.getByText('Wi-Fi password')).toBeVisible();
  await fits('operator', /^(phones:note|phoneProblems:)/);
  for (const label of ['Wi-Fi password', 'Address to join', 'New code', 'Joined phones']) {
    await tap(label);
    await fits(label);
    if (label !== 'Joined phones') await kiosk.press('b');
  }
  await tap('Phone 14');
  await fits('remove');
  await kiosk.press('b', 'b');
  await tap('Wi-Fi password');
  expect(await scan(kiosk.page, 'WIFI:')).toMatch(/^WIFI:T:WPA;S:Tiltbox-\w{4};P:\w{12};;$/);
  await kiosk.press('b', 'b', 'b', 'start');
  await fits('join with a hotspot');
  phones.forEach((phone) => phone.close());
  helper.close();
});
