import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import type { Page } from '@playwright/test';
import type { PageMessage } from '../../electron/ipc/messages.ts';
import { type Settings, settingsSchema } from '../../electron/ipc/settings.ts';
import { savePath } from '../../electron/storage/files.ts';
import { findReplay } from '../../electron/storage/replay-file.ts';
import type { Control } from '../../firmware-protocol/action.ts';
import { plugIn, type Pty } from './pty.ts';
import { CLI, type OpenShell, type Shell } from './shell.ts';
import { TAP_SCRIPT } from './tap.ts';
import { SEPARATE_PRESS_MS, waitFor } from './wait.ts';

export interface KioskOptions {
  /** The text of tiltbox.toml. */
  config?: string;
  settings?: Partial<Settings>;
  seed?: number;
  /** Gives the page a touch screen. */
  touch?: boolean;
  size?: { width: number; height: number };
  /** Ports to open besides the rig's own. */
  serialPorts?: string[];
  env?: Record<string, string>;
  /** Runs once, before the first start. */
  prepareData?(dataDir: string): unknown;
  /** Runs before each load of the page: for init scripts, routes and Playwright's clock. */
  preparePage?(page: Page): unknown;
}

/** The built product with a controller on a pseudo-terminal. */
export interface Kiosk {
  /** A new one after each restart. */
  page: Page;
  hostPid: number;
  pty: Pty;
  dataDir: string;
  configFile: string;
  /** What the page has thrown. */
  errors: string[];
  /** Writes lines to the wire, and does not wait. */
  send(...lines: string[]): void;
  /** Presses and releases each in turn, in one burst, and waits until the page has had them all. */
  press(...controls: Control[]): Promise<void>;
  hold(control: Control): Promise<void>;
  release(control: Control): Promise<void>;
  screen(): Promise<string | undefined>;
  waitForScreen(name: string): Promise<void>;
  /** On the menu, moves to that game. */
  focus(gameId: string): Promise<void>;
  /** From the menu to `playing`, by the start screen's first row, or by setting `choices` and picking Play. */
  play(gameId: string, choices?: Record<string, string>): Promise<void>;
  /** In a list, moves to the row that starts with this label. */
  moveTo(label: string): Promise<void>;
  /** `moveTo`, then `a`. */
  pick(label: string): Promise<void>;
  /** `moveTo`, then `right` until the row has this value. */
  setRow(label: string, value: string): Promise<void>;
  /** Waits until the game-over screen takes input. */
  waitForGameOver(): Promise<void>;
  /** From game over, signs AAA and stops at the scoreboard. */
  signScore(): Promise<void>;
  /** Speaks to the host as the page would, to set a scene. */
  tell(message: PageMessage): Promise<void>;
  /** Waits until some file in the data folder holds this text. */
  waitUntilStored(text: string): Promise<void>;
  /** Waits until the game's save, with its journal, holds just these events. */
  waitUntilSaved(gameId: string, events: string): Promise<void>;
  /** Runs `tiltbox` on the same data folder, and returns what it printed. */
  cli(...args: string[]): Promise<string>;
  /** The game's entries, as `tiltbox scores list` gives them. */
  scores(gameId: string): Promise<unknown[]>;
  /** How many of the AIs' workers are alive. */
  searchWorkers(): number;
  /** Kills the host without warning, and starts again. */
  restart(): Promise<void>;
  close(): Promise<void>;
}

const FOCUSED_ROW = '.row[aria-current="true"]';

function isStored(dataDir: string, text: string): boolean {
  return readdirSync(dataDir, { recursive: true, encoding: 'utf8' })
    .filter((path) => /\.(json|journal)$/.test(path))
    .some((path) => readFileSync(join(dataDir, path), 'utf8').includes(text));
}

