// Analog Devices' ADXL345. The ADXL343 has the same identity and registers.
import { type Chip, readByte, vectorAt } from '../chip.ts';

const DEVID = 0x00;
const TAP_AXES = 0x2a;
const ACT_TAP_STATUS = 0x2b;
const BW_RATE = 0x2c;
const POWER_CTL = 0x2d;
const DATA_FORMAT = 0x31;
const DATAX0 = 0x32;
const FIFO_CTL = 0x38;

const IDENTITY = 0xe5;
const AT_100_HZ = 0x0a;
const MEASURE = 0x08;
const FULL_RESOLUTION_AT_4_G = 0x09;

/** Bits that this chip always has at zero, by register. */
const UNUSED_BITS = [
  [TAP_AXES, 0xf0],
  [ACT_TAP_STATUS, 0x80],
  [BW_RATE, 0xe0],
  [POWER_CTL, 0xc0],
  [DATA_FORMAT, 0x10],
] as const;

export const adxl345: Chip = {
  id: 'adxl345',
  addresses: [0x53, 0x1d],
  warmUpMs: 30,
  // EEPROMs answer at 0x53 too, and their first byte can be anything, so the identity alone proves little.
  async identify(device) {
    if ((await readByte(device, DEVID)) !== IDENTITY) return undefined;
    for (const [register, bits] of UNUSED_BITS)
      if ((await readByte(device, register)) & bits) return undefined;
    // Wiped memory is all zeros, but the chip starts at 100 Hz.
    if ((await readByte(device, BW_RATE)) === 0) return undefined;
    // A larger EEPROM takes no one-byte address, and gives the next byte of its memory at each read.
    return (await readByte(device, DEVID)) === IDENTITY ? 'ADXL345' : undefined;
  },
  async start(device) {
    await device.write(BW_RATE, AT_100_HZ);
    await device.write(DATA_FORMAT, FULL_RESOLUTION_AT_4_G);
    await device.write(FIFO_CTL, 0);
    await device.write(POWER_CTL, MEASURE);
  },
  isMeasuring: async (device) => (await readByte(device, POWER_CTL)) === MEASURE,
  async read(device) {
    const bytes = await device.read(DATAX0, 6);
    return { milliG: vectorAt(0, (at) => bytes.readInt16LE(at) / 0.256) };
  },
};
