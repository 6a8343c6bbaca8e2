// Stand-ins for the bridge's lowest layer, for tests that run on a fake clock. /dev and /sys are real folders.
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import type { GpioChip, LineListener } from '../../electron/bridge/buses/gpio.ts';
import type { Hardware } from '../../electron/bridge/buses/hardware.ts';
import type { PortListener } from '../../electron/bridge/buses/serial.ts';
import { CHIP_MODELS, type ChipName, type Registers } from './chips.ts';

export interface FakeBoard {
  path: string;
  opens: number;
  written: string;
  /** While set, opening fails with these words. */
  refusal?: string;
  /** Set while the port is open. */
  listener?: PortListener;
  send(text: string): void;
  /** The port goes, and the USB device stays. */
  detach(): void;
  unplug(): void;
}

export interface FakeChip {
  /** By pin: who has it. */
  taken: Map<number, string>;
  lines: Map<number, LineListener>;
  set(pin: number, isActive: boolean, atMs?: number): void;
}

export interface FakeSensor {
  registers: Buffer;
  /** While set, every transfer fails with this code. */
  failure?: string;
  reads: number;
  writes: number;
  samplesRead: number;
  set(registers: Registers): void;
  lie(x: number, y: number, z: number): void;
}

export interface FakeHardware extends Hardware {
  write(path: string, text?: string): void;
  plugBoard(tty: string, usb?: { usbId?: string; serial?: string; socket?: string }): FakeBoard;
  addChip(name: string, label: string): FakeChip;
  /** It starts level and just switched on. */
  addSensor(address: number, chip?: ChipName): FakeSensor;
  remove(): void;
}

const systemError = (code: string): Error => Object.assign(new Error(code), { code });

export function createFakeHardware(): FakeHardware {
  const root = mkdtempSync(join(tmpdir(), 'tiltbox-hardware-'));
  const boards = new Map<string, FakeBoard>();
  const chips = new Map<string, GpioChip>();
  const sensors = new Map<number, FakeSensor>();
  let plugIns = 0;

  const erase = (path: string): void => rmSync(join(root, path), { recursive: true, force: true });

  function write(path: string, text = ''): void {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }

  const plugBoard: FakeHardware['plugBoard'] = (
    tty,
    { usbId = '2341:0043', serial, socket = '1-1' } = {},
  ) => {
    const device = `sys/bus/usb/devices/${socket}`;
    const parent = `${device}/${socket}:1.0${tty.startsWith('ttyUSB') ? `/${tty}` : ''}`;
    const [idVendor, idProduct] = usbId.split(':');
    for (const [name, value] of Object.entries({ idVendor, idProduct, serial, devnum: ++plugIns })) {
      if (value) write(`${device}/${name}`, `${value}\n`);
    }
    for (const file of [`${parent}/uevent`, `sys/class/tty/${tty}/uevent`, `dev/${tty}`]) write(file);
    symlinkSync(join(root, parent), join(root, `sys/class/tty/${tty}/device`));
    const board: FakeBoard = {
      path: join(root, 'dev', tty),
      opens: 0,
      written: '',
      send: (text) => board.listener?.bytes(Buffer.from(text, 'latin1')),
      detach: () => [`dev/${tty}`, `sys/class/tty/${tty}`].forEach(erase),
      unplug: () => [`dev/${tty}`, `sys/class/tty/${tty}`, device].forEach(erase),
    };
    boards.set(tty, board);
    return board;
  };

  function addChip(name: string, label: string): FakeChip {
    const taken = new Map<number, string>();
    const lines = new Map<number, LineListener>();
    const levels = new Map<number, boolean>();
    write(`dev/${name}`);
    chips.set(name, {
      path: `/dev/${name}`,
      label,
      consumerOf: (pin) => taken.get(pin) ?? '',
      request(pin, _, listener) {
        if (taken.has(pin) || lines.has(pin)) throw systemError('EBUSY');
        lines.set(pin, listener);
        return { isActive: () => levels.get(pin) ?? false, close: async () => void lines.delete(pin) };
      },
    });
    const set: FakeChip['set'] = (pin, isActive, atMs = Date.now()) => {
      levels.set(pin, isActive);
      lines.get(pin)?.edge(isActive, atMs);
    };
    return { taken, lines, set };
  }

  function addSensor(address: number, chip: ChipName = 'lis3dh'): FakeSensor {
    const registers = Buffer.alloc(256);
    const set = (runs: Registers): void =>
      Object.entries(runs).forEach(([first, bytes]) => registers.set(bytes, Number(first)));
    const lie: FakeSensor['lie'] = (...milliG) => set(CHIP_MODELS[chip].measuring(milliG));
    const sensor = { registers, reads: 0, writes: 0, samplesRead: 0, set, lie };
    set(CHIP_MODELS[chip].atPowerOn);
    lie(0, 0, 1000);
    write('dev/i2c-1');
    sensors.set(address, sensor);
    return sensor;
  }

  return {
    root,
    write,
    plugBoard,
    addChip,
    addSensor,
    remove: () => erase('.'),
    nowMs: () => Date.now(),
    async openPort(path, listener) {
      const board = boards.get(basename(path));
      if (!board || board.refusal) throw new Error(board?.refusal);
      if (board.listener) throw new Error('Cannot lock port');
      board.opens++;
      board.listener = listener;
      return { write: (text) => (board.written += text), close: async () => (board.listener = undefined) };
    },
    openGpio: async (path) => chips.get(basename(path)) ?? Promise.reject(systemError('EACCES')),
    async openI2c(_, address) {
      function reach(): FakeSensor {
        const sensor = sensors.get(address);
        if (!sensor || sensor.failure) throw systemError(sensor?.failure ?? 'EREMOTEIO');
        return sensor;
      }
      return {
        async read(register, length) {
          reach().reads++;
          if (length > 1) reach().samplesRead++;
          return Buffer.from(reach().registers.subarray(register, register + length));
        },
        async write(register, value) {
          reach().writes++;
          reach().registers[register] = value;
        },
        close: () => undefined,
      };
    },
  };
}