export async function startKiosk(shell: Shell, options: KioskOptions = {}): Promise<Kiosk> {
  const folder = mkdtempSync(join(tmpdir(), 'tiltbox-e2e-'));
  const dataDir = join(folder, 'data');
  const configFile = join(folder, 'tiltbox.toml');
  mkdirSync(dataDir);
  // A test must not open the controllers of the machine that runs it.
  writeFileSync(configFile, options.config ?? '[serial]\nscan = false\n');
  await options.prepareData?.(dataDir);
  const pty = await plugIn(join(folder, 'tty'));
  const errors: string[] = [];

  async function open(): Promise<OpenShell> {
    const opened = await shell({
      configFile,
      dataDir,
      serialPorts: [pty.path, ...(options.serialPorts ?? [])],
      env: options.env ?? {},
      touch: options.touch,
      size: options.size ?? { width: 800, height: 480 },
    });
    const { page, url } = opened;
    page.on('pageerror', (error) => errors.push(error.stack ?? error.message));
    await page.addInitScript(TAP_SCRIPT);
    await options.preparePage?.(page);
    await page.goto(options.seed === undefined ? url : `${url}&seed=${options.seed}`);
    await waitFor('the menu and the port', () =>
      page.evaluate(
        (path) => document.body.dataset.screen && window.tap.devices.join().includes(path),
        pty.path,
      ),
    );
    return opened;
  }

  let opened = await open();
  const data = (key: string): Promise<string | undefined> =>
    kiosk.page.evaluate((name) => document.body.dataset[name], key);
  const textOf = (selector: string): Promise<string> =>
    kiosk.page.evaluate((query) => document.querySelector(query)?.textContent ?? '', selector);

  let enteredGameAtMs = -Infinity;
  async function noteIfInGame(): Promise<void> {
    if ((await kiosk.screen()) === 'playing') enteredGameAtMs = performance.now();
  }

  async function sendButtons(lines: string[]): Promise<void> {
    // After `play` or `pick`, the next `a` is meant for the game, and must not pass for a double press.
    if (lines[0] === 'BTN a 1')
      await sleep(Math.max(0, enteredGameAtMs + SEPARATE_PRESS_MS - performance.now()));
    enteredGameAtMs = -Infinity;
    const count = (): Promise<number> => kiosk.page.evaluate(() => window.tap.buttons);
    const wanted = (await count()) + lines.length;
    kiosk.send(...lines);
    await waitFor(`the page to get ${lines[0]}`, async () => (await count()) >= wanted);
  }

  async function pressUntil(control: Control, what: string, check: () => Promise<boolean>): Promise<void> {
    for (let presses = 0; !(await check()); presses++) {
      if (presses > 40)
        throw new Error(`Pressing ${control} never reached ${what} on ${await kiosk.screen()}.`);
      await kiosk.press(control);
    }
  }

  const kiosk: Kiosk = {
    page: opened.page,
    hostPid: opened.hostPid,
    pty,
    dataDir,
    configFile,
    errors,
    send: (...lines) => kiosk.pty.write(`${lines.join('\n')}\n`),
    press: (...controls) =>
      sendButtons(controls.flatMap((control) => [`BTN ${control} 1`, `BTN ${control} 0`])),
    hold: (control) => sendButtons([`BTN ${control} 1`]),
    release: (control) => sendButtons([`BTN ${control} 0`]),
    screen: () => data('screen'),
    waitForScreen: (name) => waitFor(`the ${name} screen`, async () => (await kiosk.screen()) === name),
    focus: (gameId) => pressUntil('right', gameId, async () => (await data('game')) === gameId),
    async play(gameId, choices) {
      await kiosk.focus(gameId);
      await kiosk.press('a');
      await waitFor(`${gameId} to open`, async () => (await kiosk.screen()) !== 'menu');
      if (choices) {
        for (const [label, value] of Object.entries(choices)) await kiosk.setRow(label, value);
        await kiosk.pick('Play');
      } else if ((await kiosk.screen()) === 'start') await kiosk.press('a');
      await kiosk.waitForScreen('playing');
      await noteIfInGame();
    },
    async moveTo(label) {
      await waitFor('a list', () => textOf(FOCUSED_ROW));
      const labels = await kiosk.page.locator('.row-label').allTextContents();
      if (labels.includes('More') && !labels.some((each) => each.startsWith(label))) await kiosk.pick('More');
      await pressUntil('down', `"${label}"`, async () => (await textOf(FOCUSED_ROW)).startsWith(label));
    },
    async pick(label) {
      await kiosk.moveTo(label);
      await kiosk.press('a');
      await noteIfInGame();
      if (label === 'More') await sleep(SEPARATE_PRESS_MS);
    },
    async setRow(label, value) {
      await kiosk.moveTo(label);
      const shown = `${FOCUSED_ROW} :is(.row-value, [aria-pressed="true"])`;
      await pressUntil('right', `"${value}"`, async () => (await textOf(shown)) === value);
    },
    waitForGameOver: () => waitFor('game over to take input', () => textOf('[data-listening="true"]')),
    async signScore() {
      await kiosk.waitForGameOver();
      await kiosk.pick('Enter initials');
      await kiosk.press('a', 'a', 'a');
      await kiosk.waitForScreen('scoreboard');
    },
    tell: (message) => kiosk.page.evaluate((sent) => window.tap.send(sent), message),
    cli: async (...args) =>
      (await promisify(execFile)(process.execPath, [CLI, ...args, '--data', dataDir])).stdout,
    async scores(gameId) {
      const boards = JSON.parse(await kiosk.cli('scores', 'list', '--json')) as Record<string, unknown[]>;
      return boards[gameId] ?? [];
    },
    searchWorkers: () => kiosk.page.workers().filter((worker) => worker.url().includes('search')).length,
    waitUntilStored: (text) => waitFor(`"${text}" to be stored`, () => isStored(dataDir, text)),
    waitUntilSaved: (gameId, events) =>
      waitFor(
        `"${events}" to be saved`,
        async () => (await findReplay(savePath(dataDir, gameId))).run?.replay.events === events,
      ),
    async restart() {
      await opened.close('SIGKILL');
      opened = await open();
      Object.assign(kiosk, { page: opened.page, hostPid: opened.hostPid });
    },
    async close() {
      await opened.close('SIGTERM');
      await kiosk.pty.unplug();
      rmSync(folder, { recursive: true, force: true });
    },
  };

  if (options.settings) {
    await kiosk.tell({ type: 'settings', settings: settingsSchema.parse(options.settings) });
    await waitFor('the settings', () => kiosk.page.evaluate(() => window.tap.settings > 0));
  }
  return kiosk;
}
