import type { Control, PlayerNumber } from '../../firmware-protocol/action.ts';
import type { ReservedPin } from '../bridge/driver.ts';
import { DRIVERS } from '../bridge/drivers/index.ts';
import { HIGHEST_PIN } from '../ipc/hardware.ts';
import type { PinBinding } from '../ipc/setup.ts';
import type { Config } from './config.ts';

const wire = (player: PlayerNumber, pins: Partial<Record<Control, number>>): PinBinding[] =>
  Object.entries(pins).map(([control, pin]) => ({ pin, control: control as Control, player }));

/**
 * These keep clear of I2C, SPI, the UART and GPIO6, which leaves none for players 3 and 4.
 * `power` has no default, because a HAT that holds that pin low would shut the box down.
 */
export const DEFAULT_PINS: Record<PlayerNumber, PinBinding[]> = {
  1: wire(1, { up: 17, down: 27, left: 22, right: 23, a: 24, b: 25, start: 5, reset: 12, ai: 13 }),
  2: wire(2, { up: 19, down: 16, left: 26, right: 20, a: 21, b: 18, start: 4 }),
  3: [],
  4: [],
};

/** The pins that the drivers keep from the controls, each with the section of its driver. */
export function reservedPins({ drivers }: Config): (ReservedPin & { section: string })[] {
  return DRIVERS.flatMap((driver) =>
    (driver.reservedPins?.(drivers[driver.id]) ?? []).map((pin) => ({ ...pin, section: driver.id })),
  );
}

export function freePins(taken: readonly { pin: number }[]): number[] {
  const all = Array.from({ length: HIGHEST_PIN + 1 }, (_, pin) => pin);
  return all.filter((pin) => !taken.some((other) => other.pin === pin));
}
