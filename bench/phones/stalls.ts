// A phone that tilts all the time, behind a network that keeps stopping for 100 ms.
import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser } from '@playwright/test';
import { monitorPhones } from '../../e2e/rigs/monitor.ts';
import { openPhone } from '../../e2e/rigs/phone.ts';
import { clockOffsetMs, nowMs } from '../latency.bench.ts';

export const STALL_MS = 100;
/** The sweep has this many values, so that each one that arrives tells when it was made. */
const STEPS = 50;

export interface Stalls {
  /** For each stall, how many samples the phone made while it lasted. */
  made: number[];
  /** For each stall, how many of those reached the box, not counting the last. */
  late: number[];
  /** From the end of each stall until the box had a sample from no earlier than the last of them. */
  catchUpMs: number[];
}

/** Runs in the phone's page. Returns when each sample was made. */
function sweep(steps: number): number[] {
  const madeAtMs: number[] = [];
  setInterval(() => {
    const gamma = 2 + (28 * (1 + (madeAtMs.length % steps))) / steps;
    madeAtMs.push(performance.timeOrigin + performance.now());
    dispatchEvent(new DeviceOrientationEvent('deviceorientation', { beta: 0, gamma }));
  }, 1000 / 60);
  return madeAtMs;
}

export async function measureStalls(
  browser: Browser,
  refusesWebSockets: boolean,
  count: number,
): Promise<Stalls> {
  const arrivals: { step: number; atMs: number }[] = [];
  const monitor = await monitorPhones({
    onAction: (action) =>
      action.type === 'tilt' && arrivals.push({ step: Math.round(action.x * STEPS) - 1, atMs: nowMs() }),
  });
  const address = new URL(monitor.addresses[0] ?? '');
  const port = Number(address.port);
  const sockets: Socket[] = [];
  let held: (() => void)[] | undefined;
  const relay = createServer({ noDelay: true }, (near) => {
    const far = connect({ port, host: '127.0.0.1', noDelay: true });
    for (const [from, to] of [
      [near, far],
      [far, near],
    ] as const) {
      sockets.push(from);
      from.on('data', (bytes) => (held ? held.push(() => to.write(bytes)) : to.write(bytes)));
      from.on('error', () => undefined).on('close', () => to.destroy());
    }
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  address.port = String((relay.address() as AddressInfo).port);

  const phone = await openPhone(browser, address.href, { refusesWebSockets });
  await phone.join();
  const offsetMs = await clockOffsetMs(phone.page);
  const times = await phone.page.evaluateHandle(sweep, STEPS);
  const stalls: { fromMs: number; toMs: number }[] = [];
  for (let done = 0; done < count; done++) {
    await sleep(300);
    const fromMs = nowMs();
    held = [];
    await sleep(STALL_MS);
    stalls.push({ fromMs, toMs: nowMs() });
    held.forEach((write) => write());
    held = undefined;
  }
  await sleep(300);
  // The phone sweeps on until it is closed. A sample from after its list was read would pass for an earlier one.
  const heard = [...arrivals];
  const madeAtMs = (await times.jsonValue()).map((atMs) => atMs - offsetMs);
  await Promise.all([phone.close(), monitor.close()]);
  sockets.forEach((socket) => socket.destroy());
  relay.close();

  const got = heard.map(({ step, atMs }) => ({
    atMs,
    madeMs: Math.max(...madeAtMs.filter((madeMs, index) => index % STEPS === step && madeMs <= atMs)),
  }));
  const result: Stalls = { made: [], late: [], catchUpMs: [] };
  for (const { fromMs, toMs } of stalls) {
    const during = madeAtMs.filter((madeMs) => madeMs >= fromMs && madeMs <= toMs);
    const lastMs = during.at(-1) ?? fromMs;
    result.made.push(during.length);
    result.late.push(got.filter(({ madeMs }) => madeMs >= fromMs && madeMs < lastMs).length);
    result.catchUpMs.push((got.find(({ madeMs }) => madeMs >= lastMs)?.atMs ?? Infinity) - toMs);
  }
  return result;
}
