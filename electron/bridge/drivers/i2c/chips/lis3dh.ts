// ST's LIS3DH. The LIS2DH12 has the same identity and registers.
import { type Chip, readByte, vectorAt } from '../chip.ts';

const WHO_AM_I = 0x0f;
const CTRL_REG1 = 0x20;
const CTRL_REG2 = 0x21;
const CTRL_REG3 = 0x22;
const CTRL_REG4 = 0x23;
const CTRL_REG5 = 0x24;
const OUT_X_L = 0x28;
const AUTO_INCREMENT = 0x80;

const IDENTITY = 0x33;
const ALL_AXES_AT_100_HZ = 0x57;
const DATA_READY_ON_INT1 = 0x10;
const WHOLE_SAMPLES_IN_HIGH_RESOLUTION_AT_2_G = 0x88;

export const lis3dh: Chip = {
  id: 'lis3dh',
  addresses: [0x18, 0x19],
  // In high resolution the first seven samples are not to be trusted.
  warmUpMs: 80,
  hasInterrupt: true,
  identify: async (device) => ((await readByte(device, WHO_AM_I)) === IDENTITY ? 'LIS3DH' : undefined),
  async start(device) {
    // Another program may have left the high-pass filter or the FIFO on.
    await device.write(CTRL_REG2, 0);
    await device.write(CTRL_REG5, 0);
    await device.write(CTRL_REG3, DATA_READY_ON_INT1);
    await device.write(CTRL_REG4, WHOLE_SAMPLES_IN_HIGH_RESOLUTION_AT_2_G);
    await device.write(CTRL_REG1, ALL_AXES_AT_100_HZ);
  },
  isMeasuring: async (device) => (await readByte(device, CTRL_REG1)) === ALL_AXES_AT_100_HZ,
  async read(device) {
    const bytes = await device.read(OUT_X_L | AUTO_INCREMENT, 6);
    // The 12 bits stand at the top of each word, and each step is 1 mg.
    return { milliG: vectorAt(0, (at) => bytes.readInt16LE(at) >> 4) };
  },
};
