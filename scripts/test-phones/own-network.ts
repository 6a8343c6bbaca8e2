// `--phones` with no address, on a made-up network card, in a Chromium that shows its real warning.
import { expect } from '@playwright/test';
import { launchChromium } from '../../e2e/rigs/browser.ts';
import { monitorPhones } from '../../e2e/rigs/monitor.ts';
import { ask } from '../../e2e/rigs/wire-phone.ts';
import { run } from '../package/shell.ts';

const ip = (words: string): void => run('ip', words.split(' '));
const PATIENTLY = { timeout: 30_000 };

export async function checkOwnNetwork(): Promise<void> {
  ip('link add wlan0 type veth peer name docker0');
  ip('address add 172.17.0.1/16 dev docker0');
  ip('address add 192.168.7.2/24 dev wlan0');
  for (const card of ['wlan0', 'docker0']) ip(`link set ${card} up`);
  const monitor = await monitorPhones({ address: [] });
  const browser = await launchChromium(['--host-resolver-rules=', '--no-proxy-server']);
  try {
    const [first = ''] = monitor.addresses;
    expect(first).toMatch(/^https:\/\/192\.168\.7\.2:8443\//);
    for (const other of ['127.0.0.1', '172.17.0.1'])
      await expect(ask(first.replace('192.168.7.2', other))).rejects.toThrow('ECONNREFUSED');
    console.log("ok it listens on the box's own network, and nowhere else");

    ip('address add 203.0.113.5/32 dev lo');
    await expect(ask(first, undefined, { localAddress: '203.0.113.5' })).rejects.toThrow();
    console.log('ok a public address is turned away');

    ip('address del 192.168.7.2/24 dev wlan0');
    ip('address add 10.9.8.7/24 dev wlan0');
    await expect
      .poll(() => monitor.addresses.at(-1), PATIENTLY)
      .toBe(first.replace('192.168.7.2', '10.9.8.7'));
    console.log('ok it follows a change of address');

    const page = await browser.newPage();
    await expect(page.goto(monitor.addresses.at(-1) ?? '')).rejects.toThrow('ERR_CERT_AUTHORITY_INVALID');
    await page.getByRole('button', { name: 'Advanced' }).click();
    await page.getByRole('link', { name: /^Proceed/ }).click();
    await page.getByRole('button', { name: 'Play!' }).click();
    await page.click('[data-control="a"]');
    await expect
      .poll(() => monitor.actions, PATIENTLY)
      .toContainEqual({ type: 'button', player: 1, control: 'a', pressed: true });
    console.log("ok Chromium's warning is passed by Advanced and Proceed, as the box shows");
  } finally {
    await Promise.all([browser.close(), monitor.close()]);
  }
}
