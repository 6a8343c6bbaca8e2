// From a new box to tilt in the jumper: the built host on a real kernel in QEMU, and its page in a real browser.
import type { Page } from '@playwright/test';
import type { Vector } from '../electron/ipc/devices.ts';
import { CHIP_MODELS, type ChipName, i2csetLine } from './rigs/chips.ts';
import { holdFrames, stepFrames } from './rigs/frames.ts';
import { freePort } from './rigs/free-port.ts';
import { whyNoGuest } from './rigs/qemu/guest.ts';
import type { Order } from './rigs/qemu/kiosk-guest.ts';
import { bootPi, type Pi } from './rigs/qemu/pi.ts';
import { CLI } from './rigs/shell.ts';
import { TAP_SCRIPT } from './rigs/tap.ts';
import { expect, test } from './rigs/test.ts';

/** Where QEMU's private network expects its guest. `restrict` keeps that network from reaching anything else. */
const GUEST_ADDRESS = '10.0.2.15';
const [RIGHT_PIN, A_PIN] = [23, 24];

const reason = whyNoGuest();
if (reason) console.warn(`SKIPPED: no sensor was run from first boot on a real kernel, because ${reason}.`);
test.skip(reason !== null);
test.describe.configure({ timeout: 900_000 });

let pi: Pi<Order>;

test.beforeAll(async () => {
  test.setTimeout(900_000);
  const port = await freePort();
  pi = await bootPi({
    program: 'e2e/rigs/qemu/kiosk-guest.ts',
    args: [CLI, GUEST_ADDRESS, String(port)],
    modules: ['virtio_net'],
    setup: `ifconfig lo up; ifconfig eth0 ${GUEST_ADDRESS}`,
    qemuArgs: ['-nic', `user,model=virtio-net-pci,restrict=on,hostfwd=tcp:127.0.0.1:${port}-:${port}`],
  });
});
test.afterAll(() => pi?.kill());

const tip = (name: ChipName, milliG: Vector) =>
  pi.shell(i2csetLine(1, CHIP_MODELS[name].address, CHIP_MODELS[name].measuring(milliG)));

/** Boots a new box with this chip alone, goes to the jumper by `press`, and steers it by tipping the chip. */
async function playFromFirstBoot(
  page: Page,
  name: ChipName,
  press: (control: 'right' | 'a') => Promise<void>,
) {
  const { address, atPowerOn } = CHIP_MODELS[name];
  await pi.shell(i2csetLine(1, address, atPowerOn));
  await tip(name, [0, 0, 1000]);
  await page.addInitScript(TAP_SCRIPT);
  await holdFrames(page);
  await page.goto(`${await pi.order({ do: 'start' })}&seed=1`, { timeout: 300_000 });
  const patiently = expect.configure({ timeout: 120_000 });
  const data = (key: string) => page.evaluate((which) => document.body.dataset[which], key);
  await patiently.poll(() => data('screen')).toBe('menu');
  await patiently
    .poll(() => page.evaluate(() => window.tap.devices.toSorted()))
    .toEqual(['gpio', name].sort());

  while ((await data('game')) !== 'jumper') await press('right');
  await patiently(async () => {
    if ((await data('screen')) !== 'playing') await press('a');
    await expect(page.locator('body')).toHaveAttribute('data-screen', 'playing', { timeout: 1000 });
  }).toPass();

  const height = async () =>
    parseInt((await page.getByRole('region', { name: 'Zib' }).locator('.figure').textContent())!);
  await stepFrames(page, 200);
  expect(await height()).toBe(0);
  await tip(name, [-600, 0, 800]);
  await patiently
    .poll(async () => (await stepFrames(page, 30), height()), { intervals: [50] })
    .toBeGreaterThan(5);

  const wiped = Object.entries(atPowerOn).map(([register, bytes]) => [register, bytes.map(() => 0)]);
  await pi.shell(i2csetLine(1, address, Object.fromEntries(wiped)));
  await page.context().close();
}

test('an MPU-6050 and switches on the header steer the jumper with no file edited @long', async ({
  chromium,
}) => {
  const page = await chromium.newPage({ viewport: { width: 320, height: 240 } });
  await playFromFirstBoot(page, 'mpu6050', async (control) => {
    const pin = control === 'a' ? A_PIN : RIGHT_PIN;
    const buttons = () => page.evaluate(() => window.tap.buttons);
    const before = await buttons();
    await pi.pull(pin, 'down', 'up');
    await expect.poll(buttons).toBe(before + 2);
  });
});

test('an ADXL345 and a keyboard encoder steer the jumper with no file edited @long', async ({ chromium }) => {
  const page = await chromium.newPage({ viewport: { width: 320, height: 240 } });
  await playFromFirstBoot(page, 'adxl345', (control) =>
    page.keyboard.press(control === 'a' ? 'ControlLeft' : 'ArrowRight'),
  );
});
