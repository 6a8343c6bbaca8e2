import type { Vector } from '../../../ipc/devices.ts';
import type { I2cDevice } from '../../buses/i2c.ts';
import type { Sample } from '../sensors/sampler.ts';

/** One family of accelerometers. Finding, pacing, retrying and hot-plugging are the same for all. */
export interface Chip {
  /** Names the device, and so its stored calibration. It must never change. */
  id: string;
  /** The usual address comes first. */
  addresses: number[];
  /** How long after `start` the samples can be trusted. */
  warmUpMs: number;
  /** Whether `start` makes its INT pin rise for each sample. */
  hasInterrupt?: boolean;
  /** The name of the model that answers, or undefined for any other chip. It must write nothing. */
  identify(device: I2cDevice): Promise<string | undefined>;
  /** Sets it measuring about 100 times a second, whatever state another program left it in. */
  start(device: I2cDevice, model: string): Promise<void>;
  /** False after a dip in its supply, which leaves it answering but asleep. */
  isMeasuring(device: I2cDevice): Promise<boolean>;
  read(device: I2cDevice, model: string): Promise<Sample>;
}

export async function readByte(device: I2cDevice, register: number): Promise<number> {
  return (await device.read(register, 1)).readUInt8();
}

/** X, Y and Z from three 16-bit words in a row, each turned into its unit by `word`. */
export function vectorAt(offset: number, word: (offset: number) => number): Vector {
  return [word(offset), word(offset + 2), word(offset + 4)];
}
