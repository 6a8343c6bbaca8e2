import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser } from '@playwright/test';
import { type Kiosk, type KioskOptions, startKiosk } from '../../e2e/rigs/kiosk.ts';
import { chromiumShell } from '../../e2e/rigs/shell.ts';
import { waitFor } from '../../e2e/rigs/wait.ts';
import type { Control } from '../../firmware-protocol/action.ts';

/** Something to measure: a screen, and the input that keeps it busy. */
export interface Scene {
  name: string;
  enter(kiosk: Kiosk): Promise<void>;
  /** The wire lines of the n-th input. */
  input(count: number): string[];
  /** Waits until the game would answer the n-th input. One that it ignores has no latency to time. */
  beforeTiming?(kiosk: Kiosk, count: number): Promise<void>;
  /** The screen on which samples count. */
  screen: 'menu' | 'playing';
  /** What must change for an input to count as shown: the document, or the canvas. */
  shownBy: 'document' | 'canvas';
}

const tap = (control: Control): string[] => [`BTN ${control} 1`, `BTN ${control} 0`];
const inTurn = (controls: Control[]) => (count: number) => tap(controls[count % controls.length] ?? 'a');
const slides = inTurn(['left', 'up', 'right', 'down']);

function game(name: string, id: string, shownBy: Scene['shownBy'], input: Scene['input']): Scene {
  return { name, screen: 'playing', shownBy, input, enter: (kiosk) => kiosk.play(id) };
}

function untilPlayersTurn(kiosk: Kiosk): Promise<void> {
  return waitFor("the computer's disc", async () => {
    const position = await kiosk.page.locator('.c4-board').getAttribute('data-position');
    return (position ?? '').length % 2 === 0 || (await kiosk.screen()) !== 'playing';
  });
}

/** Flaps slowly enough to miss the ceiling, and starts again before the first tube. */
async function stayAloft(kiosk: Kiosk, count: number): Promise<void> {
  if (count % 5 === 0) await kiosk.press('reset');
  await sleep(300);
}

/** A sensor's line for a tilt of up to 1 on each axis, with y away from the player. */
function tipped(x: number, y: number, player = 1): string {
  const [milliX, milliY] = [Math.round(-300 * x), Math.round(-300 * y)];
  return `ACC ${milliX} ${milliY} ${Math.round(Math.sqrt(1e6 - milliX ** 2 - milliY ** 2))} ${player}`;
}

/** Each input tips the box a little over a quarter turn on from the last. */
const circling = (count: number, player = 1): string =>
  tipped(Math.cos(count * 2), Math.sin(count * 2), player);

/** Along the first level of Marble, to the right, down and back, with a wobble that makes every input new. */
function roundTheBend(count: number): string[] {
  const wobble = count % 2 === 0 ? 0.2 : -0.2;
  const leg = count % 12;
  return [leg < 4 ? tipped(1, wobble) : leg < 6 ? tipped(0.5 + wobble, -1) : tipped(-1, wobble)];
}

/** A tilt game waits for its player, so this steers until the element's `data-phase` says that it is in play. */
function tiltGame(name: string, id: string, element: string, phase: string, input: Scene['input']): Scene {
  const scene = game(name, id, 'canvas', input);
  async function getGoing(kiosk: Kiosk): Promise<void> {
    let count = 0;
    await waitFor(`${name} to be in play`, async () => {
      await keepPlaying(kiosk, scene);
      if ((await kiosk.page.locator(`${element}[data-phase="${phase}"]`).count()) > 0) return true;
      kiosk.send(...input(count++));
      await sleep(100);
      return false;
    });
  }
  return { ...scene, enter: (kiosk) => kiosk.play(id).then(() => getGoing(kiosk)), beforeTiming: getGoing };
}

export const MENU: Scene = {
  name: 'menu',
  screen: 'menu',
  shownBy: 'document',
  input: inTurn(['right']),
  // Some presses come as the preview starts, and some while it plays.
  beforeTiming: (_, count) => sleep((count % 4) * 100),
  enter: () => Promise.resolve(),
};

export const PLAYED: Scene[] = [
  tiltGame('Marble, tilt', 'marble', '.marble', 'playing', roundTheBend),
  tiltGame('Adventure, tilt', 'adventure', '.adventure', 'climbing', (count) => [
    tipped(count % 4 < 2 ? 1 - (count % 2) / 2 : (count % 2) / 2 - 1, 0),
  ]),
  // Two sensors and two bots: a full ring is the most that Sumo has to draw.
  tiltGame('Sumo, tilt', 'sumo', '.sumo-ring[data-players="12"]', 'fight', (count) => [
    circling(count),
    circling(count + 2, 2),
  ]),
  game('2048', '2048', 'canvas', slides),
  game('P2048', 'p2048', 'canvas', slides),
  {
    ...game('Connect 4', 'connect4', 'canvas', inTurn(['left', 'left', 'a', 'right', 'right', 'right', 'a'])),
    beforeTiming: untilPlayersTurn,
  },
  game('jumper, stick', 'jumper', 'canvas', inTurn(['left', 'right'])),
  game('jumper, tilt', 'jumper', 'canvas', (count) => [`ACC ${count % 2 === 0 ? 300 : -300} 0 954`]),
  { ...game('Flappy Chip', 'flappy', 'canvas', inTurn(['a'])), beforeTiming: stayAloft },
];

function autoplay(name: string, id: string): Scene {
  return {
    ...game(name, id, 'canvas', () => []),
    async enter(kiosk) {
      await kiosk.play(id);
      await kiosk.press('start');
      await kiosk.setRow('AI speed', 'Flat out');
      await kiosk.press('start', 'ai');
    },
  };
}

export const THINKING: Scene[] = [
  autoplay('2048, best AI flat out', '2048'),
  autoplay('P2048, best AI flat out', 'p2048'),
  {
    ...game(
      'Connect 4, perfect with coach',
      'connect4',
      'canvas',
      inTurn(['left', 'right', 'left', 'left', 'a']),
    ),
    async enter(kiosk) {
      await kiosk.focus('connect4');
      await kiosk.press('a');
      await kiosk.setRow('Level', 'Perfect');
      await kiosk.setRow('Coach', 'On (no score)');
      await kiosk.press('startstop');
    },
  },
];

/** Starts the game afresh if it has ended. */
export async function keepPlaying(kiosk: Kiosk, scene: Scene): Promise<void> {
  if ((await kiosk.screen()) === scene.screen) return;
  await kiosk.waitForGameOver();
  await kiosk.press('reset');
  if ((await kiosk.screen()) === 'initials') await kiosk.press('up', 'a', 'a', 'a', 'startstop');
  await kiosk.waitForScreen(scene.screen);
}

export async function withScene<Result>(
  browser: Browser,
  scene: Scene,
  options: KioskOptions,
  use: (kiosk: Kiosk) => Promise<Result>,
): Promise<Result> {
  const kiosk = await startKiosk(chromiumShell(browser), { seed: 1, ...options });
  try {
    await scene.enter(kiosk);
    await kiosk.page.waitForTimeout(1000);
    return await use(kiosk);
  } finally {
    await kiosk.close();
  }
}
