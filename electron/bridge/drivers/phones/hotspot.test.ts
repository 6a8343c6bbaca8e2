// The kiosk's side and the real helper together. A stand-in answers for nmcli, so no network is touched.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, it, onTestFinished } from 'vitest';
import { say } from '../../../../apps/kit/say.ts';
import { openHotspot } from './hotspot.ts';
import { openSecrets } from './secrets.ts';

const NMCLI = `#!/bin/sh
cd "$(dirname "$0")"; echo "$*" >>calls
case "$*" in
  *general) echo "$RUNNING" ;;
  *DEVICE,TYPE*) printf 'eth0:ethernet\\nwlan0:%s\\np2p-dev-wlan0:wifi-p2p\\n' "$TYPE" ;;
  *WIFI-PROPERTIES.AP*) echo yes ;;
  *GENERAL.CONNECTION*) echo "$JOINED" ;;
  'radio wifi') echo "$RADIO" ;;
  'connection add'*) echo "$*" | sed -E 's/.* ssid ([^ ]+).*psk ([^ ]+) ipv4.*/\\1\\n\\2/' >profile ;;
  *'connection up'*) [ -z "$FAULT" ] || { echo "$FAULT" >&2; exit 4; }; echo activated >>profile ;;
  *'connection show'*) cat profile ;;
  *'connection delete'*) rm profile ;;
  *) exit 2 ;;
esac
`;

async function openBox(conditions = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'tiltbox-hotspot-'));
  const [path, calls] = ['socket', 'calls'].map((name) => join(folder, name));
  writeFileSync(join(folder, 'nmcli'), NMCLI, { mode: 0o755 });
  writeFileSync(calls, '');
  const env = {
    PATH: `${folder}:/usr/bin:/bin`,
    RUNNING: 'running',
    TYPE: 'wifi',
    RADIO: 'enabled',
    ...conditions,
  };
  // As systemd does it: the connection is the helper's input and output.
  const server = createServer({ pauseOnConnect: true }, (socket) => {
    spawn('deploy/root/usr/libexec/tiltbox/hotspot', { env, stdio: [socket, socket, 'ignore'] });
    socket.destroy();
  });
  await once(server.listen(path), 'listening');
  onTestFinished(() => {
    server.close();
    rmSync(folder, { recursive: true });
  });
  return {
    path,
    start: async () => openHotspot(await openSecrets(folder, expect.unreachable), () => undefined, path),
    calls: () => readFileSync(calls, 'utf8'),
    isUp: () => existsSync(join(folder, 'profile')),
    cutPower: () => rmSync(join(folder, 'profile')),
  };
}

it('comes on, outlasts a restart, returns after a power cut, and stays off once switched off', async () => {
  const box = await openBox();
  const first = await box.start();
  await first.switchTo(true);
  const on = first.status();
  expect(on).toEqual({
    state: 'on',
    name: expect.stringMatching(/^Tiltbox-\w{4}$/),
    password: expect.stringMatching(/^\w{12}$/),
  });
  expect(box.calls()).toMatch(
    new RegExp(`add save no .*ifname wlan0 .*ssid ${on.name} .*mode ap .*psk ${on.password} `),
  );
  const timesUp = () => box.calls().match(/connection up/g).length;

  await expect.poll((await box.start()).status).toEqual(on);
  expect(timesUp()).toBe(1);
  box.cutPower();
  const third = await box.start();
  await expect.poll(third.status).toEqual(on);
  expect(timesUp()).toBe(2);

  await third.switchTo(false);
  expect([third.status(), box.isUp(), (await box.start()).status()]).toEqual([
    { state: 'off' },
    false,
    { state: 'off' },
  ]);
});

it.each([
  [{ RUNNING: '' }, 'needs NetworkManager'],
  [{ TYPE: 'ethernet' }, 'has no Wi-Fi'],
  [{ JOINED: 'School' }, 'on a Wi-Fi network already'],
  [{ RADIO: 'disabled' }, 'Set its country'],
  [{ FAULT: 'Error: no dnsmasq' }, 'The hotspot failed: Error: no dnsmasq'],
])('with %j it says "%s", and leaves nothing behind', async (conditions, words) => {
  const box = await openBox(conditions);
  const hotspot = await box.start();
  await hotspot.switchTo(true);
  expect(say(hotspot.status().problem)).toContain(words);
  expect([box.isUp(), (await box.start()).status()]).toEqual([false, { state: 'off' }]);
});

it.each(['is not there', 'hangs up'])('names a cause when its helper %s', async (how) => {
  const folder = mkdtempSync(join(tmpdir(), 'tiltbox-hotspot-'));
  const path = join(folder, 'socket');
  const server = createServer((socket) => socket.once('data', () => socket.end()));
  onTestFinished(() => {
    server.close();
    rmSync(folder, { recursive: true });
  });
  if (how === 'hangs up') await once(server.listen(path), 'listening');
  const hotspot = openHotspot(await openSecrets(folder, expect.unreachable), () => undefined, path);
  await hotspot.switchTo(true);
  expect(say(hotspot.status().problem)).toBe('The hotspot failed: no answer');
});

it('has a helper that takes no other order', async () => {
  const box = await openBox();
  const orders = [
    '',
    'up',
    'off now',
    'on School abcdefghijkl',
    'on Tiltbox-abcd short',
    'on Tiltbox-abcd abcdefghijkl ipv4.dns 1',
  ];
  for (const order of orders) {
    const socket = connect(box.path);
    socket.write(`${order}\n`);
    expect(await text(socket), order).toBe('refused\n');
  }
  expect(box.calls()).toBe('');
});
