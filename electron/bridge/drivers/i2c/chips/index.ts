import type { Chip } from '../chip.ts';
import { adxl345 } from './adxl345.ts';
import { lis3dh } from './lis3dh.ts';
import { lsm6ds3 } from './lsm6ds3.ts';
import { mma8451 } from './mma8451.ts';
import { mpu6050 } from './mpu6050.ts';

/** Sensors that are there at start-up are given to the players in this order. */
export const CHIPS: readonly Chip[] = [lis3dh, mpu6050, lsm6ds3, adxl345, mma8451];

export const ADDRESSES: readonly number[] = [...new Set(CHIPS.flatMap(({ addresses }) => addresses))];
