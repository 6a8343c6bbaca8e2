// Runs one program, which never returns, in a process of its own. It reads each order on stdin and answers on stdout.
// Time passes only while the program sleeps.
import { readFileSync, readSync, writeSync } from 'node:fs';
import { createRequire } from 'node:module';
import { runInNewContext } from 'node:vm';
import { AT_REST, type Handling, type Printed } from './board.ts';
import { MPU6050_ADDRESS, readMpu6050, resetMpu6050 } from './mpu6050.ts';

export type Language = 'microbit' | 'micropython' | 'circuitpython' | 'makecode';

export interface Order {
  ms: number;
  handling: Handling;
}

interface MicroPython {
  registerJsModule(name: string, module: object): void;
  runPython(source: string): void;
}

const [language, path = ''] = process.argv.slice(2) as [Language, string];
const registers = new Uint8Array(0x80);
let handling = AT_REST;
let printed: Printed[] = [];
let [nowMs, startMs, endMs] = [0, 0, 0];

function takeOrder(): void {
  const buffer = Buffer.alloc(4096);
  const length = readSync(0, buffer);
  if (length === 0) process.exit();
  const order = JSON.parse(buffer.toString('utf8', 0, length)) as Order;
  [handling, startMs, endMs] = [order.handling, endMs, endMs + order.ms];
  if (!handling.isSensorPluggedIn) resetMpu6050(registers);
}

const print = (line: string): void => void printed.push({ afterMs: nowMs - startMs, text: `${line}\r\n` });

const rig = {
  sleep(ms: number): void {
    for (nowMs += ms; nowMs >= endMs; takeOrder()) {
      writeSync(1, `${JSON.stringify(printed)}\n`);
      printed = [];
    }
  },
  isPressed: (name: string): boolean => handling.pressed.some((each) => each === name),
  isSensorPluggedIn: (): boolean => handling.isSensorPluggedIn,
  /** By its runtime's gestures: x is positive when tilted right, y with the logo up, and z when face down. */
  microbitAxis: (axis: number): number =>
    Math.round(1.024 * (handling.milliG[axis] ?? 0) * (axis === 1 ? 1 : -1)) + 0,
  /** Bytes go both ways as text. */
  i2c(address: number, written: string, count: number): string {
    if (address !== MPU6050_ADDRESS || !handling.isSensorPluggedIn) return 'NACK';
    const [first = 0, ...values] = written.split(',').map(Number);
    registers.set(values, first);
    const chip = { ...handling, registers, identity: 0x68 };
    return Array.from({ length: count }, (_, at) => readMpu6050(chip, first + at)).join();
  },
};

async function runPython(source: string): Promise<void> {
  const module = createRequire(import.meta.url).resolve(
    '@micropython/micropython-webassembly-pyscript/micropython.mjs',
  );
  const { loadMicroPython } = (await import(module)) as {
    loadMicroPython(options: { stdout(line: string): void }): Promise<MicroPython>;
  };
  const python = await loadMicroPython({ stdout: print });
  python.registerJsModule('rig', rig);
  const pins = readFileSync(new URL('pins.py', import.meta.url), 'utf8');
  // Each gets globals of its own.
  python.registerJsModule('sources', { pins: `${pins}\ninstall_${language}()`, program: source });
  python.runPython('import sources\nexec(sources.pins, {})\nexec(sources.program, {})');
}

function runMakeCode(source: string): void {
  runInNewContext(source, {
    ArrowNames: { North: 0 },
    Button: { A: 'a', B: 'b' },
    Dimension: { X: 0, Y: 1, Z: 2 },
    basic: { pause: rig.sleep, showArrow: () => rig.sleep(600) },
    input: { acceleration: rig.microbitAxis, buttonIsPressed: rig.isPressed },
    serial: { setWriteLinePadding: () => undefined, writeLine: print },
  });
}

resetMpu6050(registers);
takeOrder();
await (language === 'makecode' ? runMakeCode : runPython)(readFileSync(path, 'utf8'));
