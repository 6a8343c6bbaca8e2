// A LIS3DH or an MPU-6050 on the I2C bus, which takes the bus's real time and can fail in the ways a real one does.
import { AVRTWI, twiConfig } from 'avr8js';
import { MPU6050_ADDRESS, readMpu6050, resetMpu6050 } from '../boards/mpu6050.ts';
import { A4, A5, type Chip, CLOCK_HZ } from './chip.ts';

const [WHO_AM_I, CTRL_REG1, CTRL_REG4, OUT_X_L] = [0x0f, 0x20, 0x23, 0x28];
const [TWINT, TWEN] = [0x80, 0x04];
const BUS_IDLE = 0xf8;

export interface Sensor {
  /** Null while it is unplugged. */
  address: number | null;
  identity: number;
  milliG: [number, number, number];
  /** In degrees a second. */
  turnRate: [number, number, number];
  /** The clock line is held low, so nothing on the bus ever finishes. */
  stuck: boolean;
  registers: Uint8Array;
  /** It is a LIS3DH until this is called. */
  become(chip: 'mpu6050'): void;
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
  let isMpu6050 = false;

  const sensor: Sensor = {
    address: 0x18,
    identity: 0x33,
    milliG: [0, 0, 1000],
    turnRate: [0, 0, 0],
    stuck: false,
    registers: new Uint8Array(0x80),
    become() {
      isMpu6050 = true;
      Object.assign(sensor, { address: MPU6050_ADDRESS, identity: 0x68 });
      sensor.losePower();
    },
    losePower: () => void (isMpu6050 ? resetMpu6050(sensor.registers) : sensor.registers.fill(0)),
    holdData(clocks) {
      clocksToFree = clocks;
      chip.hold(A4, clocks === 0);
    },
  };

  function readRegister(index: number): number {
    if (isMpu6050) return readMpu6050(sensor, index);
    if (index === WHO_AM_I) return sensor.identity;
    const axisMg = sensor.milliG[(index - OUT_X_L) >> 1];
    const isAwake = (sensor.registers[CTRL_REG1] ?? 0) >> 4 !== 0;
    if (axisMg === undefined || !isAwake) return sensor.registers[index] ?? 0;
    const isFine = (sensor.registers[CTRL_REG4] ?? 0) & 0x08;
    const raw = (axisMg << 4) & (isFine ? ~0 : ~0x3f);
    return (raw >> (8 * (index & 1))) & 0xff;
  }

  /** The register in turn. A LIS3DH moves on only if the pointer's top bit is set. */
  function advance(): number {
    const index = pointer & 0x7f;
    if (isMpu6050 || pointer & 0x80) pointer++;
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
