import type { PlayerNumber } from '../../../../firmware-protocol/action.ts';
import { deviceWords } from '../../../ipc/words.ts';
import { hex, isHeldByKernel } from '../../buses/i2c.ts';
import { isRaspberryPi } from '../../buses/sysfs.ts';
import type { DeviceReport, DriverContext, RunningDriver } from '../../driver.ts';
import { pause, restartOnChange } from '../sensors/sampler.ts';
import { intPinOf, type SensorConfig } from './config.ts';
import {
  addressesOf,
  type FoundSensor,
  type Search,
  searchBus,
  unsupportedWords,
  wiresOf,
} from './search.ts';
import { runSensor } from './sensor.ts';

/** The entry in the device list that stands for a sensor until one is found. */
const PLACEHOLDER = 'sensor';
const TICK_MS = 1000;
/** A sensor that is lost or expected is looked for on every tick, and a new one on every fifth. */
const TICKS_PER_SEARCH = 5;
/** A chip that is no sensor of ours is asked this often, in case it was still waking, and is then left alone. */
const TRIES_OF_OTHER_CHIPS = 3;

type Setting = SensorConfig & { intPin: number | null };

/** It stays the same from boot to boot, whatever else is on the bus. */
function idOf({ chip, address }: FoundSensor): string {
  return address === chip.addresses[0] ? chip.id : `${chip.id}-${hex(address)}`;
}

const unsupportedId = (address: number): string => `${PLACEHOLDER}-${hex(address)}`;

/** Keeps looking for sensors, and runs each one that it finds. */
async function run(config: Setting, context: DriverContext, stop: AbortSignal): Promise<void> {
  const { sink, seats, hardware } = context;
  /** By address. */
  const running = new Map<number, Promise<void>>();
  const lost = new Map<string, { address: number; player: PlayerNumber }>();
  const triesOfOthers = new Map<number, number>();

  async function use(found: FoundSensor): Promise<void> {
    const { address, model } = found;
    const id = idOf(found);
    const player = seats.take(id, config.player);
    const name = deviceWords('sensorAt', { model, address: hex(address) });
    const report = (rest: Pick<DeviceReport, 'state' | 'problems'>): void =>
      sink.status({ id, kind: 'sensor', name, ...rest });
    // A sensor that takes the place of a lost one ends the warning about it.
    for (const [other, was] of lost) {
      if (other !== id && was.player !== player && was.address !== address) continue;
      lost.delete(other);
      if (other !== id) sink.forget(other);
    }
    await runSensor(found, config.intPin, context, stop, {
      started: () => report({ state: 'connected' }),
      sample: (sample) => sink.reading({ kind: 'acceleration', device: id, sensor: id, player, ...sample }),
    });
    seats.leave(id);
    running.delete(address);
    if (isHeldByKernel(hardware.root, config.bus, address)) return sink.forget(id);
    lost.set(id, { address, player });
    const problems = [deviceWords('sensorLost', { model, wires: wiresOf(config.bus) })];
    if (!stop.aborted) report({ state: 'missing', problems });
  }

  const hasNone = (): boolean => lost.size === 0 && !seats.isAnyTaken();
  const isAwaited = (): boolean => config.enabled === true && hasNone();

  function isDue(address: number, tick: number): boolean {
    if (running.has(address)) return false;
    if (isAwaited() || [...lost.values()].some((was) => was.address === address)) return true;
    return tick % TICKS_PER_SEARCH === 0 && (triesOfOthers.get(address) ?? 0) < TRIES_OF_OTHER_CHIPS;
  }

  function showPlaceholder({ hasBus, isFaulty, unsupported, problems }: Search): void {
    if (!hasNone() || unsupported.length > 0 || !(hasBus || isAwaited())) return sink.forget(PLACEHOLDER);
    // A PC's buses belong to its graphics card, and are often stuck or forbidden with nothing wrong.
    const isWorthSaying = isAwaited() || (isFaulty && isRaspberryPi(hardware.root));
    const others = [...triesOfOthers.keys()].map(hex).join(', ');
    const name = others ? deviceWords('sensorUnknown', { where: others }) : deviceWords('sensor');
    sink.status({
      id: PLACEHOLDER,
      kind: 'sensor',
      name,
      state: 'missing',
      ...(isWorthSaying && { problems }),
    });
  }

  function showUnsupported(address: number, { unsupported }: Search): void {
    const id = unsupportedId(address);
    const sensor = unsupported.find((one) => one.address === address);
    if (!sensor) return sink.forget(id);
    const name = deviceWords('sensorAt', { model: sensor.model, address: hex(address) });
    sink.status({ id, kind: 'sensor', name, state: 'failed', problems: [unsupportedWords(sensor)] });
  }

  seats.isReserved = true;
  for (let tick = 0; !stop.aborted; tick++) {
    const addresses = addressesOf(config).filter((address) => isDue(address, tick));
    if (addresses.length > 0) {
      const search = await searchBus(hardware, config.bus, addresses);
      for (const address of search.others) triesOfOthers.set(address, (triesOfOthers.get(address) ?? 0) + 1);
      for (const found of search.sensors) {
        triesOfOthers.delete(found.address);
        running.set(found.address, use(found));
      }
      for (const address of addresses) showUnsupported(address, search);
      showPlaceholder(search);
    }
    seats.isReserved = false;
    await pause(TICK_MS, stop);
  }
  seats.isReserved = false;
  await Promise.all(running.values());
  for (const id of [PLACEHOLDER, ...lost.keys(), ...addressesOf(config).map(unsupportedId)]) sink.forget(id);
}

export function startI2c(context: DriverContext): RunningDriver<SensorConfig> {
  const job = restartOnChange<Setting>(async (config, stop) => {
    if (config.enabled) await run(config, context, stop);
  });
  return {
    configure: (config, { controls }) => job.configure({ ...config, intPin: intPinOf(config, controls) }),
    close: job.close,
  };
}
