// Accelerometers that share an address with ours but have no file in chips/. Naming one saves its owner
// from checking wires that are fine.
import type { I2cDevice } from '../../buses/i2c.ts';
import { readByte } from './chip.ts';
import { isClock } from './clocks.ts';

interface Identity {
  addresses: number[];
  register: number;
  models: Record<number, string>;
}

const IDENTITIES: Identity[] = [
  {
    addresses: [0x68, 0x69],
    register: 0x00,
    models: { 0xd1: 'BMI160', 0x24: 'BMI270', 0xea: 'ICM-20948', 0xe1: 'ICM-20649' },
  },
  { addresses: [0x68, 0x69], register: 0x75, models: { 0x42: 'ICM-42605', 0x47: 'ICM-42688' } },
  { addresses: [0x6a, 0x6b], register: 0x0f, models: { 0x68: 'LSM9DS1' } },
  { addresses: [0x18, 0x19], register: 0x0f, models: { 0x44: 'LIS2DW12' } },
];

export async function unsupportedModel(device: I2cDevice, address: number): Promise<string | undefined> {
  for (const { register, models } of IDENTITIES.filter(({ addresses }) => addresses.includes(address))) {
    const model = models[await readByte(device, register)];
    if (model && !(await isClock(device))) return model;
  }
  return undefined;
}
