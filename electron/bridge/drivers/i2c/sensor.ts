import { isHeldByKernel } from '../../buses/i2c.ts';
import type { DriverContext } from '../../driver.ts';
import { createPacer } from '../sensors/pacer.ts';
import { keepSampling, pause, type Sample } from '../sensors/sampler.ts';
import { borrowInterrupt } from './interrupt.ts';
import type { FoundSensor } from './search.ts';

export interface SensorListener {
  started(): void;
  sample(sample: Sample): void;
}

/** Sets one chip up and samples it. Resolves, with the device closed, when it stops answering or `stop` fires. */
export async function runSensor(
  { chip, model, bus, address, device }: FoundSensor,
  intPin: number | null,
  { hardware, header }: DriverContext,
  stop: AbortSignal,
  listener: SensorListener,
): Promise<void> {
  const pacer = createPacer(hardware.nowMs);
  const mayInterrupt = chip.hasInterrupt && intPin !== null && !header.borrowedPins.has(intPin);
  const interrupt = mayInterrupt ? borrowInterrupt(header, intPin, pacer.interrupt) : undefined;

  async function start(): Promise<void> {
    await chip.start(device, model);
    await pause(chip.warmUpMs, stop);
  }

  async function check(): Promise<void> {
    // A driver that Linux loads late takes the chip over, and it then comes through IIO.
    if (isHeldByKernel(hardware.root, bus, address)) throw new Error('A kernel driver has the sensor.');
    if (await chip.isMeasuring(device)) return interrupt?.check();
    // Another chip may have taken its place.
    if ((await chip.identify(device)) !== model) throw new Error('The sensor has gone.');
    await start();
  }

  try {
    await start();
    listener.started();
    await keepSampling({ check, read: () => chip.read(device, model) }, pacer, stop, listener.sample);
  } catch {
    // It dropped off the bus while it was being set up, which the caller takes as any other loss.
  }
  await interrupt?.close();
  device.close();
}
