import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { ask, joinByWire, newId, reportOf } from '../../../../e2e/rigs/wire-phone.ts';
import { openSecrets } from './secrets.ts';
import { startPhones } from './service.ts';

const dataDir = mkdtempSync(join(tmpdir(), 'tiltbox-phones-'));
afterAll(() => rmSync(dataDir, { recursive: true }));

/** The made-up network card has loopback addresses, so nothing listens anywhere else. */
async function start(address) {
  const box = { address, state: undefined, log: [] };
  const interfaces = () =>
    box.address ? { wlan0: [{ address: box.address, cidr: `${box.address}/8` }] } : {};
  const outlet = {
    dataDir,
    language: () => 'fr',
    action() {},
    state: (state) => (box.state = state),
    log: (line) => box.log.push(line),
  };
  const service = await startPhones({ address: 'auto', port: 18_443, interfaces, lookEveryMs: 20 }, outlet);
  return Object.assign(box, service);
}

it('waits for a network, follows a change of address with a certificate for it, and keeps its code', async () => {
  const box = await start(undefined);
  expect([box.state.addresses, box.log]).toEqual([undefined, [expect.stringContaining('no network')]]);
  const addresses = [];
  for (const address of ['127.0.0.2', '127.0.0.3']) {
    box.address = address;
    await expect.poll(() => box.state.addresses?.join).toContain(`https://${address}:`);
    const { cert } = await (await openSecrets(dataDir, expect.unreachable)).certificateFor(address);
    // Node checks the name, the dates and the purpose against this.
    const { body } = await ask(box.state.addresses.join, undefined, { ca: cert, rejectUnauthorized: true });
    expect(body).toContain('<html lang="fr">');
    addresses.push(new URL(box.state.addresses.join));
  }
  expect(addresses[1].pathname).toBe(addresses[0].pathname);
  await expect(ask(addresses[0].href)).rejects.toThrow('ECONNREFUSED');
  await box.close(true);
  expect(box.state).toBeNull();
  await expect(ask(addresses[1].href)).rejects.toThrow('ECONNREFUSED');
});

it('takes the next port if its own is in use', async () => {
  const boxes = [await start('127.0.0.4'), await start('127.0.0.4')];
  const [first, second] = boxes.map(({ state }) => Number(new URL(state.addresses.join).port));
  expect(second).toBeGreaterThan(first);
  await Promise.all(boxes.map((box) => box.close(false)));
});

it('shuts out both old codes and every phone when the code is renewed, and for good', async () => {
  const box = await start('127.0.0.5');
  const old = box.state.addresses;
  const phone = await joinByWire(old.join);
  box.tell({ kind: 'renew' });
  phone.press('a');
  const renewed = box.state.addresses;
  expect((await ask(`${old.join}/report`, JSON.stringify(reportOf(newId())))).status).toBe(403);
  expect([(await ask(old.boards)).status, box.state.phones]).toEqual([403, []]);
  await box.close(false);
  const again = await start('127.0.0.5');
  expect(again.state.addresses).toEqual(renewed);
  await again.close(false);
});
