// The real GPIO, I2C and IIO drivers on a real kernel. Only the kernel's devices are simulated: gpio-sim and i2c-stub.
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { hex } from '../electron/bridge/buses/i2c.ts';
import { askAbout, bridgeConfig, type ConfigChanges, type Heard } from './rigs/bridge.ts';
import { CHIP_MODELS, type ChipName, CLOCK_LIKE_AN_MPU, i2csetLine } from './rigs/chips.ts';
import type { Order } from './rigs/qemu/bridge-guest.ts';
import { whyNoGuest } from './rigs/qemu/guest.ts';
import { bootPi, type Pi, pinFolder, SPARE_ADDRESS } from './rigs/qemu/pi.ts';

const [UP, DOWN, LEFT, A, BUSY, INT, SPARE] = [17, 27, 22, 24, 4, 6, 9];
const LINUX_DRIVERS = ['st_accel_i2c', 'inv-mpu6050-i2c', 'st_lsm6dsx_i2c', 'adxl345_i2c', 'mma8452'];
const NAMES = Object.keys(CHIP_MODELS) as ChipName[];
// No two axes are alike, so that a swap or a wrong sign shows.
const [POSE, TURN] = [
  [-276, 130, 952],
  [40, -70, 110],
] as const;

const reason = whyNoGuest();
if (reason)
  console.warn(`SKIPPED: the GPIO and I2C drivers were NOT run on a real kernel, because ${reason}.`);

