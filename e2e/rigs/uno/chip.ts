// An ATmega328P at 16 MHz: avr8js, with pull-ups, sleep and a look at the stack added.
import { readFileSync } from 'node:fs';
import * as avr from 'avr8js';

export const CLOCK_HZ = 16_000_000;
const CYCLES_PER_MS = CLOCK_HZ / 1000;
export const [A0, A1, A2, A3, A4, A5] = [14, 15, 16, 17, 18, 19] as const;

const FLASH_BYTES = 32_768;
const RAM_START = 0x100;
const RAM_BYTES = 2048;
const SLEEP_OPCODE = 0x9588;
const UNTOUCHED = 0xc5;

export interface Chip {
  cpu: avr.CPU;
  nowMs(): number;
  run(ms: number): void;
  /** Asks once a step, and throws if `limitMs` passes first. */
  runUntil(isDone: () => boolean, limitMs?: number, stepMs?: number): void;
  after(ms: number, act: () => void): void;
  /** Holds a pin at a level from outside. Let go with null, it reads high only if it is pulled up. */
  hold(pin: number, high: boolean | null): void;
  /** A pin's level where the chip drives it, or else null. */
  output(pin: number): boolean | null;
  onOutput(pin: number, listener: (level: boolean | null) => void): void;
  /** The bytes above the variables that the stack has never reached. */
  spareRamBytes(staticRamBytes: number): number;
}

function readHex(path: string): Uint16Array {
  const flash = new Uint8Array(FLASH_BYTES);
  for (const line of readFileSync(path, 'ascii').split('\n')) {
    const record = Buffer.from(line.trim().slice(1), 'hex');
    if (record[3] === 0) flash.set(record.subarray(4, -1), record.readUInt16BE(1));
  }
  return new Uint16Array(flash.buffer);
}

export function createChip(hexPath: string): Chip {
  const cpu = new avr.CPU(readHex(hexPath), RAM_BYTES);
  cpu.data.fill(UNTOUCHED, RAM_START);
  const [portD, portB, portC] = [
    new avr.AVRIOPort(cpu, avr.portDConfig),
    new avr.AVRIOPort(cpu, avr.portBConfig),
    new avr.AVRIOPort(cpu, avr.portCConfig),
  ];
  new avr.AVRTimer(cpu, avr.timer0Config);
  new avr.AVRTimer(cpu, avr.timer1Config);
  const portOf = (pin: number): avr.AVRIOPort => (pin < 8 ? portD : pin < A0 ? portB : portC);
  const bitOf = (pin: number): number => (pin < 8 ? pin : pin < A0 ? pin - 8 : pin - A0);
  const stateOf = (pin: number): avr.PinState => portOf(pin).pinState(bitOf(pin));
  const { High, Low, InputPullUp } = avr.PinState;

  const held = new Map<number, boolean | null>();
  function settle(pin: number): void {
    portOf(pin).setPin(bitOf(pin), held.get(pin) ?? stateOf(pin) === InputPullUp);
  }
  for (const [port, first, count] of [
    [portD, 0, 8],
    [portB, 8, 6],
    [portC, A0, 6],
  ] as const) {
    port.addListener((value, before) => {
      const pullUpsChanged = (value ^ before) & ~(cpu.data[port.portConfig.DDR] ?? 0);
      for (let bit = 0; pullUpsChanged && bit < count; bit++) settle(first + bit);
    });
  }

  function output(pin: number): boolean | null {
    const state = stateOf(pin);
    return state === High ? true : state === Low ? false : null;
  }

  // avr8js has no sleep. Skipping to its next event is both faithful and many times faster.
  const events = cpu as unknown as { nextClockEvent: { cycles: number } | null };
  const { avrInstruction } = avr;
  let asleep = false;
  function run(ms: number): void {
    const end = cpu.cycles + Math.ceil(ms * CYCLES_PER_MS);
    while (cpu.cycles < end) {
      if (asleep) {
        cpu.cycles = Math.max(cpu.cycles, Math.min(end, events.nextClockEvent?.cycles ?? end));
      } else {
        asleep = cpu.progMem[cpu.pc] === SLEEP_OPCODE;
        avrInstruction(cpu);
      }
      const { pc } = cpu;
      cpu.tick();
      if (cpu.pc !== pc) asleep = false;
    }
  }

  return {
    cpu,
    nowMs: () => cpu.cycles / CYCLES_PER_MS,
    run,
    runUntil(isDone, limitMs = 5000, stepMs = 1) {
      for (let ranMs = 0; !isDone(); ranMs += stepMs) {
        if (ranMs >= limitMs) throw new Error(`Not so after ${limitMs} emulated ms: ${isDone}`);
        run(stepMs);
      }
    },
    after: (ms, act) => void cpu.addClockEvent(act, Math.round(ms * CYCLES_PER_MS)),
    hold(pin, high) {
      held.set(pin, high);
      settle(pin);
    },
    output,
    onOutput(pin, listener) {
      let last = output(pin);
      portOf(pin).addListener(() => {
        const level = output(pin);
        if (level !== last) listener((last = level));
      });
    },
    spareRamBytes: (staticRamBytes) =>
      cpu.data.subarray(RAM_START + staticRamBytes).findIndex((byte) => byte !== UNTOUCHED),
  };
}
