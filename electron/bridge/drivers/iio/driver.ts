// Any accelerometer that has a driver in Linux: a chip named in config.txt, or the one inside a tablet.
import * as z from 'zod';
import type { Text } from '../../../../apps/kit/text.ts';
import { deviceWords } from '../../../ipc/words.ts';
import { messageOf } from '../../../system/errors.ts';
import { type IioSensor, listIioSensors } from '../../buses/iio.ts';
import * as value from '../../config-values.ts';
import type { DeviceReport, Driver, DriverContext } from '../../driver.ts';
import { switchedOff } from '../../finding.ts';
import { createPacer } from '../sensors/pacer.ts';
import { keepSampling, pause, restartOnChange } from '../sensors/sampler.ts';
import { openSensor } from './sensor.ts';

const SCAN_PERIOD_MS = 2000;
/** Tilt that comes less often than this is too late to steer by. */
const SLOWEST_SAMPLE_MS = 120;

const config = z.object({ enabled: value.flag.default(true) });

const idOf = ({ name, place }: IioSensor): string => `iio:${name}:${place}`;

/** Resolves when the sensor has stopped answering, or `stop` has fired. */
async function runSensor(
  sensor: IioSensor,
  { sink, seats, hardware }: DriverContext,
  stop: AbortSignal,
): Promise<void> {
  const id = idOf(sensor);
  const model = sensor.name;
  const report = (state: DeviceReport['state'], ...problems: Text[]): void =>
    sink.status({ id, kind: 'sensor', name: deviceWords('kernelSensor', { model }), state, problems });
  const player = seats.take(id, 1);
  let problem = deviceWords('kernelSensorLost', { model });
  try {
    const opened = await openSensor(sensor, hardware.nowMs);
    let wasSlow: boolean | undefined;
    await keepSampling(opened, createPacer(hardware.nowMs), stop, (sample) => {
      const isSlow = (opened.sampleMs() ?? 0) > SLOWEST_SAMPLE_MS;
      if (isSlow !== wasSlow)
        report('connected', ...(isSlow ? [deviceWords('kernelSensorSlow', { model })] : []));
      wasSlow = isSlow;
      sink.reading({ kind: 'acceleration', device: id, sensor: id, player, ...sample });
    });
    await opened.close();
  } catch (error) {
    problem = deviceWords('cannotOpen', { path: sensor.folder, cause: messageOf(error) });
  }
  seats.leave(id);
  if (!stop.aborted) report('failed', problem);
}

async function run(context: DriverContext, stop: AbortSignal): Promise<void> {
  const running = new Map<string, Promise<unknown>>();
  const listed = new Set<string>();
  while (!stop.aborted) {
    const sensors = context.seats.isReserved ? [] : listIioSensors(context.hardware.root);
    for (const sensor of sensors) {
      const id = idOf(sensor);
      listed.add(id);
      if (!running.has(id))
        running.set(
          id,
          runSensor(sensor, context, stop).then(() => running.delete(id)),
        );
    }
    for (const id of listed) {
      const isGone = !running.has(id) && !sensors.some((sensor) => idOf(sensor) === id);
      if (isGone && listed.delete(id)) context.sink.forget(id);
    }
    await pause(SCAN_PERIOD_MS, stop);
  }
  await Promise.all(running.values());
  for (const id of listed) context.sink.forget(id);
}

export const iioDriver: Driver<'iio', typeof config> = {
  id: 'iio',
  config,
  async diagnose({ enabled }, _, { root }) {
    if (!enabled) return switchedOff('IIO', 'iio');
    return listIioSensors(root).map(({ name, place, gyroFolder }) => ({
      name: 'IIO',
      level: 'ok',
      text: `${name} at ${place}${gyroFolder ? ', with a gyroscope' : ''}`,
    }));
  },
  start: (context) =>
    restartOnChange<z.output<typeof config>>(async ({ enabled }, stop) => {
      if (enabled) await run(context, stop);
    }),
};
