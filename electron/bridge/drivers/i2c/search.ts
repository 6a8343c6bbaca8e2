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
import { unsupportedModel } from './unsupported.ts';

export interface FoundSensor {
  chip: Chip;
  model: string;
  bus: number;
  address: number;
  /** Open, for the caller to close. */
  device: I2cDevice;
}

export interface UnsupportedSensor {
  model: string;
  address: number;
}

export interface Search {
  hasBus: boolean;
  sensors: FoundSensor[];
  unsupported: UnsupportedSensor[];
  /** Whether the whole bus is stuck or forbidden. */
  isFaulty: boolean;
  /** The addresses where some other chip answered. */
  others: number[];
  /** What to tell an owner who expected a sensor, if none was found. */
  problems: Text[];
}

export const addressesOf = ({ address }: SensorConfig): readonly number[] =>
  address === 'auto' ? ADDRESSES : [address];

/** Only bus 1 has fixed pins. */
export const wiresOf = (bus: number): Text => deviceWords(bus === 1 ? 'headerWires' : 'wires');

export const unsupportedWords = ({ model, address }: UnsupportedSensor): Text =>
  deviceWords('unsupportedSensor', { model, address: hex(address) });

async function identify(
  hardware: Hardware,
  bus: number,
  address: number,
): Promise<FoundSensor | UnsupportedSensor | undefined> {
  const device = await hardware.openI2c(join(hardware.root, `dev/i2c-${bus}`), address);
  let found: FoundSensor | undefined;
  try {
    for (const chip of CHIPS.filter(({ addresses }) => addresses.includes(address))) {
      const model = await chip.identify(device);
      if (model) return (found = { chip, model, bus, address, device });
    }
    const model = await unsupportedModel(device, address);
    return model ? { model, address } : undefined;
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
    unsupported: [],
    isFaulty: false,
    others: [],
    problems: [],
  };
  const failed = (problem: Text): Search => ({ ...search, isFaulty: search.hasBus, problems: [problem] });
  if (!search.hasBus) return failed(deviceWords('i2cOff', { path: name }));
  for (const address of addresses) {
    try {
      const found = await identify(hardware, bus, address);
      if (!found) search.others.push(address);
      else if ('chip' in found) search.sensors.push(found);
      else search.unsupported.push(found);
    } catch (error) {
      // These two are faults of the whole bus, and each try of a stuck bus takes a second.
      if (codeOf(error) === 'EACCES') return failed(deviceWords('forbidden', { path: name, group: 'i2c' }));
      if (codeOf(error) === 'ETIMEDOUT') return failed(deviceWords('busStuck', { bus, wires: wiresOf(bus) }));
      if (codeOf(error) === 'EBUSY')
        search.problems.push(deviceWords('addressTaken', { address: hex(address) }));
    }
  }
  // A sensor that answers has sound wires.
  if (search.unsupported.length > 0) return search;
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
