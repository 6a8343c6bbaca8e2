import type { DeviceStatus } from '../../ipc/devices.ts';
import type { Chip, Line } from '../gpio/chip.ts';
import type { Hardware } from '../hardware.ts';
import { isSame, type Sink, type Source } from '../source.ts';
import type { SensorConfig } from '../types.ts';
import { findSensor, hex, wiresOf } from './find.ts';
import type { I2cDevice } from './i2c.ts';
import { createPacer, type Pacer } from './pacer.ts';
import { isMeasuring, readSample, startMeasuring } from './registers.ts';

const ID = 'lis3dh';
const RETRY_MS = 1000;
/** A box that has never had a sensor looks less often. */
const FIRST_SEARCH_MS = 5000;
/** In high resolution the first seven samples are not to be trusted. */
const WARM_UP_MS = 80;
const SAMPLES_PER_CHECK = 50;
/** One spoiled transfer on a long wire is no reason to drop the player's tilt. */
const FAILURES_TO_GIVE_UP = 3;

function pause(ms: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(finish, signal.aborted ? 0 : ms);
    signal.addEventListener('abort', finish);
    function finish(): void {
      clearTimeout(timer);
      signal.removeEventListener('abort', finish);
      resolve();
    }
  });
}

/** Finds the LIS3DH, samples it until it drops off the bus, and starts again. */
export function createSensor(
  sink: Sink,
  hardware: Hardware,
  chip: () => Chip | undefined,
): Source<SensorConfig> {
  let running: { config: SensorConfig; stop: AbortController } | undefined;
  let work = Promise.resolve();

  function show(state: DeviceStatus['state'], problem?: string, address?: number): void {
    const name = address === undefined ? 'Tilt sensor' : `Tilt sensor (LIS3DH at ${hex(address)})`;
    sink.status({ id: ID, kind: 'sensor', name, state, droppedLines: 0, ...(problem && { problem }) });
  }

  function listen(pin: number | null, pacer: Pacer): Line | undefined {
    try {
      const listener = { edge: pacer.interrupt, lost: () => undefined };
      return pin === null ? undefined : chip()?.request(pin, 'interrupt', listener);
    } catch {
      // The clock does the job as well.
      return undefined;
    }
  }

  async function sample(
    device: I2cDevice,
    { intPin, player }: SensorConfig,
    signal: AbortSignal,
  ): Promise<void> {
    const pacer = createPacer(hardware.nowMs);
    let interrupt: Line | undefined;
    for (let count = 0, failures = 0; failures < FAILURES_TO_GIVE_UP && !signal.aborted; count++) {
      await pacer.due();
      try {
        if (count % SAMPLES_PER_CHECK === 0 || failures > 0) {
          interrupt ??= listen(intPin, pacer);
          if (!(await isMeasuring(device)))
            await startMeasuring(device).then(() => pause(WARM_UP_MS, signal));
        }
        const milliG = await readSample(device);
        failures = 0;
        pacer.saw(milliG);
        sink.reading({ kind: 'acceleration', device: ID, sensor: ID, player, milliG });
      } catch {
        failures++;
      }
    }
    await interrupt?.close();
  }

  async function run(config: SensorConfig, signal: AbortSignal): Promise<void> {
    const lost = `The tilt sensor has stopped answering. Check ${wiresOf(config.bus)}.`;
    let wasSeen = false;
    while (!signal.aborted) {
      const found = await findSensor(hardware, config);
      if ('device' in found) {
        wasSeen = true;
        const isStarted = await startMeasuring(found.device).then(
          () => true,
          () => false,
        );
        if (isStarted) {
          await pause(WARM_UP_MS, signal);
          show('connected', undefined, found.address);
          await sample(found.device, config, signal);
        }
        found.device.close();
        if (!signal.aborted) show('missing', lost);
      } else if (wasSeen) show('missing', lost);
      else if (config.enabled === true) show('missing', found.problem);
      else if (found.hasBus) show('missing');
      await pause(wasSeen || config.enabled === true ? RETRY_MS : FIRST_SEARCH_MS, signal);
    }
    sink.forget(ID);
  }

  return {
    configure(config) {
      if (isSame(config, running?.config)) return;
      running?.stop.abort();
      const { stop } = (running = { config, stop: new AbortController() });
      if (config.enabled) work = work.then(() => run(config, stop.signal));
    },
    close() {
      running?.stop.abort();
      return work;
    },
  };
}
