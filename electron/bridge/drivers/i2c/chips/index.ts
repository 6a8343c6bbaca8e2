import type { Chip } from '../chip.ts';
import { lis3dh } from './lis3dh.ts';

/** Sensors that are there at start-up are given to the players in this order. */
export const CHIPS: readonly Chip[] = [lis3dh];

export const ADDRESSES: readonly number[] = [...new Set(CHIPS.flatMap(({ addresses }) => addresses))];
