// Runs inside the guest: the built `tiltbox start`, as on a new box, obeying one JSON order per line.
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { createInterface } from 'node:readline';
import { obeyOrders, runShell } from './orders.ts';

export type Order = { do: 'start' } | { do: 'shell'; line: string };

const [command = '', address = '', port = ''] = process.argv.slice(2);
let host: ChildProcess | undefined;

// The host listens on the guest's loopback alone, and QEMU can forward a port only to its network card.
createServer((outside) => {
  const inside = connect(Number(port), '127.0.0.1');
  outside.pipe(inside).pipe(outside);
  for (const socket of [inside, outside])
    socket.setNoDelay().on('error', () => [inside, outside].forEach((end) => end.destroy()));
}).listen(Number(port), address);

/** Starts with no config file and an empty data folder, and resolves to the page's address. */
async function start(): Promise<string> {
  if (host?.kill()) await once(host, 'exit');
  const env = { ...process.env, HOME: mkdtempSync('/run/home-') };
  const started = spawn(process.execPath, [command, 'start', '--shell', 'none', '--port', port], {
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  host = started;
  for await (const line of createInterface(started.stdout)) if (line.startsWith('http')) return line;
  throw new Error('The host ended before it printed its address.');
}

obeyOrders<Order>((order) => (order.do === 'start' ? start() : runShell(order.line)));
