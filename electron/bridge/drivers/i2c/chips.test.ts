import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bridgeConfig, pass, startBridge, useFakeHardware } from '../../../../e2e/rigs/bridge.ts';
import { CHIP_MODELS, type ChipName, CLOCK_LIKE_AN_MPU } from '../../../../e2e/rigs/chips.ts';
import { i2cDriver } from './driver.ts';
import { searchBus } from './search.ts';

const NAMES = Object.keys(CHIP_MODELS) as ChipName[];
const seats = ({ devices }) => devices.map(({ id, sensors }) => `${id} ${sensors?.[0].player}`).sort();

test.each([
  ...NAMES.map((name) => [name, CHIP_MODELS[name].address] as const),
  ['mpu6050', 0x69],
  ['lsm6ds3', 0x6b],
  ['adxl345', 0x1d],
  ['mma8451', 0x1c],
] as const)(
  '%s at %i is found with no config, steers, and is set up again after a power dip',
  async (name, address) => {
    const hardware = useFakeHardware();
    const sensor = hardware.addSensor(address, name);
    const atPowerOn = Buffer.from(sensor.registers);
    sensor.lie(-276, 276, 921);
    const rig = startBridge({}, hardware);
    await pass(300);
    expect([rig.tilt(), rig.problems()]).toEqual([{ x: 0.5, y: -0.5 }, '']);
    const setUp = Buffer.from(sensor.registers);
    atPowerOn.copy(sensor.registers);
    sensor.lie(-276, 276, 921);
    await pass(800);
    expect(sensor.registers).toEqual(setUp);
  },
);

test.each([
  [0x70, 'MPU-6500'],
  [0x72, 'MPU-6052'],
  [0x98, 'ICM-20689'],
])('a board sold as an MPU-6050 that gives the identity %i is used', async (identity, model) => {
  const hardware = useFakeHardware();
  hardware.addSensor(0x68, 'mpu6050').registers[0x75] = identity;
  const rig = startBridge({}, hardware);
  await pass(300);
  expect(rig.devices).toMatchObject([{ name: `Tilt sensor (${model} at 0x68)`, state: 'connected' }]);
});

test('a turn that only the gyroscope has felt yet already steers', async () => {
  const hardware = useFakeHardware();
  const sensor = hardware.addSensor(0x68, 'mpu6050');
  const rig = startBridge({}, hardware);
  await pass(7000);
  sensor.set(CHIP_MODELS.mpu6050.measuring([0, 0, 1000], [0, 180, 0]));
  await pass(90);
  expect(rig.tilt()?.x).toBeCloseTo(0.5, 1);
});

test('sensors get a player each, keep it when one drops out, and a replacement takes the free one', async () => {
  const hardware = useFakeHardware();
  hardware.addSensor(0x53, 'adxl345');
  hardware.addSensor(0x69, 'mpu6050');
  const first = hardware.addSensor(0x68, 'mpu6050');
  const rig = startBridge({}, hardware);
  await pass(300);
  expect(seats(rig)).toEqual(['adxl345 3', 'mpu6050 1', 'mpu6050-0x69 2']);
  first.failure = 'EREMOTEIO';
  await pass(2000);
  expect(rig.problems()).toMatch(/MPU-6050 tilt sensor has stopped/);
  hardware.addSensor(0x6a, 'lsm6ds3');
  await pass(5000);
  expect([seats(rig), rig.problems()]).toEqual([['adxl345 3', 'lsm6ds3 1', 'mpu6050-0x69 2'], '']);
});

