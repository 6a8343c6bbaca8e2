import { expect, test } from 'vitest';
import { pass, startBridge, useFakeHardware } from '../../../../e2e/rigs/bridge.ts';
import { resolveBox } from '../../../config/index.ts';
import { parseConfig } from '../../../config/parse.ts';

async function running(address = 0x18) {
  const hardware = useFakeHardware();
  const chip = hardware.addChip('gpiochip0', 'pinctrl-bcm2711');
  const sensor = hardware.addSensor(address);
  const rig = startBridge({}, hardware);
  await pass(200);
  async function samplesIn(ms: number) {
    const before = sensor.samplesRead;
    await pass(ms);
    return sensor.samplesRead - before;
  }
  return { chip, sensor, rig, samplesIn };
}

test.each([0x18, 0x19])(
  'it is found at address %i, set up, and its tilt becomes an action',
  async (address) => {
    const { sensor, rig } = await running(address);
    expect([...sensor.registers.subarray(0x20, 0x25)]).toEqual([0x57, 0, 0x10, 0x88, 0]);
    sensor.lie(-520, 0, 854);
    await pass(500);
    expect(rig.tilt()).toEqual({ x: 1, y: 0 });
  },
);

test('with INT unwired or stuck high it is still read 100 times a second', async () => {
  const { chip, samplesIn } = await running();
  expect(await samplesIn(1000)).toBeGreaterThanOrEqual(100);
  chip.set(6, true);
  expect(await samplesIn(1000)).toBeGreaterThanOrEqual(100);
});

test('with INT working, each edge is one read, at once', async () => {
  const { chip, samplesIn } = await running();
  for (let edge = 0; edge < 20; edge++) {
    chip.set(6, true);
    expect([await samplesIn(0), await samplesIn(10)]).toEqual([1, 0]);
  }
});

test('at rest it sends one action, slows down after a minute, and wakes when moved', async () => {
  const { sensor, rig, samplesIn } = await running();
  await pass(61_000);
  expect(await samplesIn(1000)).toBe(20);
  expect(rig.actions.filter(({ type }) => type === 'tilt')).toHaveLength(1);
  sensor.lie(100, 0, 995);
  await pass(100);
  expect(await samplesIn(1000)).toBeGreaterThanOrEqual(100);
});

test('error 121 mid-game zeroes the tilt and spares the joystick; the sensor is set up again on return', async () => {
  const { chip, sensor, rig } = await running();
  sensor.lie(-520, 0, 854);
  await pass(500);
  sensor.failure = 'EREMOTEIO';
  await pass(50);
  chip.set(22, true);
  expect([rig.tilt(), rig.takeButtons()]).toEqual([{ x: 0, y: 0 }, ['+left']]);
  await pass(5000);
  expect(rig.problems()).toMatch(/stopped answering. Check SDA \(pin 3\)/);
  sensor.registers.fill(0, 0x20, 0x25);
  sensor.failure = undefined;
  await pass(1200);
  expect([sensor.registers[0x20], rig.tilt(), rig.problems()]).toEqual([0x57, { x: 1, y: 0 }, '']);
});

test.each([
  ['EREMOTEIO', /answers on I2C bus 1. Check SDA \(pin 3\), SCL \(pin 5\)/],
  ['ETIMEDOUT', /bus 1 is stuck/],
  ['EACCES', /i2c group/],
  ['EBUSY', /kernel driver/],
])('%s at boot is explained if the config expects a sensor, and tried again', async (failure, advice) => {
  const hardware = useFakeHardware();
  const sensor = Object.assign(hardware.addSensor(0x18), { failure });
  const [auto, expecting] = [startBridge({}, hardware), startBridge({ sensor: { enabled: true } }, hardware)];
  await pass(100);
  expect([auto.problems(), expecting.problems()]).toEqual(['', expect.stringMatching(advice)]);
  sensor.failure = '';
  await pass(5100);
  expect([auto.devices[0]?.state, expecting.devices[0]?.state]).toEqual(['connected', 'connected']);
});

test('one failed transfer is no disconnection, and a sensor reset by a power dip is woken', async () => {
  const { sensor, rig } = await running();
  sensor.failure = 'EREMOTEIO';
  await pass(9);
  sensor.failure = undefined;
  await pass(100);
  sensor.registers[0x20] = 0x07;
  await pass(600);
  expect(sensor.registers[0x20]).toBe(0x57);
  expect(rig.actions.filter((action) => action.type === 'device' && !action.connected)).toEqual([]);
});

test('another chip at the address is named, and never written to', async () => {
  const hardware = useFakeHardware();
  const other = hardware.addSensor(0x18);
  other.registers[0x0f] = 0x45;
  const rig = startBridge({ sensor: { enabled: true } }, hardware);
  await pass(3000);
  expect([rig.problems(), other.writes]).toEqual([expect.stringMatching(/at 0x18 is no tilt sensor/), 0]);
});

test('with I2C off, the config that expects a sensor is told how to turn it on', async () => {
  const rig = startBridge({ sensor: { enabled: true } }, useFakeHardware());
  await pass();
  expect(rig.problems()).toMatch(/raspi-config/);
});

test('a HAT with a button on GPIO6 and no sensor needs no word about the sensor in its config', async () => {
  const hardware = useFakeHardware();
  const chip = hardware.addChip('gpiochip0', 'pinctrl-bcm2711');
  const { pins } = resolveBox(parseConfig('[gpio.player1]\na = 6', '/'), null, []).bridge;
  const rig = startBridge({ pins }, hardware);
  await pass(100);
  chip.set(6, true);
  expect([rig.takeButtons(), rig.problems()]).toEqual([['+a'], '']);
});

test('a control on GPIO6 works beside an LIS3DH, which is then read by the clock', async () => {
  const hardware = useFakeHardware();
  const chip = hardware.addChip('gpiochip0', 'pinctrl-bcm2711');
  const sensor = hardware.addSensor(0x18);
  const rig = startBridge({ pins: [{ pin: 6, control: 'down', player: 1 }] }, hardware);
  await pass(1200);
  chip.set(6, true);
  expect([rig.takeButtons(), rig.problems(), sensor.samplesRead > 100]).toEqual([['+down'], '', true]);
});

test.each([
  ['no sensor', false, false, true],
  ['an LIS3DH whose INT is not wired', true, false, true],
  ['an LIS3DH whose INT pulses', true, true, false],
])(
  'with %s, the wizard hears GPIO6 only if a button could be there',
  async (_, hasSensor, pulses, isHeard) => {
    const hardware = useFakeHardware();
    const chip = hardware.addChip('gpiochip0', 'pinctrl-bcm2711');
    if (hasSensor) hardware.addSensor(0x18);
    const rig = startBridge({}, hardware);
    rig.bridge.watch([6]);
    for (let count = 0; count < 200; count++) {
      await pass(10);
      if (pulses) chip.lines.get(6)?.edge(true, Date.now());
    }
    chip.set(6, true);
    expect(rig.readings.filter(({ kind }) => kind === 'pin')).toHaveLength(isHeard ? 1 : 0);
  },
);
