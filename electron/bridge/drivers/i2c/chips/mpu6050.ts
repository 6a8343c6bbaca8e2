// InvenSense's MPU-6050, and the relatives that are often sold under its name.
import { type Chip, readByte, vectorAt } from '../chip.ts';
import { isClock } from '../clocks.ts';

const SMPLRT_DIV = 0x19;
const CONFIG = 0x1a;
const GYRO_CONFIG = 0x1b;
const ACCEL_CONFIG = 0x1c;
const ACCEL_CONFIG_2 = 0x1d;
const ACCEL_XOUT_H = 0x3b;
const PWR_MGMT_1 = 0x6b;
const PWR_MGMT_2 = 0x6c;
const WHO_AM_I = 0x75;

const AWAKE_ON_THE_GYROSCOPE_CLOCK = 0x01;
const LOW_PASS_AT_45_HZ = 0x03;
const RANGE_1000_DEGREES = 0x10;
const RANGE_4_G = 0x08;

const MODELS: Record<number, string> = {
  0x68: 'MPU-6050',
  0x72: 'MPU-6052',
  0x70: 'MPU-6500',
  0x74: 'MPU-6515',
  0x78: 'MPU-6880',
  0x19: 'MPU-6886',
  0x71: 'MPU-9250',
  0x73: 'MPU-9255',
  0x11: 'ICM-20600',
  0x12: 'ICM-20602',
  0xaf: 'ICM-20608',
  0xae: 'ICM-20608D',
  0xa6: 'ICM-20609',
  0x98: 'ICM-20689',
};

export const mpu6050: Chip = {
  id: 'mpu6050',
  addresses: [0x68, 0x69],
  warmUpMs: 100,
  async identify(device) {
    const identity = await readByte(device, WHO_AM_I);
    // Some simple chips give one and the same byte for every register.
    const isSensor =
      MODELS[identity] && (await readByte(device, PWR_MGMT_1)) !== identity && !(await isClock(device));
    return isSensor ? MODELS[identity] : undefined;
  },
  async start(device, model) {
    await device.write(PWR_MGMT_1, AWAKE_ON_THE_GYROSCOPE_CLOCK);
    await device.write(PWR_MGMT_2, 0);
    // It then measures 1,000 times a second, so every reading is fresh.
    await device.write(SMPLRT_DIV, 0);
    await device.write(CONFIG, LOW_PASS_AT_45_HZ);
    if (model !== 'MPU-6050') await device.write(ACCEL_CONFIG_2, LOW_PASS_AT_45_HZ);
    await device.write(GYRO_CONFIG, RANGE_1000_DEGREES);
    await device.write(ACCEL_CONFIG, RANGE_4_G);
  },
  // A reset also clears the range, and some of the relatives wake from one by themselves.
  isMeasuring: async (device) =>
    (await readByte(device, PWR_MGMT_1)) === AWAKE_ON_THE_GYROSCOPE_CLOCK &&
    (await readByte(device, GYRO_CONFIG)) === RANGE_1000_DEGREES,
  async read(device) {
    // The temperature lies between the two vectors.
    const bytes = await device.read(ACCEL_XOUT_H, 14);
    return {
      milliG: vectorAt(0, (at) => bytes.readInt16BE(at) / 8.192),
      turnRate: vectorAt(8, (at) => bytes.readInt16BE(at) / 32.8),
    };
  },
};
