// The ready programs of docs/boards.md, as they stand, feeding the real bridge with no config.
import { describe, expect, onTestFinished, test } from 'vitest';
import { AT_REST, dipped } from './rigs/boards/board.ts';
import { ARDUINO_SKETCH, PROGRAMS } from './rigs/boards/programs.ts';
import { pass, startBridge, useFakeHardware } from './rigs/bridge.ts';
import { createChip } from './rigs/uno/chip.ts';
import { buildAsTheIdeDoes } from './rigs/uno/ide.ts';
import { attachSensor } from './rigs/uno/sensor.ts';
import { attachSerial } from './rigs/uno/serial.ts';

/** The board has been running for a while when the box starts, and never hears a word from it. */
async function plugIn(program, usbId, atFirst = {}) {
  const board = PROGRAMS[program]();
  onTestFinished(board.stop);
  const unheard = await board.run(program === 'makecode' ? 700 : 100, { ...AT_REST, ...atFirst });
  expect(unheard[0].text).toMatch(/^HELLO/);
  const hardware = useFakeHardware();
  const port = hardware.plugBoard('ttyACM0', { usbId });
  const rig = startBridge({}, hardware);
  await pass();
  rig.bridge.watch([]);

  async function handle(ms, changes = {}) {
    let passedMs = 0;
    for (const { afterMs, text } of await board.run(ms, { ...AT_REST, ...changes })) {
      await pass(Math.floor(afterMs) - passedMs);
      passedMs = Math.floor(afterMs);
      port.send(text);
    }
    await pass(Math.max(0, ms - passedMs));
  }
  await handle(600, atFirst);
  return { rig, port, handle };
}

async function pressBoth({ rig, handle }, changes = {}) {
  for (const pressed of [['a'], ['a', 'b'], ['b'], []]) await handle(30, { ...changes, pressed });
  expect(rig.takeButtons()).toEqual(['+a', '+b', '-a', '-b']);
}

describe.each([
  ['microbit', '0d28:0204'],
  ['makecode', '0d28:0204'],
])('the %s program', (program, usbId) => {
  test('is found while it runs, presses its buttons, and steers the way that it is tipped', async () => {
    const board = await plugIn(program, usbId);
    const { rig, port, handle } = board;
    expect(rig.devices).toMatchObject([{ name: 'microbit', state: 'connected', controls: ['a', 'b'] }]);
    expect(rig.tilt()).toEqual({ x: 0, y: 0 });
    await pressBoth(board);
    await handle(1000, { milliG: dipped(35, 0) });
    expect(rig.tilt()).toEqual({ x: 1, y: 0 });
    await handle(1000, { milliG: dipped(0, 35) });
    expect(rig.tilt()).toEqual({ x: 0, y: 1 });
    await handle(10_000);
    expect([rig.problems(), rig.devices[0].droppedLines, port.opens]).toEqual(['', 0, 1]);
    // Control characters would stop a Python program.
    expect(port.written).toMatch(/^(WHO\*50\n){1,5}$/);
  });
});

describe.each([
  ['pico', '2e8a:0005'],
  ['circuitpython', '239a:80f4'],
  ['arduino', '2341:0043'],
])('the %s program', (program, usbId) => {
  test('is found with no sensor, says so, and gives tilt and turn rates whenever it has one', async () => {
    const missing = { isSensorPluggedIn: false };
    const board = await plugIn(program, usbId, missing);
    const { rig, handle } = board;
    expect(rig.devices).toMatchObject([{ state: 'connected', controls: ['a', 'b'] }]);
    await pressBoth(board, missing);
    await handle(1500, missing);
    expect(rig.problems()).toMatch(/cannot find its tilt sensor/);

    await handle(100);
    expect([rig.problems(), rig.tilt()]).toEqual(['', { x: 0, y: 0 }]);
    await pressBoth(board);
    await handle(30, { milliG: [-1500, 250, 3000], turnRate: [-700, 0.5, 90] });
    expect(rig.readings.at(-1)).toMatchObject({ milliG: [-1500, 250, 3000], turnRate: [-700, 0.5, 90] });

    await handle(50, missing);
    expect(rig.tilt()).toEqual({ x: 0, y: 0 });
    await handle(400, { milliG: dipped(35, 0) });
    expect(rig.tilt()).toEqual({ x: 1, y: 0 });
    expect([rig.problems(), rig.devices[0].droppedLines]).toEqual(['', 0]);
  });
});

test('the Arduino sketch reads its buttons while the bus is stuck, and then recovers', () => {
  const chip = createChip(buildAsTheIdeDoes(ARDUINO_SKETCH));
  const [{ lines }, sensor] = [attachSerial(chip), attachSensor(chip)];
  sensor.become('mpu6050');
  chip.run(80);
  sensor.stuck = true;
  chip.run(20);
  chip.hold(4, false);
  chip.run(40);
  expect(lines.slice(-2).sort()).toEqual(['ACC 0 0 0', 'HELD a']);
  sensor.stuck = false;
  chip.run(60);
  expect(lines.slice(-3)).toContain('ACC 0 0 1000');
});