describe.skipIf(reason)('on a real kernel', () => {
  let guest: Pi<Order>;
  let linesRead = 0;
  const heard: Heard = { actions: [], readings: [], devices: [] };
  const questions = askAbout(heard);
  let buttons: string[] = [];

  function news() {
    for (const line of guest.lines.slice(linesRead, (linesRead = guest.lines.length))) {
      const { action, reading, devices } = line.startsWith('{') ? JSON.parse(line) : ({} as never);
      if (action) heard.actions.push(action);
      if (reading) heard.readings.push(reading);
      if (devices) heard.devices = devices;
    }
    buttons.push(...questions.takeButtons());
    const stateOf = (id: string) => heard.devices.find((device) => device.id === id)?.state;
    return { ...heard, buttons, tilt: questions.tilt(), problems: questions.problems(), stateOf };
  }

  const order = (what: Order) => guest.order(what);
  const config = (changes: ConfigChanges) =>
    bridgeConfig({ sensor: { enabled: false }, iio: { enabled: false }, ...changes });
  const configure = (changes: ConfigChanges) => order({ do: 'configure', config: config(changes) });
  const shell = (line: string) => guest.shell(line);
  const levelOf = (pin: number) => shell(`cat ${pinFolder(pin)}/value`);
  const pull: Pi<Order>['pull'] = (pin, ...ways) => guest.pull(pin, ...ways);
  const setRegisters = (first: number, ...bytes: number[]) => shell(i2csetLine(1, 0x19, { [first]: bytes }));
  const register = (number: number, address = 0x19) => shell(`i2cget -f -y 1 ${hex(address)} ${hex(number)}`);
  const sensor = { enabled: true };

  async function expectButtons(...expected: string[]) {
    await expect.poll(() => news().buttons).toEqual(expected);
    buttons = [];
  }

  beforeAll(async () => {
    guest = await bootPi({ program: 'e2e/rigs/qemu/bridge-guest.ts', modules: LINUX_DRIVERS, busyPin: BUSY });
  }, 900_000);
  afterAll(() => guest?.kill());

  test('BCM 17 is found by label at gpiochip1 and pulled up, with no sysfs export', async () => {
    expect(await levelOf(UP)).toBe('0');
    await configure({});
    await expect.poll(() => news().stateOf('gpio')).toBe('connected');
    expect([await levelOf(UP), await shell('ls /sys/class/gpio')]).toEqual([
      '1',
      expect.not.stringMatching(/gpio\d/),
    ]);
    await pull(UP, 'down');
    await expectButtons('+up');
    await pull(UP, 'up');
    await expectButtons('-up');
  });

  test('a pin that another driver holds is named, with that driver', () => {
    expect(news().problems).toMatch(/^GPIO4 \(pin 7\) is in use by onewire/);
  });

  test('a bouncing pin is one press, and a release inside the debounce time is not lost', async () => {
    // Long, so that the edges fall inside it however slowly the guest runs.
    await configure({ gpio: { debounceMs: 2000 } });
    await pull(DOWN, 'down', 'up', 'down', 'up', 'down');
    await pull(A, 'down', 'up', 'down', 'up');
    await expectButtons('+down', '+a', '-a');
    await configure({});
    await pull(DOWN, 'up');
    await expectButtons('-down');
  });

  test('a spare pin is read while watching, and is no control', async () => {
    await order({ do: 'watch', pins: [SPARE, BUSY, 99] });
    await expect.poll(() => levelOf(SPARE)).toBe('1');
    await pull(SPARE, 'down');
    await expect
      .poll(() => news().readings)
      .toEqual([{ kind: 'pin', device: 'gpio', pin: SPARE, pressed: true }]);
    await order({ do: 'watch', pins: null });
    expect(news().buttons).toEqual([]);
  });

  test('a silent address and a wrong identity are named, and the joystick plays on', async () => {
    await configure({ sensor: { ...sensor, address: 0x18 } });
    await expect.poll(() => news().problems).toMatch(/No tilt sensor answers at 0x18/);
    await configure({ sensor });
    await expect.poll(() => news().problems).toMatch(/at 0x19, .* is no tilt sensor/);
    await pull(LEFT, 'down');
    await expectButtons('+left');
  });

  test('once the sensor answers it is set up, and a register change becomes a tilt', async () => {
    await setRegisters(0xa8, 0, 0, 0, 0, 0x80, 0x3e);
    await setRegisters(0x0f, 0x33);
    await expect.poll(() => news().tilt).toEqual({ x: 0, y: 0 });
    expect([await register(0x20), await register(0x23)]).toEqual(['0x57', '0x88']);
    // -276, 0 and 961 mg: 16 degrees, half way from the dead zone to full tilt.
    await setRegisters(0xa8, 0xc0, 0xee, 0, 0, 0x10, 0x3c);
    await expect.poll(() => news().tilt?.x).toBeCloseTo(0.5, 1);
  });

  test('samples still come with INT stuck high, and a sensor that was reset is set up again', async () => {
    await pull(INT, 'up');
    await setRegisters(0xa8, 0, 0, 0x80, 0xc1, 0, 0);
    await expect.poll(() => news().tilt).toEqual({ x: 0, y: 1 });
    await setRegisters(0x20, 0x07);
    await expect.poll(() => register(0x20)).toBe('0x57');
  });

  test("the doctor's checks work beside the running bridge", async () => {
    expect((await order({ do: 'diagnose', config: config({ sensor }) })).slice(0, 3)).toMatchObject([
      { level: 'ok', text: 'pinctrl-bcm2711 at /dev/gpiochip1' },
      { level: 'fail', text: expect.stringContaining('onewire') },
      { level: 'ok', text: 'LIS3DH at 0x19 on bus 1' },
    ]);
  });

  let ownSamples;
  const ownRanges = new Map<string, number[]>();
  /** Each chip's registers that hold a range, with the bits of it. */
  const RANGES = {
    lis3dh: [[0x23, 0x30]],
    mpu6050: [
      [0x1b, 0x18],
      [0x1c, 0x18],
    ],
    lsm6ds3: [
      [0x10, 0x0c],
      [0x11, 0x0c],
    ],
    adxl345: [[0x31, 0x08]],
    mma8451: [[0x0e, 0x03]],
  };
  async function rangeOf(name: ChipName) {
    const ranges = [];
    for (const [at, bits] of RANGES[name])
      ranges.push(Number(await register(at, CHIP_MODELS[name].address)) & bits);
    return ranges;
  }
  const near = (vector: readonly number[], digits: number) =>
    vector.map((value) => expect.closeTo(value, digits));

  test('five kinds of chip are found at once and given to the players, and a clock among them is left alone', async () => {
    await configure({});
    const lines = Object.values(CHIP_MODELS).map(({ address, atPowerOn, measuring }) =>
      i2csetLine(1, address, { ...atPowerOn, ...measuring(POSE, TURN) }),
    );
    await shell([...lines, i2csetLine(1, SPARE_ADDRESS, CLOCK_LIKE_AN_MPU)].join(';'));
    const dumpClock = () => shell(`i2cdump -y 1 ${hex(SPARE_ADDRESS)}`);
    const clock = await dumpClock();
    await configure({ sensor: {} });
    await order({ do: 'watch', pins: [] });
    await expect.poll(async () => Object.keys((ownSamples = await order({ do: 'samples' }))).length).toBe(5);
    ownSamples = await order({ do: 'samples' });
    await order({ do: 'watch', pins: null });
    await configure({});
    await expect.poll(() => news().devices.length).toBe(1);

    ownSamples.lis3dh = ownSamples['lis3dh-0x19'];
    expect(NAMES.map((name) => ownSamples[name].player)).toEqual([1, 2, 3, 4, 1]);
    for (const name of NAMES) {
      expect(ownSamples[name].milliG, name).toEqual(near(POSE, -1));
      ownRanges.set(name, await rangeOf(name));
    }
    expect(await dumpClock()).toBe(clock);
  });

  test.each([
    ['lis3dh', {}],
    ['mpu6050', { in_accel_scale: '0.001196', in_anglvel_scale: '0.000532362' }],
    ['lsm6ds3', { in_accel_scale: '0.001196411', in_anglvel_scale: '0.000610865' }],
    ['adxl345', {}],
    ['mma8451', {}],
  ] as const)("Linux's own driver of the %s reads the same from the same registers", async (name, scales) => {
    const { address } = CHIP_MODELS[name];
    const place = `1-00${hex(address).slice(2)}`;
    // The ranges are first set wrong, so that they match again only if Linux's driver sets the same bits.
    const wrong = RANGES[name].map(([at, bits], index) => [at, [ownRanges.get(name)[index] ^ bits]]);
    await shell(i2csetLine(1, address, Object.fromEntries(wrong)));
    await shell(`echo ${name} ${address} > /sys/bus/i2c/devices/i2c-1/new_device`);
    for (const [file, scale] of Object.entries(scales)) {
      await shell(`echo ${scale} > $(ls /sys/bus/i2c/devices/${place}/iio*/${file})`);
    }
    const { milliG, turnRate } = ownSamples[name];
    expect(await order({ do: 'readIio', place })).toEqual({
      // Linux rounds the MPU-6050's scale to four figures.
      milliG: near(milliG, -0.5),
      ...(Object.keys(scales).length > 0 && { turnRate: near(turnRate, 0) }),
    });
    expect(await rangeOf(name)).toEqual(ownRanges.get(name));
  });

  test('chips that Linux holds steer through IIO, and are not opened a second time', async () => {
    await shell(
      i2csetLine(1, 0x68, CHIP_MODELS.mpu6050.measuring(POSE)) +
        ';' +
        i2csetLine(1, 0x6a, CHIP_MODELS.lsm6ds3.measuring(POSE)),
    );
    await configure({ sensor, iio: {} });
    const ids = () =>
      news()
        .devices.filter(({ sensors }) => sensors)
        .map(({ id }) => id.replace(/:1-.*/, ''));
    await expect.poll(() => ids().sort()).toEqual(NAMES.map((name) => `iio:${name}`).sort());
    await expect.poll(() => news().tilt).toEqual({ x: 0.5, y: -0.2 });
    await expect.poll(() => news().devices.length).toBe(6);
  });

  test('closing releases what was held, and leaves nothing to keep the process alive', async () => {
    await order({ do: 'close' });
    await expectButtons('-left');
    expect([news().tilt, await guest.exited]).toEqual([{ x: 0, y: 0 }, 0]);
  });
});
