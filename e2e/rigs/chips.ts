// What each sensor chip holds in its registers, for the fake bus and for the kernel's i2c-stub.
// The kernel test checks these layouts and scales against Linux's own drivers.
import { hex } from '../../electron/bridge/buses/i2c.ts';
import type { Vector } from '../../electron/ipc/devices.ts';

/** Runs of bytes, by the register that each starts at. */
export type Registers = Record<number, number[]>;

export interface ChipModel {
  address: number;
  /** What it holds when it is switched on, where that is not zero. */
  atPowerOn: Registers;
  /** Its output registers at the range that Tiltbox sets. The turn rate is in degrees a second. */
  measuring(milliG: Vector, turnRate?: Vector): Registers;
}

const STILL: Vector = [0, 0, 0];

function words(vector: Vector, stepsPerUnit: number, order: 'LE' | 'BE', unusedBits = 0): number[] {
  const bytes = Buffer.alloc(6);
  vector.forEach((value, axis) =>
    bytes[`writeInt16${order}`](Math.round(value * stepsPerUnit) << unusedBits, 2 * axis),
  );
  return [...bytes];
}

export const CHIP_MODELS = {
  lis3dh: {
    address: 0x19,
    // The stub takes the top bit, which asks for several bytes, as part of the register's number.
    atPowerOn: { 0x0f: [0x33], 0x8f: [0x33], 0x20: [0x07] },
    measuring: (milliG) => ({ 0xa8: words(milliG, 1, 'LE', 4) }),
  },
  mpu6050: {
    address: 0x68,
    atPowerOn: { 0x6b: [0x40], 0x75: [0x68] },
    measuring: (milliG, turnRate = STILL) => ({
      0x3b: words(milliG, 8.192, 'BE'),
      0x43: words(turnRate, 32.8, 'BE'),
    }),
  },
  lsm6ds3: {
    address: 0x6a,
    atPowerOn: { 0x0f: [0x69], 0x12: [0x04] },
    measuring: (milliG, turnRate = STILL) => ({
      0x22: [...words(turnRate, 1 / 0.035, 'LE'), ...words(milliG, 1 / 0.122, 'LE')],
    }),
  },
  adxl345: {
    address: 0x53,
    atPowerOn: { 0x00: [0xe5], 0x2c: [0x0a], 0x30: [0x02] },
    measuring: (milliG) => ({ 0x32: words(milliG, 0.256, 'LE') }),
  },
  mma8451: {
    address: 0x1d,
    atPowerOn: { 0x0d: [0x1a] },
    // The first byte says that a sample is ready.
    measuring: (milliG) => ({ 0x00: [0x0f, ...words(milliG, 4.096, 'BE', 2)] }),
  },
} satisfies Record<string, ChipModel>;

export type ChipName = keyof typeof CHIP_MODELS;

/** A DS3232 at a quarter past two on 14 November 2026, whose spare memory holds an MPU-6050's identity. */
export const CLOCK_LIKE_AN_MPU: Registers = {
  0x00: [0x30, 0x15, 0x14, 0x07, 0x14, 0x11, 0x26],
  0x6b: [0x40],
  0x75: [0x68],
};

/** A busybox command that puts these bytes into a chip of the kernel's i2c-stub. */
export function i2csetLine(bus: number, address: number, registers: Registers): string {
  return Object.entries(registers)
    .map(([first, bytes]) => `i2cset -f -y ${bus} ${[address, Number(first), ...bytes].map(hex).join(' ')} i`)
    .join('; ');
}
