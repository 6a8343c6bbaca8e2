import { readdirSync, writeFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import type { HostMessage } from '../electron/ipc/messages.ts';
import type { DeviceStatus } from '../electron/ipc/devices.ts';
import { settingsSchema } from '../electron/ipc/settings.ts';
import type { Control } from '../firmware-protocol/action.ts';
import type { Kiosk } from './rigs/kiosk.ts';
import { expect, test } from './rigs/test.ts';

declare global {
  interface Window {
    pads: unknown[];
    polls: number;
    tiltX: number;
    socket: WebSocket;
  }
}

/**
 * The clock is the test's, so that the wizard's waits pass at once and never by accident. Chromium has no
 * way to emulate a pad, so `getGamepads` is a stand-in.
 */
async function preparePage(page: Page) {
  await page.clock.install();
  await page.addInitScript(() => {
    Object.assign(window, { pads: [], polls: 0 });
    navigator.getGamepads = () => (window.polls++, window.pads as Gamepad[]);
    window.WebSocket = class extends WebSocket {
      constructor(url: string | URL) {
        super(url);
        window.socket = this;
        this.addEventListener(
          'message',
          ({ data }) => (window.tiltX = JSON.parse(data).action?.x ?? window.tiltX),
        );
      }
    };
  });
}

const stopClock = async ({ page }: Kiosk) =>
  page.clock.pauseAt((await page.evaluate(() => Date.now())) + 600_000);
const heading = (kiosk: Kiosk) => kiosk.page.locator('.screen h1');
const offer = (kiosk: Kiosk) => kiosk.page.getByText('Set up controls');
const game = (kiosk: Kiosk) => kiosk.page.locator('body').getAttribute('data-game');

async function waitUntilAsked(kiosk: Kiosk, words: string) {
  for (let seconds = 0; seconds < 90 && (await heading(kiosk).textContent()) !== words; seconds++) {
    await kiosk.page.clock.runFor(1000);
  }
  await expect(heading(kiosk)).toHaveText(words);
}

async function holdFor(kiosk: Kiosk, ms: number, ...controls: Control[]) {
  for (const control of controls) await kiosk.hold(control);
  await kiosk.page.clock.fastForward(ms);
  for (const control of controls) await kiosk.release(control);
}

/** A press that means nothing on these screens follows it, to prove that the page has had the reading. */
async function tip(kiosk: Kiosk, milliG: string) {
  kiosk.send(`ACC ${milliG}`);
  await kiosk.press('difficulty');
}

/** For hardware that a test machine lacks: puts the host's message straight on the page's socket. */
const fromHost = ({ page }: Kiosk, message: HostMessage) =>
  page.evaluate(
    (data) => window.socket.dispatchEvent(new MessageEvent('message', { data })),
    JSON.stringify(message),
  );

async function setPin(kiosk: Kiosk, pin: number, ...levels: boolean[]) {
  for (const pressed of levels) {
    await fromHost(kiosk, { type: 'reading', reading: { kind: 'pin', device: 'gpio', pin, pressed } });
  }
}

const encoder = (down: number[] = [], { hat = 3.28571 } = {}) => ({
  id: 'DragonRise Inc. Generic USB Joystick (Vendor: 0079 Product: 0006)',
  mapping: '',
  buttons: Array.from({ length: 12 }, (_, index) => ({ pressed: down.includes(index) })),
  axes: [0.00392, 0.00392, -1, 0, 0, 0, 0, 0, 0, hat],
});

async function setPads({ page }: Kiosk, ...pads: (ReturnType<typeof encoder> | null)[]) {
  await page.evaluate((pads) => {
    const isNew = pads.some((pad, index) => pad && !window.pads[index]);
    window.pads = pads.map((pad, index) => pad && { ...pad, index });
    if (isNew) dispatchEvent(new Event('gamepadconnected'));
  }, pads);
  await page.clock.runFor(20);
}

async function openFromOperator(kiosk: Kiosk, label: string) {
  await holdFor(kiosk, 3100, 'up', 'b');
  await kiosk.pick(label);
}

test('a joystick with only Reset and AI completes the wizard and plays', async ({ boot }) => {
  const kiosk = await boot({ preparePage, seed: 1 });
  await stopClock(kiosk);
  await expect(offer(kiosk)).toBeVisible();
  await holdFor(kiosk, 3100, 'ai');
  await expect(heading(kiosk)).toHaveText('Press A');
  await waitUntilAsked(kiosk, 'Push up');
  await kiosk.press('left');
  await expect(kiosk.page.getByRole('alert')).toContainText('The controller sent Left, not Up');
  await kiosk.press('up', 'down', 'left', 'right');
  await waitUntilAsked(kiosk, 'Press Reset');
  await kiosk.press('reset', 'ai', 'ai', 'ai', 'ai', 'ai');
  await expect(heading(kiosk)).toHaveText('All set?');
  await kiosk.press('ai');
  await expect(kiosk.page.locator('.hint', { hasText: 'Play' })).toContainText('ai');
  await kiosk.page.clock.resume();

  await kiosk.focus('jumper');
  await kiosk.press('ai');
  await kiosk.waitForScreen('start');
  await kiosk.press('ai');
  await kiosk.waitForScreen('playing');
  await kiosk.press('reset');
  await kiosk.waitForScreen('paused');

  await kiosk.restart();
  await expect(kiosk.page.locator('.hint', { hasText: 'Play' })).toContainText('ai');
  await expect(offer(kiosk)).toBeHidden();
});

test('an upside-down, turned sensor and one button complete the wizard and play', async ({ boot }) => {
  const kiosk = await boot({ preparePage, seed: 1 });
  const [level, dippedRight] = ['0 0 -1000', '0 450 -893'];
  await stopClock(kiosk);
  await kiosk.focus('jumper');
  await kiosk.hold('a');
  await kiosk.waitForScreen('start');
  await kiosk.page.clock.fastForward(3100);
  await kiosk.waitForScreen('wizard');
  await kiosk.release('a');
  kiosk.send(`ACC ${level}`);
  await kiosk.press('a');
  await waitUntilAsked(kiosk, 'Hold it how you like');
  await kiosk.press('a');
  await expect(heading(kiosk)).toHaveText('Dip the right side');
  await tip(kiosk, dippedRight);
  await waitUntilAsked(kiosk, 'All set?');
  await expect(kiosk.page.getByLabel('Player 1')).toContainText('Tilt -z is up');
  kiosk.send(`ACC ${level}`);
  await kiosk.press('a');
  await expect(kiosk.page.locator('.hints')).toContainText('tip');

  // With the clock stopped nothing repeats, so a tip is one step.
  kiosk.send(`ACC ${dippedRight}`);
  await expect.poll(() => game(kiosk)).toBe('flappy');
  kiosk.send(`ACC ${level}`);
  await expect.poll(() => kiosk.page.evaluate(() => window.tiltX)).toBe(0);
  await kiosk.page.clock.resume();
  await kiosk.play('flappy');
  await stopClock(kiosk);
  await kiosk.hold('a');
  await kiosk.page.clock.fastForward(1600);
  await kiosk.waitForScreen('paused');
});

test('B13, B14, B15: two like encoders appear late, are learned apart, and play', async ({ boot }) => {
  const kiosk = await boot({ preparePage });
  const polls = () => kiosk.page.evaluate(() => window.polls);
  const tap = async (first: ReturnType<typeof encoder>, second = encoder()) => {
    await setPads(kiosk, null, first, second);
    await setPads(kiosk, null, encoder(), encoder());
  };
  const HAT = { up: -1, down: 0.14286, left: 0.71429, right: -0.42857 };
  await stopClock(kiosk);
  await kiosk.pty.unplug();
  await expect(kiosk.page.getByText('Gamepad? Press a button')).toBeVisible();
  expect(await polls()).toBe(0);

  await setPads(kiosk, null, encoder());
  await expect(kiosk.page.getByText('Hold any button')).toBeVisible();
  expect(await game(kiosk)).toBe('2048');
  await tap(encoder([], { hat: HAT.left }));
  expect(await game(kiosk)).toBe('flappy');

  await setPads(kiosk, null, encoder([5]), encoder());
  await kiosk.page.clock.fastForward(3100);
  await expect(heading(kiosk)).toHaveText('Press A');
  await tap(encoder());
  await tap(encoder([5]));
  for (const hat of Object.values(HAT)) await tap(encoder([], { hat }));
  for (let skips = 0; skips < 7; skips++) await tap(encoder([5]));
  await expect(kiosk.page.getByText('Player 2')).toBeVisible();
  await tap(encoder(), encoder([7]));
  for (let skips = 0; skips < 6; skips++) await tap(encoder([5]));
  await expect(kiosk.page.getByLabel('Player 1')).toContainText('Left hat 9 left');
  await expect(kiosk.page.getByLabel('Player 2')).toContainText('A button 7');
  await tap(encoder([5]));
  await expect(kiosk.page.locator('.hints')).toContainText('Play');

  // Each pad's A is nothing on the other.
  await tap(encoder([7]), encoder([5]));
  expect(await kiosk.screen()).toBe('menu');
  await expect.poll(async () => (await tap(encoder([5])), kiosk.screen())).toBe('playing');

  await setPads(kiosk);
  const pollsWhenUnplugged = await polls();
  await kiosk.page.clock.runFor(100);
  expect(await polls()).toBe(pollsWhenUnplugged);
});

test('B15: a dimmed box listens for a pad only while one is plugged in', async ({ boot }) => {
  const kiosk = await boot({ preparePage, settings: { attractAfterSeconds: 0, dimAfterSeconds: 2 } });
  await kiosk.waitForScreen('dimmed');
  await stopClock(kiosk);
  const listPads = (...devices: DeviceStatus[]) => fromHost(kiosk, { type: 'update', state: { devices } });
  await listPads();
  await setPads(kiosk, encoder([0]));
  expect(await kiosk.screen()).toBe('dimmed');
  await setPads(kiosk);
  await listPads({ id: 'gamepad', kind: 'gamepad', name: 'Gamepad', state: 'waiting', droppedLines: 0 });
  await setPads(kiosk, encoder([0]));
  await kiosk.waitForScreen('menu');
});

test('an unmapped pin opens the wizard, and walking away changes nothing', async ({ boot }) => {
  const kiosk = await boot({ preparePage });
  await stopClock(kiosk);
  for (const pin of [9, 9, 4, 5, 5]) await setPin(kiosk, pin, true, false);
  await expect(kiosk.page.getByRole('alert')).toContainText('GPIO5 (pin 29) is already Down');
  await waitUntilAsked(kiosk, 'Check the wiring');
  await waitUntilAsked(kiosk, '2048');
  await expect(offer(kiosk)).toBeVisible();
  expect(readdirSync(kiosk.dataDir).filter((name) => name.startsWith('wiring'))).toEqual([]);
});

test('the offer is withheld while the lock is on, and once declined', async ({ boot }) => {
  const kiosk = await boot({ preparePage, settings: { operatorCode: ['up', 'up', 'down', 'down'] } });
  await stopClock(kiosk);
  await holdFor(kiosk, 3100, 'start');
  await setPin(kiosk, 9, true, false);
  expect(await kiosk.screen()).toBe('menu');
  await expect(offer(kiosk)).toBeHidden();

  await kiosk.tell({ type: 'settings', settings: settingsSchema.parse({}) });
  await kiosk.page.getByLabel('No thanks').dispatchEvent('click');
  await expect(offer(kiosk)).toBeHidden();
  await holdFor(kiosk, 3100, 'start');
  expect(await kiosk.screen()).toBe('menu');
});

test('the input test shows buttons, tilt, pins and dropped lines, and one button leaves it', async ({
  boot,
}) => {
  const kiosk = await boot({ preparePage });
  const { page } = kiosk;
  await stopClock(kiosk);
  await openFromOperator(kiosk, 'Input test');
  kiosk.send('BTN b 1 2', 'ACC -500 0 866', 'junk', 'BTN left 7');
  await expect(page.getByLabel('Player 2 b')).toHaveAttribute('aria-current', 'true');
  await expect(page.getByLabel('Player 1 b')).toHaveAttribute('aria-current', 'false');
  await expect(page.getByLabel('Player 1 tilt')).toHaveText('1.00, 0.00');

  await holdFor(kiosk, 1600, 'power');
  await setPin(kiosk, 17, true);
  await expect(page.getByLabel('Pin 11, GPIO17')).toHaveAttribute('aria-current', 'true');
  await expect(page.getByLabel('Pin 11, GPIO17')).toContainText('Up');
  await holdFor(kiosk, 1600, 'a');
  await expect(page.getByText('dropped lines: 2')).toBeVisible();
  await holdFor(kiosk, 1600, 'a');
  await kiosk.waitForScreen('operator');
});

test('recentring, sensitivity and dead zone change the tilt, unless the file fixes them', async ({
  boot,
}) => {
  const config = 'serial.scan = false\ntilt.player2.dead_zone_degrees = 1';
  const kiosk = await boot({ preparePage, config });
  const level = kiosk.page.getByLabel('Player 1 tilt');
  await stopClock(kiosk);
  await openFromOperator(kiosk, 'Tilt');
  await tip(kiosk, '-174 0 985');
  await expect(level).toHaveText('0.29, 0.00');
  await kiosk.setRow('Sensitivity', '8');
  await kiosk.setRow('Dead zone', '5°');
  await expect(level).toHaveText('0.33, 0.00');
  await kiosk.pick('Recentre');
  await kiosk.press('a');
  await expect(level).toHaveText('Level');
  await tip(kiosk, '0 0 1000');
  await expect(level).toHaveText('-0.33, 0.00');

  await kiosk.setRow('Player', '2');
  await kiosk.press('up', 'right');
  await expect(kiosk.page.getByText('Dead zone is set in the config file')).toBeVisible();
});

test('a broken config is shown while the kiosk runs on the last good one', async ({ boot }) => {
  const good = '[serial]\nscan = false\n[box]\ncontrols = up, down, left, right, reset, ai\n';
  const kiosk = await boot({ config: good });
  writeFileSync(kiosk.configFile, `${good}[gpio.player1]\nup = 17\ndown = GPIO17\n`);
  await kiosk.restart();
  await expect(kiosk.page.getByRole('status')).toContainText(
    /line 7: GPIO17 \(pin 11\) is already .*last good/,
  );
  await expect(kiosk.page.locator('.hint', { hasText: 'Play' })).toContainText('ai');
  await kiosk.play('jumper');
});
