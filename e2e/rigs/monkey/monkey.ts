// A box that can come to no harm, and random input for it.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { createRandom, type Random } from '../../../apps/kit/random.ts';
import { PER_SECOND } from '../../../electron/bridge/rate-limit.ts';
import type { Settings } from '../../../electron/ipc/settings.ts';
import { PLAYERS } from '../../../firmware-protocol/action.ts';
import { serveHelpers } from '../helpers.ts';
import { type Kiosk, type KioskOptions, startKiosk } from '../kiosk.ts';
import { PHONES_ON_LOOPBACK } from '../phone.ts';
import { layOutPi, TELEVISION_4K } from '../pi-files.ts';
import { randomInput } from '../random-input.ts';
import type { Shell } from '../shell.ts';
import { allowSkipping, skipAhead } from '../skip-ahead.ts';
import { makeStick, type Stick } from '../stick.ts';
import { waitFor } from '../wait.ts';
import { createWatch, type Watch } from './watch.ts';

export const SETTINGS = {
  operatorCode: ['up', 'left', 'left', 'down', 'right', 'up', 'down', 'down'],
  attractAfterSeconds: 30,
  abandonAfterSeconds: 60,
  dimAfterSeconds: 240,
} satisfies Partial<Settings>;

/** How many inputs come at once, and how long the page is then left: from mashing to long enough for a hold. */
const BURSTS = [1, 1, 2, 3, 5, 8, 30];
const GAPS_MS = [0, 50, 100, 100, 200, 450, 450, 800, 800, 3500];
const MARK_AGAIN_MS = 2000;

export interface Monkey {
  kiosk: Kiosk;
  watch: Watch;
  random: Random;
  stick: Stick;
  /** How many random inputs it has made. */
  inputs: number;
  /** Lets this much of the page's time pass. Outside play it takes long steps, unless `isInFull`. */
  skip(ms: number, isInFull?: boolean): Promise<void>;
  /** Writes lines to the wire, within the host's limit on presses, while this much of the page's time passes. */
  send(lines: string[], skippedMs: number): Promise<void>;
  /** Random inputs on the wire, of which this share are buttons such as B and Start. Controls may be left held. */
  mash(count: number, interruptingPercent?: number): Promise<void>;
  /** Waits until the page has had all that was sent. */
  catchUp(): Promise<void>;
  /** Levels the box and lets go of every control. */
  letGo(): Promise<void>;
  close(): Promise<void>;
}

/**
 * The kiosk takes a folder for its system and another for its stick, its clock's helper is a stand-in, it has no way to
 * power off or start a hotspot, and phones reach it only on loopback.
 */
export async function startMonkey(shell: Shell, seed: number, options: KioskOptions = {}): Promise<Monkey> {
  const pi = layOutPi(mkdtempSync(join(tmpdir(), 'tiltbox-pi-')));
  pi.plugInScreen('card1-HDMI-A-1', TELEVISION_4K);
  const helpers = serveHelpers(pi);
  const stick = makeStick();
  const watch = createWatch();
  const random = createRandom(seed);
  function clearAway(): void {
    helpers.close();
    stick.remove();
    rmSync(pi.root, { recursive: true, force: true });
  }

  const kiosk = await startKiosk(shell, {
    size: { width: 320, height: 240 },
    config: PHONES_ON_LOOPBACK,
    ...options,
    settings: SETTINGS,
    env: {
      ...options.env,
      ...pi.env,
      ...stick.env,
      TILTBOX_POWER_OFF_SOCKET: '',
      TILTBOX_HOTSPOT_SOCKET: '',
    },
    preparePage: (page) => allowSkipping(page).then(() => watch.follow(page)),
  }).catch((error: unknown) => {
    clearAway();
    throw error;
  });
  watch.isOperator = false;

  const monkey: Monkey = {
    ...{ kiosk, watch, random, stick, inputs: 0 },
    skip: (ms, isInFull) => skipAhead(kiosk.page, ms, isInFull),
    async send(lines, skippedMs) {
      kiosk.send(...lines);
      const presses = lines.filter((line) => !line.startsWith('ACC')).length;
      await Promise.all([sleep((1000 * presses) / PER_SECOND.presses), monkey.skip(skippedMs)]);
    },
    async mash(count, interruptingPercent) {
      for (const last = monkey.inputs + count; monkey.inputs < last;) {
        const length = Math.min(last - monkey.inputs, random.pick(BURSTS));
        monkey.inputs += length;
        const lines = Array.from({ length }, () => randomInput(random, interruptingPercent)).flat();
        await monkey.send(lines, random.pick(GAPS_MS));
      }
    },
    async catchUp() {
      const changes = (): Promise<number> => kiosk.page.evaluate(() => window.powerChanges);
      const before = await changes();
      let markedAtMs = -Infinity;
      // Nothing else taps the power button. A host that is starting afresh after a restore may miss a tap.
      await waitFor('the page to keep up', async () => {
        if ((await changes()) >= before + 2) return true;
        if (performance.now() - markedAtMs < MARK_AGAIN_MS) return false;
        markedAtMs = performance.now();
        kiosk.send('BTN power 1', 'BTN power 0');
      });
    },
    async letGo() {
      kiosk.send('JOY 0 0', ...PLAYERS.map((player) => `ACC 0 0 1000 ${player}`));
      await monkey.catchUp();
      const held = (): Promise<string[]> => kiosk.page.evaluate(() => [...window.tap.held]);
      kiosk.send(...(await held()).map((each) => each.replace(/(\d) (\w+)/, 'BTN $2 0 $1')));
      await waitFor('every control to be let go', async () => (await held()).length === 0);
    },
    close: () => kiosk.close().finally(clearAway),
  };
  return monkey;
}
