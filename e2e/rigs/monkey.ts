// Random input through the whole product, with the operator's lock on and controllers coming and going.
import { setTimeout as sleep } from 'node:timers/promises';
import { createRandom, type Random } from '../../apps/kit/random.ts';
import { PER_SECOND } from '../../electron/bridge/rate-limit.ts';
import type { PageMessage } from '../../electron/ipc/messages.ts';
import type { Settings } from '../../electron/ipc/settings.ts';
import type { Control } from '../../firmware-protocol/action.ts';
import type { Kiosk, KioskOptions } from './kiosk.ts';
import { plugIn } from './pty.ts';
import { randomInput } from './random-input.ts';
import { GAME_IDS, holdForOperator } from './scenes.ts';
import { waitFor } from './wait.ts';

/** The page's timers run this much faster, so that holds, time-outs and attract mode all come round. */
const HASTE = 20;
const BURST = 75;
const BURSTS_PER_ROUND = 4;
export const INPUTS_PER_ROUND = BURST * BURSTS_PER_ROUND;
const PLAYERS_SCREENS = [
  'menu',
  'start',
  'playing',
  'paused',
  'gameover',
  'initials',
  'scoreboard',
  'language',
  'attract',
  'dimmed',
  'unlock',
];

interface Watch {
  /** How often each `screen/game` was entered. */
  visits: Record<string, number>;
  faults: string[];
  marks: number;
}

declare global {
  interface Window {
    watch: Watch;
  }
}

/** Runs in the page. */
function installWatch(haste: number): void {
  const watch: Watch = (window.watch = { visits: {}, faults: [], marks: 0 });
  for (const name of ['setTimeout', 'setInterval'] as const) {
    const start = window[name].bind(window);
    Object.assign(window, { [name]: (run: () => void, ms = 0) => start(run, ms / haste) });
  }
  // The game's loop then runs its most ticks to a frame, which is four.
  const nextFrame = window.requestAnimationFrame.bind(window);
  window.requestAnimationFrame = (draw) => nextFrame((nowMs) => draw(nowMs * haste));
  new MutationObserver(() => {
    const place = `${document.body.dataset.screen}/${document.body.dataset.game}`;
    watch.visits[place] = (watch.visits[place] ?? 0) + 1;
  }).observe(document, { subtree: true, attributeFilter: ['data-screen'] });

  let operatorsPart: string | undefined;
  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (text: string) {
    const message = JSON.parse(text) as PageMessage;
    if (message.type === 'hello') {
      this.addEventListener(
        'message',
        ({ data }) => String(data).includes('"control":"power"') && watch.marks++,
      );
    }
    if (
      ['error', 'deleteScore', 'resetScores', 'undoRemoval', 'shutdown', 'wiring', 'patchWiring'].includes(
        message.type,
      )
    )
      watch.faults.push(text);
    if (message.type === 'settings') {
      const part = JSON.stringify({ ...message.settings, preferences: {} });
      if (part !== (operatorsPart ??= part)) watch.faults.push(text);
    }
    send.call(this, text);
  };
}

const SETTINGS: Partial<Settings> = {
  operatorCode: ['up', 'left', 'left', 'down', 'right', 'up', 'down', 'down'],
  attractAfterSeconds: 15,
  abandonAfterSeconds: 15,
  dimAfterSeconds: 30,
};

export const MONKEY_KIOSK: KioskOptions = {
  size: { width: 320, height: 240 },
  settings: SETTINGS,
  preparePage: (page) => page.addInitScript(`(${installWatch.toString()})(${HASTE});`),
};

/** Does what a person would to get back to the menu. */
export async function findWayOut(kiosk: Kiosk): Promise<void> {
  await waitFor(`a way out of ${await kiosk.screen()}`, async () => {
    const screen = await kiosk.screen();
    if (screen === 'playing') await kiosk.press('start');
    else if (screen === 'paused') await kiosk.press('b', 'startstop');
    else if (screen === 'initials') await kiosk.press('up', 'a');
    else if (screen !== 'menu') await kiosk.press('b');
    // Game over waits for the presses to stop.
    if (screen === 'gameover') await kiosk.page.waitForTimeout(1500 / HASTE);
    return screen === 'menu';
  });
}

