import type { DeviceStatus } from '../electron/ipc/devices.ts';
import {
  focusedGame,
  fromHost,
  heading,
  openFromOperator,
  pause,
  preparePage,
  setPads,
  skipToCheck,
  stopClock,
} from './rigs/setup.ts';
import { expect, test } from './rigs/test.ts';

const HATS = [-1, 0.14286, 0.71429, -0.42857];
const encoder = (down: number[] = [], hat = 3.28571) => ({
  id: 'DragonRise Inc. Generic USB Joystick (Vendor: 0079 Product: 0006)',
  mapping: '',
  buttons: Array.from({ length: 12 }, (_, index) => ({ pressed: down.includes(index) })),
  axes: [0.00392, 0.00392, -1, 0, 0, 0, 0, 0, 0, hat],
});

test('two like encoders appear late, are learned apart, and play', async ({ boot }) => {
  const kiosk = await boot({ preparePage });
  const polls = () => kiosk.page.evaluate(() => window.polls);
  const tap = async (first: ReturnType<typeof encoder>, second = encoder()) => {
    await setPads(kiosk, null, first, second);
    await setPads(kiosk, null, encoder(), encoder());
  };
  await stopClock(kiosk);
  await kiosk.pty.unplug();
  await fromHost(kiosk, {
    type: 'update',
    state: {
      devices: [{ id: 'gamepad', kind: 'gamepad', name: 'Gamepad', state: 'waiting', droppedLines: 0 }],
    },
  });
  expect(await polls()).toBe(0);

  await setPads(kiosk, null, encoder([5]), encoder());
  await kiosk.page.clock.fastForward(3100);
  await expect(heading(kiosk)).toHaveText('Press A');
  await tap(encoder());
  await tap(encoder([5]));
  for (const hat of HATS) await tap(encoder([], hat));
  for (let skips = 0; skips < 7; skips++) await tap(encoder([5]));
  await expect(kiosk.page.getByText('Player 2')).toBeVisible();
  await tap(encoder(), encoder([7]));
  await skipToCheck(kiosk);
  for (const hat of HATS) await tap(encoder([], hat));
  await tap(encoder(), encoder([7]));
  await pause(kiosk);
  await tap(encoder([5]));
  await expect(kiosk.page.getByRole('alert')).toHaveText('Controls saved');

  // Each pad's A is nothing on the other.
  await tap(encoder([7]), encoder([5]));
  expect(await kiosk.screen()).toBe('menu');
  await tap(encoder([5]));
  await expect.poll(() => kiosk.screen()).not.toBe('menu');

  await setPads(kiosk);
  const pollsWhenUnplugged = await polls();
  await kiosk.page.clock.runFor(100);
  expect(await polls()).toBe(pollsWhenUnplugged);
});

test('an analogue stick gives analogue tilt, and moves the menu once where tipping moves it too', async ({
  boot,
}) => {
  const kiosk = await boot({ preparePage, config: 'serial.scan = false\nbox.tilt_menus = true' });
  const stick = (x: number, y: number) =>
    setPads(kiosk, { id: 'Xbox', mapping: 'standard', buttons: [], axes: [x, y, 0, 0] });
  await stopClock(kiosk);
  const first = await focusedGame(kiosk);
  for (const x of [0, 0.3, 0.7, 1, 0.5, 0]) await stick(x, 0);
  await kiosk.press('left');
  expect(await focusedGame(kiosk)).toBe(first);

  await openFromOperator(kiosk, 'Input test');
  await stick(-0.345, -0.46);
  await expect(kiosk.page.getByLabel('Player 1 tilt')).toHaveText('-0.30, 0.40');
});

test('a dimmed box listens for a pad only while one is plugged in', async ({ boot }) => {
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
