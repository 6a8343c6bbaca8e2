import { messageOf } from '../../system/errors.ts';
import type { DeviceStatus } from '../../ipc/devices.ts';
import type { Hardware } from '../hardware.ts';
import type { Sink, Source } from '../source.ts';
import type { GpioConfig } from '../types.ts';
import type { Chip } from './chip.ts';
import { findHeader, isHeaderExpected, pinsOfSpi, requestProblem, stuckProblem } from './header.ts';
import { GPIO_ID, openPin, type Pin } from './pin.ts';

/** Also how long a pin may be held at the start before it is called stuck. */
const RETRY_MS = 2000;

export interface GpioSetting extends GpioConfig {
  /** Listened to, though they have no control. */
  sparePins: number[];
}

export interface GpioSource extends Source<GpioSetting> {
  /** The header's chip, once it has been found. */
  chip(): Chip | undefined;
}

/** Keeps a line open for each wanted pin, and keeps trying for those that cannot be had. */
export function createGpio(sink: Sink, hardware: Hardware): GpioSource {
  const pins = new Map<number, Pin>();
  const refusals = new Map<number, string>();
  let setting: GpioSetting | undefined;
  let header: { chip: Chip; label: string | null } | undefined;
  let isStuckWorthTelling = false;
  let retryTimer: NodeJS.Timeout | undefined;
  let work = Promise.resolve();

  function show(status: Pick<DeviceStatus, 'state' | 'problem' | 'stuckPins'>): void {
    const name = header ? `GPIO header (${header.chip.label})` : 'GPIO header';
    sink.status({ id: GPIO_ID, kind: 'gpio', name, droppedLines: 0, ...status });
  }

  function report(): void {
    const stuckPins = [...pins].filter(([, pin]) => pin.isStuck()).map(([number]) => number);
    const stuck = setting?.pins.filter(({ pin }) => isStuckWorthTelling && stuckPins.includes(pin)) ?? [];
    const problem = [...refusals.values(), ...(stuck.length > 0 ? [stuckProblem(stuck)] : [])].join(' ');
    show({ state: 'connected', ...(problem && { problem }), ...(stuckPins.length > 0 && { stuckPins }) });
  }

  async function keepOnly(wanted: number[]): Promise<void> {
    const unwanted = [...pins].filter(([number]) => !wanted.includes(number));
    for (const [number] of unwanted) pins.delete(number);
    await Promise.all(unwanted.map(([, pin]) => pin.close()));
  }

  async function dropHeader(): Promise<void> {
    header = undefined;
    await keepOnly([]);
  }

  function retryLater(): void {
    retryTimer = setTimeout(() => {
      isStuckWorthTelling = true;
      enqueue(reconcile);
    }, RETRY_MS);
  }

  function request(chip: Chip, number: number, { pins: bindings }: GpioSetting): void {
    const bound = bindings.find(({ pin }) => pin === number);
    try {
      const pin =
        pins.get(number) ??
        openPin(chip, number, {
          sink,
          debounceMs: () => setting?.debounceMs ?? 0,
          nowMs: hardware.nowMs,
          onUnstuck: report,
          onLost: () => enqueue(() => (header?.chip === chip ? dropHeader().then(reconcile) : reconcile())),
        });
      pins.set(number, pin);
      pin.bind(bound && { player: bound.player, control: bound.control });
    } catch (error) {
      if (bound) refusals.set(number, requestProblem(chip, number, error));
    }
  }

  async function holdPins(wanted: GpioSetting): Promise<void> {
    if (header && header.label !== wanted.chip) await dropHeader();
    header ??= { chip: await findHeader(hardware, wanted.chip), label: wanted.chip };
    const spi = pinsOfSpi(hardware);
    const numbers = [
      ...wanted.pins.map(({ pin }) => pin),
      ...wanted.sparePins.filter((pin) => !spi.includes(pin)),
    ];
    await keepOnly(numbers);
    refusals.clear();
    for (const number of numbers) request(header.chip, number, wanted);
    report();
    // With no line open, nothing would tell that the chip has gone.
    if (pins.size === 0 && refusals.size > 0) header = undefined;
    if (refusals.size > 0 || !isStuckWorthTelling) retryLater();
  }

  async function reconcile(): Promise<void> {
    clearTimeout(retryTimer);
    const wanted = setting;
    if (!wanted?.enabled) return dropHeader().then(() => sink.forget(GPIO_ID));
    try {
      await holdPins(wanted);
    } catch (error) {
      await dropHeader();
      if (!isHeaderExpected(hardware, wanted)) return sink.forget(GPIO_ID);
      show({ state: 'missing', problem: messageOf(error) });
      retryLater();
    }
  }

  function enqueue(step: () => Promise<void>): void {
    work = work.then(step);
  }

  return {
    chip: () => header?.chip,
    configure(next) {
      setting = next;
      enqueue(reconcile);
    },
    close() {
      setting = undefined;
      enqueue(reconcile);
      return work;
    },
  };
}
