// ST's LSM6DS3, and the later chips that kept its registers.
import { type Chip, readByte, vectorAt } from '../chip.ts';

const WHO_AM_I = 0x0f;
const CTRL1_XL = 0x10;
const CTRL2_G = 0x11;
const CTRL3_C = 0x12;
const OUTX_L_G = 0x22;

const AT_208_HZ_AND_4_G = 0x58;
const AT_208_HZ_AND_1000_DEGREES = 0x58;
const WHOLE_SAMPLES_AND_AUTO_INCREMENT = 0x44;

/** Several models share each identity. These are the ones that makers' boards carry most. */
const MODELS: Record<number, string> = {
  0x69: 'LSM6DS3',
  0x6a: 'LSM6DS3TR-C',
  0x6b: 'LSM6DSR',
  0x6c: 'LSM6DSO',
};

export const lsm6ds3: Chip = {
  id: 'lsm6ds3',
  addresses: [0x6a, 0x6b],
  warmUpMs: 100,
  async identify(device) {
    const identity = await readByte(device, WHO_AM_I);
    // Some simple chips give one and the same byte for every register.
    return MODELS[identity] && (await readByte(device, CTRL3_C)) !== identity ? MODELS[identity] : undefined;
  },
  async start(device) {
    await device.write(CTRL3_C, WHOLE_SAMPLES_AND_AUTO_INCREMENT);
    await device.write(CTRL2_G, AT_208_HZ_AND_1000_DEGREES);
    await device.write(CTRL1_XL, AT_208_HZ_AND_4_G);
  },
  isMeasuring: async (device) => (await readByte(device, CTRL1_XL)) === AT_208_HZ_AND_4_G,
  async read(device) {
    const bytes = await device.read(OUTX_L_G, 12);
    return {
      turnRate: vectorAt(0, (at) => bytes.readInt16LE(at) * 0.035),
      milliG: vectorAt(6, (at) => bytes.readInt16LE(at) * 0.122),
    };
  },
};
