import { scale } from '../../../ipc/vector.ts';
import { type IioSensor, openIio } from '../../buses/iio.ts';
import type { Sample } from '../sensors/sampler.ts';

const MILLI_G_PER_METRE_PER_SECOND_SQUARED = 1000 / 9.80665;
const DEGREES_PER_RADIAN = 180 / Math.PI;
/** Some drivers wake the chip for each axis and wait. A gyroscope that is this slow adds more lag than it saves. */
const SLOWEST_GYRO_MS = 15;
/** The quickest of this many reads counts, since the first ones wake the chip and the host may be busy. */
const TRIAL_READS = 10;
/** Tilt that comes less often than this is too late to steer by. */
const SLOWEST_SAMPLE_MS = 120;

export interface OpenSensor {
  read(): Promise<Sample>;
  /** Whether even the quickest sample so far took too long. */
  isSlow(): boolean;
  close(): Promise<void>;
}

export async function openSensor(
  { folder, gyroFolder }: IioSensor,
  nowMs: () => number,
): Promise<OpenSensor> {
  const accelerometer = await openIio(folder, 'accel');
  const gyro = gyroFolder ? await openIio(gyroFolder, 'anglvel').catch(() => undefined) : undefined;
  let reads = 0;
  let bestAccelerometerMs = Infinity;
  let bestGyroMs = Infinity;

  return {
    async read() {
      const startMs = nowMs();
      const milliG = scale(await accelerometer.read(), MILLI_G_PER_METRE_PER_SECOND_SQUARED);
      const middleMs = nowMs();
      bestAccelerometerMs = Math.min(bestAccelerometerMs, middleMs - startMs);
      const usesGyro = ++reads <= TRIAL_READS || bestGyroMs <= SLOWEST_GYRO_MS;
      const radians = usesGyro ? await gyro?.read().catch(() => undefined) : undefined;
      if (!radians) return { milliG };
      bestGyroMs = Math.min(bestGyroMs, nowMs() - middleMs);
      return { milliG, turnRate: scale(radians, DEGREES_PER_RADIAN) };
    },
    isSlow: () => bestAccelerometerMs > SLOWEST_SAMPLE_MS,
    close: async () => void (await Promise.all([accelerometer.close(), gyro?.close()])),
  };
}
