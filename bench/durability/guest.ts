// Runs inside the QEMU guest. It touches the card only once told `save ROUND`, `save ROUND no-fsync` or `list`.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { open, readdir, writeFile } from 'node:fs/promises';
import { createInterface } from 'node:readline';
import { createHost } from '../../electron/host.ts';
import type { HostMessage, LinkToHost } from '../../electron/ipc/messages.ts';
import { keepSaving, NO_DEVICES } from './ledger.ts';

const dataDir = '/card/tiltbox';
const configFile = '/tiltbox.toml';

await writeFile(configFile, NO_DEVICES);
await import('koffi');
const orders = createInterface({ input: process.stdin });
const reminder = setInterval(console.log, 100, 'waiting');
const [task, round, control] = String(await once(orders, 'line')).split(' ');
clearInterval(reminder);

execFileSync('/busybox', ['mount', '-t', 'ext4', '/dev/vda', '/card']);
if (control === 'no-fsync') {
  const handle = await open(configFile);
  Object.assign(Object.getPrototypeOf(handle) as object, { sync: () => Promise.resolve() });
  await handle.close();
}

const host = await createHost({
  configFile,
  dataDir,
  serialPorts: [],
  powerOff: () => Promise.resolve(),
  log: console.log,
});

let toHost: (message: unknown) => void;
let toPage: (message: HostMessage) => void;
const link: LinkToHost = {
  send: (message) => toHost(message),
  subscribe(listener) {
    toPage = listener;
    return () => undefined;
  },
};
host.attach({
  send: (message) => toPage(message),
  subscribe(listener) {
    toHost = listener;
    return () => undefined;
  },
});

if (task === 'save') {
  keepSaving(link, Number(round), {
    started: (savedMoves) => console.log(`saved ${JSON.stringify(savedMoves)}`),
    acknowledged: (score) => console.log(`acknowledged ${score}.`),
  });
} else {
  const names = await readdir(dataDir).catch(() => []);
  link.subscribe((message) => {
    if (message.type === 'snapshot') console.log(`found ${JSON.stringify([message.state.scores, names])}`);
  });
  link.send({ type: 'hello' });
}
