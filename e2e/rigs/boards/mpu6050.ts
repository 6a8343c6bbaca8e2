// An MPU-6050's registers. It starts asleep, and measures in whichever ranges it has been given.
import type { Vector } from '../../../electron/ipc/devices.ts';

export const MPU6050_ADDRESS = 0x68;
const [GYRO_CONFIG, ACCEL_CONFIG, ACCEL_XOUT_H, PWR_MGMT_1, WHO_AM_I] = [0x1b, 0x1c, 0x3b, 0x6b, 0x75];
const ASLEEP = 0x40;
const COUNTS_PER_G = [16_384, 8192, 4096, 2048];
const COUNTS_PER_DEGREE = [131, 65.5, 32.8, 16.4];
const TEMPERATURE_COUNT = -3920;

export function resetMpu6050(registers: Uint8Array): void {
  registers.fill(0);
  registers[PWR_MGMT_1] = ASLEEP;
}

export interface Mpu6050 {
  registers: Uint8Array;
  identity: number;
  milliG: Vector;
  turnRate: Vector;
}

export function readMpu6050({ registers, identity, milliG, turnRate }: Mpu6050, index: number): number {
  const stored = (at: number): number => registers[at] ?? 0;
  const rangeOf = (counts: number[], at: number): number => counts[(stored(at) >> 3) & 3] ?? 0;
  if (index === WHO_AM_I) return identity;
  const counts = [
    ...milliG.map((axis) => (axis / 1000) * rangeOf(COUNTS_PER_G, ACCEL_CONFIG)),
    TEMPERATURE_COUNT,
    ...turnRate.map((axis) => axis * rangeOf(COUNTS_PER_DEGREE, GYRO_CONFIG)),
  ];
  const offset = index - ACCEL_XOUT_H;
  const count = counts[offset >> 1];
  if (count === undefined || stored(PWR_MGMT_1) & ASLEEP) return stored(index);
  const limited = Math.max(-32_768, Math.min(32_767, Math.round(count)));
  return (limited >> (offset & 1 ? 0 : 8)) & 0xff;
}
