// A LIS3DH on the I2C bus, which takes the bus's real time and can fail in the ways a real one does.
import { AVRTWI, twiConfig } from 'avr8js';
import { A4, A5, type Chip, CLOCK_HZ } from './chip.ts';

const [WHO_AM_I, CTRL_REG1, CTRL_REG4, OUT_X_L] = [0x0f, 0x20, 0x23, 0x28];
const [TWINT, TWEN] = [0x80, 0x04];
const BUS_IDLE = 0xf8;

export interface Sensor {
  /** Null while it is unplugged. */
  address: number | null;
  identity: number;
  milliG: [number, number, number];
  /** The clock line is held low, so nothing on the bus ever finishes. */
  stuck: boolean;
  registers: Uint8Array;
  losePower(): void;
  /** Holds the data line low, as after a reset in mid-read, until it has seen this many clocks. */
  holdData(clocks: number): void;
}

export function attachSensor(chip: Chip): Sensor {
  const { cpu } = chip;
  const twi = new AVRTWI(cpu, twiConfig, CLOCK_HZ);
  let expectsPointer = true;
  let pointer = 0;
  let clocksToFree = 0;

  const sensor: Sensor = {
    address: 0x18,
    identity: 0x33,
    milliG: [0, 0, 1000],
    stuck: false,
    registers: new Uint8Array(0x80),
    losePower: () => void sensor.registers.fill(0),
    holdData(clocks) {
      clocksToFree = clocks;
      chip.hold(A4, clocks === 0);
    },
  };

  function readRegister(index: number): number {
    if (index === WHO_AM_I) return sensor.identity;
    const axisMg = sensor.milliG[(index - OUT_X_L) >> 1];
    const isAwake = (sensor.registers[CTRL_REG1] ?? 0) >> 4 !== 0;
    if (axisMg === undefined || !isAwake) return sensor.registers[index] ?? 0;
    const isFine = (sensor.registers[CTRL_REG4] ?? 0) & 0x08;
    const raw = (axisMg << 4) & (isFine ? ~0 : ~0x3f);
    return (raw >> (8 * (index & 1))) & 0xff;
  }

  /** The register in turn. Only a pointer with its top bit set moves on. */
  function advance(): number {
    const index = pointer & 0x7f;
    if (pointer & 0x80) pointer++;
    return index;
  }

  function takes(bits: number, finish: () => void): void {
    if (!sensor.stuck && clocksToFree === 0) chip.after((1000 * bits) / twi.sclFrequency, finish);
  }

  twi.eventHandler = {
    start: () => takes(1, () => twi.completeStart()),
    stop: () => takes(1, () => twi.completeStop()),
    connectToSlave(address) {
      expectsPointer = true;
      takes(9, () => twi.completeConnect(address === sensor.address));
    },
    writeByte(value) {
      if (expectsPointer) pointer = value;
      else sensor.registers[advance()] = value;
      expectsPointer = false;
      takes(9, () => twi.completeWrite(sensor.address !== null));
    },
    readByte: () =>
      takes(9, () => twi.completeRead(sensor.address === null ? 0xff : readRegister(advance()))),
  };

  // avr8js neither resets its I2C unit when it is switched off, nor clears its flag while it is busy.
  const writeControl = cpu.writeHooks[twiConfig.TWCR];
  cpu.writeHooks[twiConfig.TWCR] = (value, ...rest) => {
    if (!(value & TWEN)) {
      Object.assign(twi, { busy: false });
      cpu.data[twiConfig.TWSR] = BUS_IDLE;
    }
    writeControl?.(value, ...rest);
    cpu.data[twiConfig.TWCR] = value & ~TWINT;
    return true;
  };

  sensor.holdData(0);
  chip.onOutput(A5, (level) => level === null && sensor.holdData(Math.max(0, clocksToFree - 1)));
  return sensor;
}
