import { createGpio } from './gpio/gpio.ts';
import { REAL_HARDWARE } from './hardware.ts';
import { createHeld } from './held.ts';
import { watchJoysticks } from './joysticks.ts';
import { createSensor } from './lis3dh/sensor.ts';
import { createRoster } from './device-list.ts';
import { createRemapper } from './remap.ts';
import { createSerial } from './serial/serial.ts';
import type { Sink } from './source.ts';
import { createConditioner } from './tilt/conditioner.ts';
import type { Bridge, BridgeConfig, BridgeListener } from './types.ts';

/** Starts every source. The listener hears nothing until this has returned. */
export function createBridge(
  initial: BridgeConfig,
  listener: BridgeListener,
  hardware = REAL_HARDWARE,
): Bridge {
  let config = initial;
  let sparePins: number[] | null = null;
  let isClosed = false;

  const emit: BridgeListener['action'] = (action) => listener.action(action);
  const held = createHeld(emit);
  const remap = createRemapper(() => config.remaps ?? []);
  const tilt = createConditioner(config.tilt, emit, hardware.nowMs);
  const roster = createRoster(listener);

  function letGo(device: string): void {
    held.releaseAll(device);
    tilt.drop(device);
  }

  const sink: Sink = {
    reading(reading, part) {
      if (sparePins) listener.reading?.(reading.kind === 'acceleration' ? tilt.assign(reading) : reading);
      if (reading.kind === 'button') held.set(remap(reading, part), reading.pressed);
      if (reading.kind === 'acceleration') tilt.sample(reading);
    },
    column: (player, column) => emit({ type: 'column', player, column }),
    status(status) {
      if (status.state !== 'connected') letGo(status.id);
      roster.set(status);
    },
    forget(id) {
      letGo(id);
      roster.forget(id);
    },
  };
  const serial = createSerial(sink, hardware);
  const gpio = createGpio(sink, hardware);
  const sensor = createSensor(sink, hardware, gpio.chip);
  const stopWatchingJoysticks = watchJoysticks(sink, hardware.root);

  function apply(): void {
    if (isClosed) return;
    tilt.configure(config.tilt);
    serial.configure(config.serial);
    gpio.configure({ ...config.gpio, sparePins: sparePins ?? [] });
    sensor.configure(config.sensor);
  }
  queueMicrotask(apply);

  return {
    configure(next) {
      config = next;
      apply();
    },
    watch(pins) {
      // A sketch that speaks only on a change may have nothing to say for a long while.
      if (pins && !sparePins) for (const reading of tilt.latest()) listener.reading?.(reading);
      sparePins = pins;
      apply();
    },
    level: tilt.level,
    output: serial.show,
    async close() {
      isClosed = true;
      stopWatchingJoysticks();
      await Promise.all([serial, gpio, sensor].map((source) => source.close()));
      roster.close();
    },
  };
}
