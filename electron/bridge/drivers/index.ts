import type * as z from 'zod';
import type { Driver } from '../driver.ts';
import { gamepadDriver } from './gamepads.ts';
import { gpioDriver } from './gpio/driver.ts';
import { i2cDriver } from './i2c/driver.ts';
import { iioDriver } from './iio/driver.ts';
import { linuxOnly } from './linux-only.ts';
import { phonesDriver } from './phones/driver.ts';
import { serialDriver } from './serial/driver.ts';

/** A driver added here is started by the bridge, has its section in the config file, and is run by the doctor. */
const LIST = [
  linuxOnly(gpioDriver),
  linuxOnly(i2cDriver),
  linuxOnly(iioDriver),
  serialDriver,
  linuxOnly(gamepadDriver),
  phonesDriver,
] as const;

type Listed = (typeof LIST)[number];

/** Each driver's parsed section, by its id. */
export type DriverConfigs = { [One in Listed as One['id']]: z.output<One['config']> };

export const DRIVERS: readonly Driver<Listed['id']>[] = LIST;
