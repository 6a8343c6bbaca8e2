// The real GPIO and I2C drivers on a real kernel. Only the kernel's devices are simulated: gpio-sim and i2c-stub.
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { hex } from '../electron/bridge/buses/i2c.ts';
import { askAbout, bridgeConfig, type ConfigChanges, type Heard } from './rigs/bridge.ts';
import type { Order } from './rigs/qemu/bridge-guest.ts';
import { bootGuest, type Guest, whyNoGuest } from './rigs/qemu/guest.ts';

const [UP, DOWN, LEFT, A, BUSY, INT, SPARE] = [17, 27, 22, 24, 4, 6, 9];

// The header is not the first chip, and another driver holds one of its pins.
const SETUP = `
  cp /busybox /host/run/
  mount -t configfs none /sys/kernel/config
  cd /sys/kernel/config/gpio-sim
  mkdir -p other/bank pi/bank/line${BUSY}/hog
  echo raspberrypi-exp-gpio > other/bank/label
  echo pinctrl-bcm2711 > pi/bank/label
  echo 28 > pi/bank/num_lines
  echo onewire > pi/bank/line${BUSY}/hog/name
  echo input > pi/bank/line${BUSY}/hog/direction
  echo 1 > other/live
  echo 1 > pi/live`;

const reason = whyNoGuest();
if (reason)
  console.warn(`SKIPPED: the GPIO and I2C drivers were NOT run on a real kernel, because ${reason}.`);

describe.skipIf(reason)('on a real kernel', () => {
  let guest: Guest;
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

  async function order(what: Order) {
    const from = guest.lines.length;
    guest.send(JSON.stringify(what));
    return JSON.parse((await guest.waitFor(/^\{"answer".*/, from))[0]).answer;
  }

  const config = (changes: ConfigChanges) => bridgeConfig({ sensor: { enabled: false }, ...changes });
  const configure = (changes: ConfigChanges) => order({ do: 'configure', config: config(changes) });
  const shell = (line: string) => order({ do: 'shell', line });
  const pinFolder = (pin: number) => `/sys/bus/gpio/devices/gpiochip1/sim_gpio${pin}`;
  const levelOf = (pin: number) => shell(`cat ${pinFolder(pin)}/value`);
  /** A closed switch pulls its pin down. */
  const pull = (pin: number, ...ways: string[]) =>
    shell(ways.map((way) => `echo pull-${way} > ${pinFolder(pin)}/pull`).join(';'));
  const setRegisters = (first: number, ...bytes: number[]) =>
    shell(`i2cset -y 0 0x19 ${[first, ...bytes].map(hex).join(' ')} i`);
  const register = (number: number) => shell(`i2cget -y 0 0x19 ${hex(number)}`);
  const sensor = { enabled: true, bus: 0 };

  async function expectButtons(...expected: string[]) {
    await expect.poll(() => news().buttons).toEqual(expected);
    buttons = [];
  }

  beforeAll(async () => {
    const modules = ['gpio-sim', 'i2c-dev', 'i2c-stub chip_addr=0x19'];
    guest = await bootGuest({ program: 'e2e/rigs/qemu/bridge-guest.ts', modules, setup: SETUP });
    await guest.waitFor(/^ready/);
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
    await expect.poll(() => news().problems).toMatch(/at 0x19 is no tilt sensor/);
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
      { level: 'ok', text: 'LIS3DH at 0x19 on bus 0' },
    ]);
  });

  test('closing releases what was held, and leaves nothing to keep the process alive', async () => {
    await order({ do: 'close' });
    await expectButtons('-left');
    expect([news().tilt, await guest.exited]).toEqual([{ x: 0, y: 0 }, 0]);
  });
});