test.each([
  ['a DS3232 clock', 0x68, 0, CLOCK_LIKE_AN_MPU],
  ['a DS1307 that was never set', 0x68, 0, { 0: [0x80, 0, 0, 1, 1, 1, 0], 0x75: [0x70] }],
  ['a PCF8523 clock', 0x68, 0, { 3: [0x59, 0x12, 0x23, 0x31, 0x04, 0x12, 0x26], 0x75: [0x12] }],
  ['an AB1805 clock', 0x69, 0, { 0: [0x42, 0x01, 0x02, 0x03, 0x28, 0x02, 0x27, 0x00], 0x75: [0x68] }],
  ['a chip with a single register', 0x68, 0x98, {}],
  ['an erased EEPROM', 0x53, 0xff, { 0: [0xe5] }],
  ['a zeroed EEPROM', 0x53, 0, { 0: [0xe5] }],
  ['an EEPROM of one byte throughout', 0x53, 0xe5, {}],
  ['an EEPROM of text', 0x53, 0x20, { 0: [0xe5] }],
])(
  "%s that holds a sensor's identity is never written to, and is soon left in peace",
  async (_, address, fill, bytes) => {
    const hardware = useFakeHardware();
    const other = hardware.addSensor(address);
    other.registers.fill(fill);
    other.set(bytes);
    const rig = startBridge({}, hardware);
    await pass(15_000);
    const { reads } = other;
    await pass(60_000);
    expect([other.writes, other.reads, rig.actions, rig.problems()]).toEqual([0, reads, [], '']);
    expect(rig.devices[0]?.name).toContain(`another chip answers at 0x${address.toString(16)}`);
  },
);

test('whatever the time and whatever its memory holds, a clock is no sensor', async () => {
  const hardware = useFakeHardware();
  const clock = hardware.addSensor(0x68);
  const decimal = (min: number, max: number) =>
    fc.integer({ min, max }).map((value) => parseInt(`${value}`, 16));
  const time = fc.tuple(
    decimal(0, 59),
    decimal(0, 59),
    decimal(0, 23),
    decimal(1, 7),
    decimal(1, 31),
    decimal(1, 12),
    decimal(0, 99),
  );
  const property = fc.asyncProperty(
    time,
    fc.uint8Array({ minLength: 249, maxLength: 249 }),
    async (now, memory) => {
      clock.set({ 0: [...now, ...memory], 0x75: [0x68] });
      expect(await searchBus(hardware, 1, [0x68])).toMatchObject({
        sensors: [],
        unsupported: [],
        others: [0x68],
      });
    },
  );
  await fc.assert(property, { seed: 1 });
});

test('a chip that a kernel driver takes over is let go without a warning', async () => {
  const hardware = useFakeHardware();
  const sensor = hardware.addSensor(0x68, 'mpu6050');
  const rig = startBridge({}, hardware);
  await pass(300);
  hardware.write('sys/bus/i2c/devices/1-0068/driver');
  await pass(700);
  expect([rig.devices.filter(({ id }) => id === 'mpu6050'), rig.problems()]).toEqual([[], '']);
  const { reads } = Object.assign(sensor, { failure: 'EBUSY' });
  await pass(10_000);
  expect(sensor.reads).toBe(reads);
});

const doctor = (hardware) => i2cDriver.diagnose!(bridgeConfig().sensor, [], hardware);

test('a sensor of another family is named with no config, beside one that works, until it is taken off', async () => {
  const hardware = useFakeHardware();
  hardware.addSensor(0x18);
  const other = hardware.addSensor(0x69);
  other.set({ 0: [0xd1] });
  const rig = startBridge({}, hardware);
  await pass(30_000);
  const advice = expect.stringMatching(/cannot read the BMI160 at 0x69. Load its Linux driver/);
  expect([rig.problems(), other.writes]).toEqual([advice, 0]);
  expect(await doctor(hardware)).toMatchObject([{ level: 'ok' }, { level: 'fail', text: advice }]);
  other.failure = 'EREMOTEIO';
  await pass(5000);
  expect(rig.problems()).toBe('');
});

test.each([
  ['ETIMEDOUT', /bus 1 is stuck/],
  ['EACCES', /i2c group/],
])("on a Pi, the bus's %s is explained with no config", async (failure, advice) => {
  const hardware = useFakeHardware();
  hardware.write('sys/firmware/devicetree/base/model', 'Raspberry Pi 4 Model B Rev 1.5\0');
  hardware.addSensor(0x18).failure = failure;
  const rig = startBridge({}, hardware);
  await pass(100);
  expect(rig.problems()).toMatch(advice);
  expect(await doctor(hardware)).toMatchObject([{ level: 'fail', text: expect.stringMatching(advice) }]);
});
