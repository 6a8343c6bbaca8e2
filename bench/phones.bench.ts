// Phones beside the serial line. The paths take turns in short rounds, so that a busy machine slows each alike.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser } from '@playwright/test';
import { launchChromium } from '../e2e/rigs/browser.ts';
import { type Kiosk, startKiosk } from '../e2e/rigs/kiosk.ts';
import { openPhone, PHONES_ON, scan } from '../e2e/rigs/phone.ts';
import { chromiumShell } from '../e2e/rigs/shell.ts';
import { joinByWire } from '../e2e/rigs/wire-phone.ts';
import { HEARTBEAT_MS } from '../electron/ipc/phone-wire.ts';
import { PROBE_SCRIPT } from './page/probe.ts';
import { measureStalls, STALL_MS } from './phones/stalls.ts';
import { byPhone, bySerial, createTimer, type Input, type Sender } from './phones/timing.ts';
import { type Bench, mean, percentile, printTable, spread, verdict } from './report.ts';

const TARGET_RATIO = 1.3;
const INPUTS_A_ROUND = 10;
/** After the box's own controls have been used, phones are not heard for two seconds. */
const BOX_KEEPS_MS = 2200;
const TRANSPORTS = { WebSocket: false, 'plain HTTPS': true };
const SCENES = { 'menu, press': 'press', 'Sumo, tilt': 'tilt' } as const;

type Row = Record<string, string>;

async function open(browser: Browser): Promise<{ kiosk: Kiosk; address: string }> {
  const kiosk = await startKiosk(chromiumShell(browser), {
    config: PHONES_ON,
    seed: 1,
    size: { width: 1280, height: 720 },
    preparePage: (page) => page.addInitScript(PROBE_SCRIPT),
  });
  return { kiosk, address: await scan(kiosk.page) };
}

/** Each round of Sumo is a fresh one, with a player in the ring so that it moves. */
async function prepare(kiosk: Kiosk, input: Input): Promise<void> {
  if (input === 'press') return;
  if ((await kiosk.screen()) === 'menu') await kiosk.play('sumo');
  else await kiosk.press('reset');
  await sleep(500);
  kiosk.send('BTN a 1 3', 'BTN a 0 3');
  await sleep(200);
}

/** The half-width of the 95% interval of a difference of two means. */
function doubt(one: number[], other: number[]): number {
  const variance = (values: number[]): number =>
    mean(values.map((value) => (value - mean(values)) ** 2)) / values.length;
  return 1.96 * Math.sqrt(variance(one) + variance(other));
}

function rowOf(scene: string, path: string, samples: number[], peer: number[], isMet: boolean): Row {
  return {
    scene,
    path,
    inputs: String(samples.length),
    'mean, ms': mean(samples).toFixed(1),
    'median, ms': percentile(samples, 50).toFixed(1),
    '99th percentile, ms': percentile(samples, 99).toFixed(1),
    'against its peer':
      samples === peer
        ? ''
        : `${(mean(samples) / mean(peer)).toFixed(2)}x ± ${(doubt(samples, peer) / mean(peer)).toFixed(2)}`,
    target: samples === peer ? '' : verdict(isMet),
  };
}

async function comparePaths(browser: Browser, scene: string, input: Input, rounds: number): Promise<Row[]> {
  const { kiosk, address } = await open(browser);
  const time = await createTimer(kiosk, input === 'press' ? 'document' : 'canvas');
  const serial: number[] = [];
  const paths: [string, Sender, number[]][] = [];
  const phones = [];
  for (const [name, refusesWebSockets] of Object.entries(TRANSPORTS)) {
    const phone = await openPhone(browser, address, { refusesWebSockets });
    await phone.join();
    phones.push(phone);
    paths.push([`phone, ${name}`, await byPhone(phone.page, input), []]);
  }
  paths.push(['serial', bySerial(kiosk, input), serial]);
  for (let round = 0; round < rounds; round++) {
    for (const [, send, samples] of paths) {
      await prepare(kiosk, input);
      for (let count = 0; count < INPUTS_A_ROUND; count++) samples.push(...(await time(send, count)));
    }
    if (input === 'press') await sleep(BOX_KEEPS_MS);
  }
  await Promise.all([kiosk.close(), ...phones.map((phone) => phone.close())]);
  return paths.map(([path, , samples]) =>
    rowOf(scene, path, samples, serial, mean(samples) <= TARGET_RATIO * mean(serial)),
  );
}

