import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Text } from '../../../../apps/kit/text.ts';
import { deviceWords } from '../../../ipc/words.ts';
import { codeOf } from '../../../system/errors.ts';
import type { Hardware } from '../../buses/hardware.ts';
import { hex, type I2cDevice } from '../../buses/i2c.ts';
import type { Chip } from './chip.ts';
import { ADDRESSES, CHIPS } from './chips/index.ts';
import type { SensorConfig } from './config.ts';

export interface FoundSensor {
  chip: Chip;
  model: string;
  bus: number;
  address: number;
  /** Open, for the caller to close. */
  device: I2cDevice;
}

export interface Search {
  hasBus: boolean;
  sensors: FoundSensor[];
  /** The addresses where some other chip answered. */
  others: number[];
  /** What to tell an owner who expected a sensor, if none was found. */
  problems: Text[];
}

export const addressesOf = ({ address }: SensorConfig): readonly number[] =>
  address === 'auto' ? ADDRESSES : [address];

/** Only bus 1 has fixed pins. */
export const wiresOf = (bus: number): Text => deviceWords(bus === 1 ? 'headerWires' : 'wires');

async function identify(hardware: Hardware, bus: number, address: number): Promise<FoundSensor | undefined> {
  const device = await hardware.openI2c(join(hardware.root, `dev/i2c-${bus}`), address);
  let found: FoundSensor | undefined;
  try {
    for (const chip of CHIPS.filter(({ addresses }) => addresses.includes(address))) {
      const model = await chip.identify(device);
      if (model) return (found = { chip, model, bus, address, device });
    }
    return undefined;
  } finally {
    if (!found) device.close();
  }
}

/** Writes to no register, so another chip at one of the addresses is left as it was. */
export async function searchBus(
  hardware: Hardware,
  bus: number,
  addresses: readonly number[],
): Promise<Search> {
  const name = `/dev/i2c-${bus}`;
  const search: Search = {
    hasBus: existsSync(join(hardware.root, name)),
    sensors: [],
    others: [],
    problems: [],
  };
  const failed = (problem: Text): Search => ({ ...search, problems: [problem] });
  if (!search.hasBus) return failed(deviceWords('i2cOff', { path: name }));
  for (const address of addresses) {
    try {
      const found = await identify(hardware, bus, address);
      if (found) search.sensors.push(found);
      else search.others.push(address);
    } catch (error) {
      // These two are faults of the whole bus, and each try of a stuck bus takes a second.
      if (codeOf(error) === 'EACCES') return failed(deviceWords('forbidden', { path: name, group: 'i2c' }));
      if (codeOf(error) === 'ETIMEDOUT') return failed(deviceWords('busStuck', { bus, wires: wiresOf(bus) }));
      if (codeOf(error) === 'EBUSY')
        search.problems.push(deviceWords('addressTaken', { address: hex(address) }));
    }
  }
  const list = (some: readonly number[]): string => some.map(hex).join(', ');
  const wires = wiresOf(bus);
  search.problems.unshift(
    addresses.length > 1
      ? deviceWords('noSensor', { bus, wires })
      : deviceWords('noSensorAt', { where: list(addresses), wires }),
  );
  if (search.others.length > 0)
    search.problems.push(deviceWords('otherChip', { where: list(search.others) }));
  return search;
}
