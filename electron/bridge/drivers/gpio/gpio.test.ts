import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { bridgeConfig, pass, startBridge, useFakeHardware } from '../../../../e2e/rigs/bridge.ts';
import { gpioDriver } from './driver.ts';

const [UP, DOWN, A] = [17, 27, 24];

async function header() {
  const hardware = useFakeHardware();
  const chip = hardware.addChip('gpiochip0', 'pinctrl-bcm2711');
  const rig = startBridge({}, hardware);
  await pass();
  return { hardware, chip, rig };
}

test.each([
  ['gpiochip0', 'pinctrl-bcm2835'],
  ['gpiochip4', 'pinctrl-rp1'],
  ['gpiochip15', 'pinctrl-rp1'],
])('the header is found at %s by its label', async (name, label) => {
  const hardware = useFakeHardware();
  const other = hardware.addChip('gpiochip1', 'raspberrypi-exp-gpio');
  const chip = hardware.addChip(name, label);
  const rig = startBridge({}, hardware);
  await pass();
  chip.set(UP, true);
  expect([rig.takeButtons(), other.lines.size]).toEqual([['+up'], 0]);
});

test('a release inside the debounce time is not lost', async () => {
  const { chip, rig } = await header();
  chip.set(A, true);
  await pass(3);
  chip.set(A, false);
  await pass(10);
  expect(rig.takeButtons()).toEqual(['+a', '-a']);
});

test('five edges in 4 ms are one press, at once, and a minute of holding changes nothing', async () => {
  const { chip, rig } = await header();
  chip.set(DOWN, true);
  expect(rig.takeButtons()).toEqual(['+down']);
  for (const level of [false, true, false, true]) {
    await pass(1);
    chip.set(DOWN, level);
  }
  await pass(60_000);
  // The timers are those with which the other drivers look for new devices.
  expect([rig.takeButtons(), vi.getTimerCount()]).toEqual([[], 4]);
  chip.set(DOWN, false);
  chip.set(UP, true);
  expect(rig.takeButtons()).toEqual(['-down', '+up']);
});

test('taps that queued while the host was busy all count, each by its own stamp', async () => {
  const { chip, rig } = await header();
  [0, 1, 2, 60, 120, 125, 200, 260].forEach((atMs, index) =>
    chip.set(A, index % 2 === 0, Date.now() - 300 + atMs),
  );
  await pass(20);
  expect(rig.takeButtons()).toEqual(['+a', '-a', '+a', '-a', '+a', '-a']);
});

test('whatever the edges, presses and releases alternate and end as the pin does', async () => {
  const { chip, rig } = await header();
  const property = fc.asyncProperty(fc.array(fc.nat(25), { minLength: 1 }), async (gapsMs) => {
    for (const [index, gapMs] of gapsMs.entries()) {
      chip.set(A, index % 2 === 0);
      vi.advanceTimersByTime(gapMs);
    }
    await pass(30);
    const buttons = rig.takeButtons();
    expect(buttons).toEqual(buttons.map((_, index) => (index % 2 ? '-a' : '+a')));
    expect(buttons.at(-1)).toBe(gapsMs.length % 2 ? '+a' : '-a');
    chip.set(A, false);
    await pass(30);
    rig.takeButtons();
  });
  await fc.assert(property, { seed: 1, numRuns: 100 });
});

test('a pin that is low from the start presses nothing, and is named until it rises', async () => {
  const hardware = useFakeHardware();
  const chip = hardware.addChip('gpiochip0', 'pinctrl-bcm2711');
  chip.set(UP, true);
  const rig = startBridge({}, hardware);
  await pass(2000);
  expect(rig.problems()).toMatch(/up on GPIO17 \(pin 11\)/);
  expect(rig.devices[0]?.stuckPins).toEqual([UP]);
  chip.set(UP, false);
  await pass(20);
  expect([rig.takeButtons(), rig.problems()]).toEqual([[], '']);
  chip.set(UP, true);
  expect(rig.takeButtons()).toEqual(['+up']);
});

