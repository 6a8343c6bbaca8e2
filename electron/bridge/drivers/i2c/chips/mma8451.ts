// NXP's MMA8451 and its relatives, which differ only in how many bits they give.
import { type Chip, readByte, vectorAt } from '../chip.ts';

const OUT_X_MSB = 0x01;
const WHO_AM_I = 0x0d;
const XYZ_DATA_CFG = 0x0e;
const CTRL_REG1 = 0x2a;

const STANDBY = 0x00;
const ACTIVE_AT_100_HZ = 0x19;
const RANGE_2_G_UNFILTERED = 0x00;
/** Of `XYZ_DATA_CFG`, which holds only the range and the high-pass switch. */
const UNUSED_BITS = 0xec;

const MODELS: Record<number, string> = { 0x1a: 'MMA8451', 0x2a: 'MMA8452', 0x3a: 'MMA8453' };

export const mma8451: Chip = {
  id: 'mma8451',
  addresses: [0x1d, 0x1c],
  warmUpMs: 30,
  async identify(device) {
    const model = MODELS[await readByte(device, WHO_AM_I)];
    return model && ((await readByte(device, XYZ_DATA_CFG)) & UNUSED_BITS) === 0 ? model : undefined;
  },
  async start(device) {
    // It takes new settings only in standby.
    await device.write(CTRL_REG1, STANDBY);
    await device.write(XYZ_DATA_CFG, RANGE_2_G_UNFILTERED);
    await device.write(CTRL_REG1, ACTIVE_AT_100_HZ);
  },
  isMeasuring: async (device) => (await readByte(device, CTRL_REG1)) === ACTIVE_AT_100_HZ,
  async read(device) {
    const bytes = await device.read(OUT_X_MSB, 6);
    // Each model puts its bits at the top of the word, so one scale serves them all.
    return { milliG: vectorAt(0, (at) => bytes.readInt16BE(at) / 16.384) };
  },
};
