import type { Text } from '../../../../apps/kit/text.ts';
import { deviceWords } from '../../../ipc/words.ts';
import type { GpioChip } from '../../buses/gpio.ts';
import type { DriverContext, PinUse, RunningDriver } from '../../driver.ts';
import type { GpioConfig } from './config.ts';
import { findHeader, isHeaderExpected, pinsOfSpi, requestProblem, stuckProblem } from './header.ts';
import { GPIO_ID, openPin, type Pin } from './pin.ts';

/** Also how long a pin may be held at the start before it is called stuck. */
const RETRY_MS = 2000;

type Wanted = GpioConfig & PinUse;

/** Keeps a line open for each wanted pin, and keeps trying for those that cannot be had. */
export function startGpio({ sink, hardware, header }: DriverContext): RunningDriver<GpioConfig> {
  const pins = new Map<number, Pin>();
  const refusals = new Map<number, Text>();
  let wanted: Wanted | undefined;
  /** The `chip` setting that the header was found by. */
  let foundBy: string | null = null;
  let isStuckWorthTelling = false;
  let retryTimer: NodeJS.Timeout | undefined;
  let work = Promise.resolve();

  function report(): void {
    if (!header.chip) return;
    const stuckPins = [...pins].filter(([, pin]) => pin.isStuck()).map(([number]) => number);
    const stuck = wanted?.controls.filter(({ pin }) => isStuckWorthTelling && stuckPins.includes(pin)) ?? [];
    sink.status({
      id: GPIO_ID,
      kind: 'gpio',
      name: deviceWords('headerOn', { label: header.chip.label }),
      state: 'connected',
      problems: [...refusals.values(), ...(stuck.length > 0 ? [stuckProblem(stuck)] : [])],
      ...(stuckPins.length > 0 && { stuckPins }),
    });
  }

  async function closePinsExcept(kept: number[]): Promise<void> {
    const unwanted = [...pins].filter(([number]) => !kept.includes(number));
    for (const [number] of unwanted) pins.delete(number);
    await Promise.all(unwanted.map(([, pin]) => pin.close()));
  }

  async function closeHeader(): Promise<void> {
    header.chip = undefined;
    await closePinsExcept([]);
  }

  function retryLater(): void {
    retryTimer = setTimeout(() => {
      isStuckWorthTelling = true;
      enqueue(sync);
    }, RETRY_MS);
  }

  function request(chip: GpioChip, number: number, { controls }: PinUse): void {
    const bound = controls.find(({ pin }) => pin === number);
    try {
      const pin =
        pins.get(number) ??
        openPin(chip, number, {
          sink,
          debounceMs: () => wanted?.debounceMs ?? 0,
          nowMs: hardware.nowMs,
          onUnstuck: report,
          onLost: () => enqueue(() => (header.chip === chip ? closeHeader().then(sync) : sync())),
        });
      pins.set(number, pin);
      pin.bind(bound && { player: bound.player, control: bound.control });
    } catch (error) {
      if (bound) refusals.set(number, requestProblem(chip, number, error));
    }
  }

  async function openPins(chip: GpioChip, use: PinUse): Promise<void> {
    const otherUses = [...pinsOfSpi(hardware), ...header.borrowedPins];
    const numbers = [
      ...use.controls.map(({ pin }) => pin),
      ...use.spare.filter((pin) => !otherUses.includes(pin)),
    ];
    await closePinsExcept(numbers);
    refusals.clear();
    for (const number of numbers) request(chip, number, use);
    report();
    // With no line open, nothing would tell that the chip has gone, so it is looked for afresh.
    if (pins.size === 0 && refusals.size > 0) header.chip = undefined;
    if (refusals.size > 0 || !isStuckWorthTelling) retryLater();
  }

  /** Opens and closes lines until they are the wanted ones. */
  async function sync(): Promise<void> {
    clearTimeout(retryTimer);
    const config = wanted;
    if (!config?.enabled) return closeHeader().then(() => sink.forget(GPIO_ID));
    if (foundBy !== config.chip) await closeHeader();
    const { chip, problem } = header.chip ? { chip: header.chip } : await findHeader(hardware, config.chip);
    [header.chip, foundBy] = [chip, config.chip];
    if (chip) return openPins(chip, config);
    if (!isHeaderExpected(hardware, config)) return sink.forget(GPIO_ID);
    sink.status({
      id: GPIO_ID,
      kind: 'gpio',
      name: deviceWords('header'),
      state: 'missing',
      problems: [problem],
    });
    retryLater();
  }

  function enqueue(step: () => Promise<void>): void {
    work = work.then(step);
  }
  header.borrowingChanged.add(() => enqueue(sync));

  return {
    configure(config, use) {
      wanted = { ...config, ...use };
      enqueue(sync);
    },
    close() {
      wanted = undefined;
      enqueue(sync);
      return work;
    },
  };
}