/** Pulls the plug with controls still held; all must be let go. */
async function replug(kiosk: Kiosk): Promise<void> {
  const { page, pty } = kiosk;
  await pty.unplug();
  await waitFor('the controls to be released', () =>
    page.evaluate(() => window.tap.devices.length + window.tap.held.size === 0),
  );
  kiosk.pty = await plugIn(pty.path);
  await waitFor('the controller to return', () => page.evaluate(() => window.tap.devices.length > 0));
}

const focusOf = ({ page }: Kiosk): Promise<string | undefined> =>
  page.evaluate(() => document.body.dataset.game);

async function checkMenuIsStill(kiosk: Kiosk): Promise<void> {
  const before = await focusOf(kiosk);
  await sleep(700 / HASTE);
  if ((await focusOf(kiosk)) !== before) throw new Error('A control is stuck: the menu moves by itself.');
}

/** A paced burst is spread out, and any other arrives all at once. Neither goes over the host's limit on presses. */
async function burst(kiosk: Kiosk, random: Random, isPaced: boolean): Promise<void> {
  const marks = (): Promise<number> => kiosk.page.evaluate(() => window.watch.marks);
  const before = await marks();
  const atOnce = isPaced ? 3 : BURST;
  for (let sent = 0; sent < BURST; sent += atOnce) {
    const lines = Array.from({ length: atOnce }, () => randomInput(random)).flat();
    kiosk.send(...lines);
    await sleep((1000 * lines.length) / PER_SECOND.presses);
  }
  // A tap on the power button marks the end of the burst: nothing else sends one.
  kiosk.send('BTN power 1', 'BTN power 0');
  await waitFor('the page to keep up', async () => (await marks()) >= before + 2);
}

/** Left to itself, the monkey would seldom reach the far end of the menu. */
async function openGame(kiosk: Kiosk, gameId: string): Promise<void> {
  const starts = (): Promise<number> =>
    kiosk.page.evaluate((id) => window.watch.visits[`playing/${id}`] ?? 0, gameId);
  const before = await starts();
  // Attract mode comes round within a second here and swallows a press, so it may take a second try.
  await waitFor(`${gameId} to start`, async () => {
    if ((await starts()) > before) return true;
    await findWayOut(kiosk);
    const steps = GAME_IDS.indexOf(gameId) - GAME_IDS.indexOf((await focusOf(kiosk)) ?? '');
    await kiosk.press(...Array<Control>(Math.abs(steps)).fill(steps > 0 ? 'right' : 'left'), 'startstop');
    await sleep(200);
    return false;
  });
}

export interface MonkeyReport extends Omit<Watch, 'marks'> {
  replugs: number;
}

/** Rejects if a screen has no way out or a control sticks. Exceptions and operator's actions are `faults`. */
export async function runMonkey(
  kiosk: Kiosk,
  inputs: number,
  seed: number,
  progress?: (done: number) => void,
): Promise<MonkeyReport> {
  const random = createRandom(seed);
  let replugs = 0;
  for (let round = 0; round * INPUTS_PER_ROUND < inputs; round++) {
    // Each game has a round in turn, and then one round starts wherever the last left off.
    const gameId = GAME_IDS[round % (GAME_IDS.length + 1)];
    if (gameId) await openGame(kiosk, gameId);
    for (let count = 0; count < BURSTS_PER_ROUND; count++) await burst(kiosk, random, count % 2 === 0);
    if (round % 25 === 0) {
      await replug(kiosk);
      replugs++;
      await findWayOut(kiosk);
      await checkMenuIsStill(kiosk);
      await kiosk.press('start');
      await holdForOperator(kiosk);
    } else if (round % 25 === 12) await kiosk.page.waitForTimeout(random.below(40_000) / HASTE);
    progress?.((round + 1) * INPUTS_PER_ROUND);
  }
  const { visits, faults } = await kiosk.page.evaluate(() => window.watch);
  const trespasses = Object.keys(visits).filter(
    (place) => !PLAYERS_SCREENS.includes(place.split('/')[0] ?? ''),
  );
  return { visits, replugs, faults: [...kiosk.errors, ...faults, ...trespasses] };
}
