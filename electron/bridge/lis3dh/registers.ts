import type { Vector } from '../../ipc/devices.ts';
import type { I2cDevice } from './i2c.ts';

const WHO_AM_I = 0x0f;
const CTRL_REG1 = 0x20;
const CTRL_REG2 = 0x21;
const CTRL_REG3 = 0x22;
const CTRL_REG4 = 0x23;
const CTRL_REG5 = 0x24;
const OUT_X_L = 0x28;
const AUTO_INCREMENT = 0x80;

const ALL_AXES_AT_100_HZ = 0x57;
const DATA_READY_ON_INT1 = 0x10;
const WHOLE_SAMPLES_IN_HIGH_RESOLUTION = 0x88;

/** ST's figures for high resolution, by range in g. The last is not the 8 that the others suggest. */
const MILLI_G_PER_DIGIT = { 2: 1, 4: 2, 8: 4, 16: 12 };
/** Tilt never passes 1 g, so the finest range serves. */
const RANGE_G = 2;

export const LIS3DH_IDENTITY = 0x33;

/** Three little-endian words, each with its 12 bits at the top. */
export function toMilliG(bytes: Buffer, rangeG: keyof typeof MILLI_G_PER_DIGIT): Vector {
  const axis = (offset: number): number => (bytes.readInt16LE(offset) >> 4) * MILLI_G_PER_DIGIT[rangeG];
  return [axis(0), axis(2), axis(4)];
}

export async function readIdentity(device: I2cDevice): Promise<number> {
  return (await device.read(WHO_AM_I, 1)).readUInt8();
}

export async function startMeasuring(device: I2cDevice): Promise<void> {
  // Another program may have left the high-pass filter or the FIFO on.
  await device.write(CTRL_REG2, 0);
  await device.write(CTRL_REG5, 0);
  await device.write(CTRL_REG3, DATA_READY_ON_INT1);
  await device.write(CTRL_REG4, WHOLE_SAMPLES_IN_HIGH_RESOLUTION | (Math.log2(RANGE_G / 2) << 4));
  await device.write(CTRL_REG1, ALL_AXES_AT_100_HZ);
}

/** False after a dip in its supply, which leaves it answering but asleep. */
export async function isMeasuring(device: I2cDevice): Promise<boolean> {
  return (await device.read(CTRL_REG1, 1)).readUInt8() === ALL_AXES_AT_100_HZ;
}

export async function readSample(device: I2cDevice): Promise<Vector> {
  return toMilliG(await device.read(OUT_X_L | AUTO_INCREMENT, 6), RANGE_G);
}