test('a busy pin is named with its owner, costs no other, and is taken once it is free', async () => {
  const hardware = useFakeHardware();
  const chip = hardware.addChip('gpiochip0', 'pinctrl-bcm2711');
  chip.taken.set(UP, 'onewire');
  const rig = startBridge({}, hardware);
  await pass();
  chip.set(DOWN, true);
  expect(rig.problems()).toMatch(/GPIO17 \(pin 11\) is in use by onewire/);
  chip.taken.clear();
  await pass(2000);
  chip.set(UP, true);
  expect([rig.takeButtons(), rig.problems()]).toEqual([['+down', '+up'], '']);
});

test('spare pins are listened to only while watching, and never those of an SPI display', async () => {
  const { hardware, chip, rig } = await header();
  hardware.write('sys/bus/spi/devices/spi0.0');
  rig.bridge.watch([10, 14]);
  await pass();
  chip.set(14, true);
  expect(rig.readings).toEqual([{ kind: 'pin', device: 'gpio', pin: 14, pressed: true }]);
  expect([rig.takeButtons(), chip.lines.has(10)]).toEqual([[], false]);
  rig.bridge.watch(null);
  await pass();
  chip.set(UP, true);
  expect([chip.lines.has(14), rig.readings.length]).toEqual([false, 1]);
});

test('a watcher hears of a wired switch once, as its pin', async () => {
  const { chip, rig } = await header();
  rig.bridge.watch([]);
  await pass();
  chip.set(UP, true);
  expect(rig.readings).toEqual([{ kind: 'pin', device: 'gpio', pin: UP, pressed: true }]);
  expect(rig.takeButtons()).toEqual(['+up']);
});

test('a pin given another control while held releases the old one, and presses the new one next time', async () => {
  const { chip, rig } = await header();
  chip.set(UP, true);
  rig.bridge.configure(bridgeConfig({ pins: [{ pin: UP, control: 'b', player: 2 }] }));
  for (const level of [false, true]) {
    await pass(20);
    chip.set(UP, level);
  }
  expect([rig.takeButtons(), chip.lines.size]).toEqual([['+up', '-up', '+b/2'], 1]);
});

test('a computer with no header is quiet, unless it is a Pi or the config insists', async () => {
  const hardware = useFakeHardware();
  hardware.addChip('gpiochip0', 'AMDI0030:00');
  const [quiet, insisting] = [startBridge({}, hardware), startBridge({ gpio: { enabled: true } }, hardware)];
  await pass();
  expect(quiet.devices).toEqual([]);
  expect(insisting.problems()).toMatch(/found AMDI0030:00/);
  hardware.write('sys/firmware/devicetree/base/model', 'Raspberry Pi 4 Model B Rev 1.5\0');
  hardware.write('dev/gpiochip1');
  const pi = startBridge({}, hardware);
  await pass();
  expect(pi.problems()).toMatch(/gpio group/);
});

test('the doctor names taken and stuck pins, but not those that the kiosk holds, and lets go of all', async () => {
  const hardware = useFakeHardware();
  vi.useRealTimers();
  const chip = hardware.addChip('gpiochip0', 'pinctrl-bcm2711');
  chip.taken.set(UP, 'onewire').set(DOWN, 'tiltbox');
  chip.set(A, true);
  const { gpio, pins } = bridgeConfig();
  expect(await gpioDriver.diagnose!(gpio, pins, hardware)).toMatchObject([
    { level: 'ok', text: 'pinctrl-bcm2711 at /dev/gpiochip0' },
    { level: 'fail', text: expect.stringMatching(/GPIO17.*onewire/) },
    { level: 'fail', text: expect.stringMatching(/a on GPIO24 \(pin 18\)/) },
  ]);
  expect(chip.lines.size).toBe(0);
});

test('when the chip goes its controls are released, and its successor is found', async () => {
  const { hardware, chip, rig } = await header();
  chip.set(UP, true);
  const successor = hardware.addChip('gpiochip0', 'pinctrl-bcm2711');
  chip.lines.forEach((line) => line.lost());
  await pass();
  successor.set(DOWN, true);
  expect([rig.takeButtons(), chip.lines.size]).toEqual([['+up', '-up', '+down'], 0]);
});
