// Runs every driver, and merges what they report into one stream of actions.
import { createListeners } from '../../apps/kit/listeners.ts';
import type { ButtonReading, Reading, TiltReading } from '../ipc/devices.ts';
import { REAL_HARDWARE } from './buses/hardware.ts';
import { createDeviceList } from './device-list.ts';
import type { DriverContext, Sink } from './driver.ts';
import { GPIO_ID } from './drivers/gpio/pin.ts';
import { DRIVERS } from './drivers/index.ts';
import { createHeldButtons } from './held-buttons.ts';
import { limitRate } from './rate-limit.ts';
import { createRemapper } from './remap.ts';
import { createSensorSeats } from './sensor-seats.ts';
import { playerOf } from './tilt/calibration.ts';
import { createTiltPipeline } from './tilt/pipeline.ts';
import type { Bridge, BridgeConfig, BridgeListener } from './types.ts';

/** The listener hears nothing until this has returned. */
export function createBridge(
  initial: BridgeConfig,
  listener: BridgeListener,
  hardware = REAL_HARDWARE,
): Bridge {
  let config = initial;
  let sparePins: number[] | null = null;
  let isClosed = false;

  const emit: BridgeListener['action'] = (action) => listener.action(action);
  const devices = createDeviceList(listener);
  const held = createHeldButtons(emit);
  const remap = createRemapper(() => config.remaps ?? []);
  const tilt = createTiltPipeline(config.tilt, { emit, sensorsChanged: devices.setSensors }, hardware.nowMs);

  /** The owner may have given the device to another player than its driver did. */
  function assigned<One extends ButtonReading | TiltReading>(reading: One): One {
    return { ...reading, player: playerOf(reading, config.tilt) };
  }

  function onReading(raw: Reading, part?: string): void {
    const reading = raw.kind === 'pin' ? raw : assigned(raw);
    // A switch on the header has just been reported as its pin. Twice would look like two switches.
    const isRepeat = reading.kind === 'button' && reading.device === GPIO_ID;
    if (sparePins && !isRepeat) listener.reading?.(reading);
    if (reading.kind === 'button') {
      const hold = { ...remap(reading, part), sensor: reading.sensor };
      if (reading.pressed) devices.playedFor(hold.device, hold.player);
      held.set(hold, reading.pressed);
    } else if (raw.kind === 'acceleration') {
      devices.playedFor(raw.device, playerOf(raw, config.tilt));
      tilt.sample(raw);
    }
  }

  function releaseInputs(device: string): void {
    held.release((hold) => hold.device === device);
    tilt.drop(device);
  }

  const sink: Sink = {
    reading: onReading,
    event(device, event) {
      devices.playedFor(device, event.player);
      emit(event);
    },
    status(report) {
      if (report.state !== 'connected') releaseInputs(report.id);
      devices.set(report);
    },
    dropped: (port, line, reason) => listener.dropped?.(port, line, reason),
    forget(id) {
      releaseInputs(id);
      devices.forget(id);
    },
  };
  const context: DriverContext = {
    hardware,
    sink: config.limitsRate ? limitRate(sink, hardware.nowMs) : sink,
    header: { borrowedPins: new Set(), borrowingChanged: createListeners() },
    seats: createSensorSeats(),
    phones: listener.phones,
  };
  const running = DRIVERS.map((driver) => ({ id: driver.id, driver: driver.start(context) }));

  function apply(): void {
    if (isClosed) return;
    tilt.configure(config.tilt);
    const pins = { controls: config.pins, spare: sparePins ?? [] };
    for (const { id, driver } of running) driver.configure(config[id], pins);
  }
  queueMicrotask(apply);

  /** A sketch that speaks only on a change may have nothing to say for a long while. */
  function repeatLastSamples(): void {
    for (const reading of tilt.latest()) listener.reading?.(assigned(reading));
  }

  return {
    configure(next) {
      // Once a controller has another player, its release would not reach the one that it pressed for.
      const [before, after] = [config.tilt.sensors, next.tilt.sensors];
      held.release(({ sensor = '' }) => before[sensor]?.player !== after[sensor]?.player);
      config = next;
      apply();
      if (sparePins) repeatLastSamples();
    },
    watch(pins) {
      if (pins && !sparePins) repeatLastSamples();
      sparePins = pins;
      apply();
    },
    level: tilt.level,
    output: (output) => running.forEach(({ driver }) => driver.output?.(output)),
    tellPhones: (command) => running.forEach(({ driver }) => driver.tellPhones?.(command)),
    async close() {
      isClosed = true;
      await Promise.all(running.map(({ driver }) => driver.close()));
      devices.close();
    },
  };
}