/** Four phones that tilt 60 times a second, and 50 in the queue. Returns the way to send them off. */
async function gatherCrowd(address: string): Promise<() => void> {
  const seated = [];
  for (let count = 0; count < 4; count++) seated.push(await joinByWire(address));
  const waiting = [];
  for (let count = 0; count < 50; count++) waiting.push(await joinByWire(address, HEARTBEAT_MS.waiting));
  const timers = seated.map((phone) =>
    setInterval(
      () => phone.send({ degrees: [8 * Math.sin(nowSeconds() * 9), 8 * Math.cos(nowSeconds() * 9)] }),
      1000 / 60,
    ),
  );
  const everyone = [...waiting, ...seated];
  return () => {
    timers.forEach(clearInterval);
    for (const phone of everyone) phone.send({ leaving: 'gone' });
    setTimeout(() => everyone.forEach((phone) => phone.close()), 50);
  };
}

const nowSeconds = (): number => performance.now() / 1000;

async function compareCrowd(browser: Browser, scene: string, input: Input, rounds: number): Promise<Row[]> {
  const { kiosk, address } = await open(browser);
  const time = await createTimer(kiosk, input === 'press' ? 'document' : 'canvas');
  // The phones' tilt arrives all the time, and is not what is being timed.
  await kiosk.page.evaluate(() => void (window.probe.isTimed = (message) => message.includes('"button"')));
  const [alone, crowded]: [number[], number[]] = [[], []];
  for (let round = 0; round < 2 * rounds; round++) {
    const isCrowded = round % 2 === 1;
    const disperse = isCrowded ? await gatherCrowd(address) : undefined;
    await sleep(300);
    await prepare(kiosk, input);
    for (let count = 0; count < INPUTS_A_ROUND; count++)
      (isCrowded ? crowded : alone).push(...(await time(bySerial(kiosk, 'press'), count)));
    disperse?.();
  }
  await kiosk.close();
  const isMet = mean(crowded) - mean(alone) <= doubt(crowded, alone);
  return [
    rowOf(scene, 'no phones', alone, alone, true),
    rowOf(scene, '4 at 60 Hz, 50 waiting', crowded, alone, isMet),
  ];
}

const bench: Bench = async ({ full }) => {
  const rounds = full ? 12 : 4;
  const browser = await launchChromium();
  const [paths, crowds, stalls]: [Row[], Row[], Row[]] = [[], [], []];
  for (const [scene, input] of Object.entries(SCENES))
    paths.push(...(await comparePaths(browser, scene, input, rounds)));
  printTable('From the event on the phone, or the bytes on the serial line, to the frame', paths);
  for (const [scene, input] of Object.entries(SCENES))
    crowds.push(...(await compareCrowd(browser, scene.replace(/,.*/, ''), input, rounds)));
  printTable("From a press on the box's serial line to the frame", crowds);
  for (const [transport, refusesWebSockets] of Object.entries(TRANSPORTS)) {
    const { made, late, catchUpMs } = await measureStalls(browser, refusesWebSockets, 3 * rounds);
    stalls.push({
      transport,
      stalls: String(made.length),
      'samples made in a stall': spread(made, 0),
      'of which delivered late': spread(late, 0),
      'up to date after, ms': spread(catchUpMs),
      target: verdict(Math.max(...late) <= 1),
    });
  }
  printTable(`Tilt at 60 Hz through stalls of ${STALL_MS} ms`, stalls);
  await browser.close();
};

export default bench;
