// Each ready program, in the most real thing that can run it here.
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { createChip } from '../uno/chip.ts';
import { buildAsTheIdeDoes } from '../uno/ide.ts';
import { attachSensor } from '../uno/sensor.ts';
import { attachSerial } from '../uno/serial.ts';
import type { Board, Printed } from './board.ts';
import type { Language, Order } from './interpreter.ts';
import { MPU6050_ADDRESS } from './mpu6050.ts';

const INTERPRETER = fileURLToPath(new URL('interpreter.ts', import.meta.url));
const ARDUINO_PINS = { a: 4, b: 5 };

function interpreted(language: Language, path: string): Board {
  const child = spawn(process.execPath, ['--import', 'tsx', INTERPRETER, language, path], {
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const answers = createInterface(child.stdout)[Symbol.asyncIterator]();
  return {
    async run(ms, handling) {
      child.stdin.write(JSON.stringify({ ms, handling } satisfies Order));
      const answer = await answers.next();
      if (answer.done) throw new Error(`${path} has stopped.`);
      return JSON.parse(answer.value) as Printed[];
    },
    stop: () => void child.kill(),
  };
}

function onUno(sketch: string): Board {
  const chip = createChip(buildAsTheIdeDoes(sketch));
  const serial = attachSerial(chip);
  const sensor = attachSensor(chip);
  sensor.become('mpu6050');
  let printed: Printed[] = [];
  let startMs = 0;
  serial.onLine((line) => printed.push({ afterMs: chip.nowMs() - startMs, text: `${line}\r\n` }));
  return {
    async run(ms, { pressed, milliG, turnRate, isSensorPluggedIn }) {
      for (const name of ['a', 'b'] as const)
        chip.hold(ARDUINO_PINS[name], pressed.includes(name) ? false : null);
      Object.assign(sensor, { milliG, turnRate, address: isSensorPluggedIn ? MPU6050_ADDRESS : null });
      if (!isSensorPluggedIn) sensor.losePower();
      [printed, startMs] = [[], chip.nowMs()];
      chip.run(ms);
      return printed;
    },
    stop: () => undefined,
  };
}

export const ARDUINO_SKETCH = 'firmware-protocol/arduino/tilt_pad/tilt_pad.ino';

export const PROGRAMS = {
  microbit: () => interpreted('microbit', 'firmware-protocol/microbit/main.py'),
  makecode: () => interpreted('makecode', 'firmware-protocol/microbit/makecode.ts'),
  pico: () => interpreted('micropython', 'firmware-protocol/pico/main.py'),
  circuitpython: () => interpreted('circuitpython', 'firmware-protocol/pico/code.py'),
  arduino: () => onUno(ARDUINO_SKETCH),
} satisfies Record<string, () => Board>;
