// Clock chips share the MPU-6050's addresses, and their spare memory can hold any byte, its identity included.
// What gives a clock away is the date and time in its first registers.
import type { I2cDevice } from '../../buses/i2c.ts';

/** The lowest and highest value of each field, and the bits of its register that are flags and no part of it. */
const FIELDS = {
  second: { lowest: 0, highest: 59, flags: 0x80 },
  minute: { lowest: 0, highest: 59, flags: 0x80 },
  hour: { lowest: 0, highest: 32, flags: 0xc0 },
  weekday: { lowest: 0, highest: 7, flags: 0 },
  day: { lowest: 1, highest: 31, flags: 0 },
  month: { lowest: 1, highest: 12, flags: 0x80 },
  year: { lowest: 0, highest: 99, flags: 0 },
};

/** What each family keeps in its registers, from register 0 on. */
const LAYOUTS: (keyof typeof FIELDS | null)[][] = [
  ['second', 'minute', 'hour', 'weekday', 'day', 'month', 'year'], // DS1307, DS3231, DS3232
  [null, 'second', 'minute', 'hour', 'weekday', 'day', 'month', 'year'], // M41T80
  [null, 'second', 'minute', 'hour', 'day', 'month', 'year', 'weekday'], // AB1805
  [null, null, null, 'second', 'minute', 'hour', 'day', 'weekday', 'month', 'year'], // PCF8523
];

/** Clocks keep one decimal digit in each half of a byte. */
function fits(byte: number, { lowest, highest, flags }: (typeof FIELDS)['second']): boolean {
  const [tens, ones] = [(byte & ~flags) >> 4, byte & 0x0f];
  return ones <= 9 && tens * 10 + ones >= lowest && tens * 10 + ones <= highest;
}

export async function isClock(device: I2cDevice): Promise<boolean> {
  const bytes = await device.read(0, 10);
  return LAYOUTS.some((layout) =>
    layout.every((field, at) => !field || fits(bytes.readUInt8(at), FIELDS[field])),
  );
}
