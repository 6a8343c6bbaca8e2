import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { codeOf } from '../../system/errors.ts';
import type { Hardware } from '../hardware.ts';
import type { SensorConfig } from '../types.ts';
import type { I2cDevice } from './i2c.ts';
import { LIS3DH_IDENTITY, readIdentity } from './registers.ts';

export type Search = { device: I2cDevice; address: number } | { problem: string; hasBus: boolean };

export const hex = (byte: number): string => `0x${byte.toString(16).padStart(2, '0')}`;

/** Only bus 1 has fixed pins. */
export function wiresOf(bus: number): string {
  return bus === 1 ? 'SDA (pin 3), SCL (pin 5), 3.3 V (pin 1) and ground' : 'SDA, SCL, 3.3 V and ground';
}

/** Unset for the plain lack of an answer, which says nothing while another address is left to try. */
function problemOf(error: unknown, { bus }: SensorConfig, address: number): string | undefined {
  switch (codeOf(error)) {
    case 'EACCES':
      return `/dev/i2c-${bus} may not be opened. Add this user to the i2c group.`;
    case 'EBUSY':
      return `A kernel driver has I2C address ${hex(address)}. Remove its overlay from config.txt.`;
    case 'ETIMEDOUT':
      return `I2C bus ${bus} is stuck. Look for a short on ${wiresOf(bus)}.`;
    default:
      return undefined;
  }
}

/** Writes nothing, so another chip at the same address is left as it was. */
export async function findSensor(hardware: Hardware, config: SensorConfig): Promise<Search> {
  const path = join(hardware.root, `dev/i2c-${config.bus}`);
  if (!existsSync(path)) {
    const problem = `/dev/i2c-${config.bus} is missing. Turn I2C on: sudo raspi-config nonint do_i2c 0`;
    return { problem, hasBus: false };
  }
  const addresses = config.address === 'auto' ? [0x18, 0x19] : [config.address];
  let problem: string | undefined;
  for (const address of addresses) {
    let device: I2cDevice | undefined;
    try {
      device = await hardware.openI2c(path, address);
      const identity = await readIdentity(device);
      if (identity === LIS3DH_IDENTITY) return { device, address };
      problem ??= `The chip at ${hex(address)} is no LIS3DH: its identity is ${hex(identity)}, not 0x33.`;
    } catch (error) {
      problem ??= problemOf(error, config, address);
    }
    device?.close();
  }
  problem ??= `No tilt sensor answers at ${addresses.map(hex).join(' or ')}. Check ${wiresOf(config.bus)}.`;
  return { problem, hasBus: true };
}
