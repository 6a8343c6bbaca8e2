// Any accelerometer that has a driver in Linux: a chip named in config.txt, or the one inside a tablet.
import * as z from 'zod';
import { say } from '../../../../apps/kit/say.ts';
import type { Text } from '../../../../apps/kit/text.ts';
import { deviceWords } from '../../../ipc/words.ts';
import { messageOf } from '../../../system/errors.ts';
import { type IioSensor, listIioSensors, raiseRate } from '../../buses/iio.ts';
import * as value from '../../config-values.ts';
import type { DeviceReport, Driver, DriverContext } from '../../driver.ts';
import { type Finding, switchedOff } from '../../finding.ts';
import { createPacer } from '../sensors/pacer.ts';
import { keepSampling, pause, restartOnChange } from '../sensors/sampler.ts';
import { openSensor } from './sensor.ts';

const SCAN_PERIOD_MS = 2000;
/** The first read may have to wake the chip, so speed is judged after this many. */
const WAKING_READS = 2;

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
  if (!sensor.isReadable) return report('failed', deviceWords('kernelSensorUnreadable', { model }));
  const player = seats.take(id, 1);
  let problem = deviceWords('kernelSensorLost', { model });
  try {
    await raiseRate(sensor.folder, 'accel');
    if (sensor.gyroFolder) await raiseRate(sensor.gyroFolder, 'anglvel');
    const opened = await openSensor(sensor, hardware.nowMs);
    let reads = 0;
    let wasSlow: boolean | undefined;
    await keepSampling(opened, createPacer(hardware.nowMs), stop, (sample) => {
      const isSlow = ++reads > WAKING_READS && opened.isSlow();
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

/** It leaves the sampling rate as it is, since the doctor changes nothing. */
async function examine(sensor: IioSensor, nowMs: () => number): Promise<Finding> {
  const { name: model, place, gyroFolder } = sensor;
  const finding = (level: Finding['level'], text: Text): Finding => ({ name: 'IIO', level, text: say(text) });
  if (!sensor.isReadable) return finding('fail', deviceWords('kernelSensorUnreadable', { model }));
  try {
    const opened = await openSensor(sensor, nowMs);
    try {
      for (let count = 0; count < WAKING_READS; count++) await opened.read();
    } finally {
      await opened.close();
    }
    // Only a note, because the kiosk raises the rate if it may.
    if (opened.isSlow()) return finding('note', deviceWords('kernelSensorSlow', { model }));
    return finding('ok', `${model} at ${place}${gyroFolder ? ', with a gyroscope' : ''}`);
  } catch {
    return finding('fail', deviceWords('kernelSensorLost', { model }));
  }
}

export const iioDriver: Driver<'iio', typeof config> = {
  id: 'iio',
  config,
  async diagnose({ enabled }, _, { root, nowMs }) {
    if (!enabled) return switchedOff('IIO', 'iio');
    return Promise.all(listIioSensors(root).map((sensor) => examine(sensor, nowMs)));
  },
  start: (context) =>
    restartOnChange<z.output<typeof config>>(async ({ enabled }, stop) => {
      if (enabled) await run(context, stop);
    }),
};
