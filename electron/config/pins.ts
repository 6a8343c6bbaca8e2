import type { Control, PlayerNumber } from '../../firmware-protocol/action.ts';
import { HIGHEST_PIN } from '../ipc/hardware.ts';
import type { PinBinding } from '../ipc/setup.ts';
import type { Config } from './config.ts';

const wire = (player: PlayerNumber, pins: Partial<Record<Control, number>>): PinBinding[] =>
  Object.entries(pins).map(([control, pin]) => ({ pin, control: control as Control, player }));

/** Clear of I2C, SPI, the UART and GPIO6. `power` has no default, lest a HAT that holds a pin low shut the box down. */
export const DEFAULT_PINS: Record<PlayerNumber, PinBinding[]> = {
  1: wire(1, { up: 17, down: 27, left: 22, right: 23, a: 24, b: 25, start: 5, reset: 12, ai: 13 }),
  2: wire(2, { up: 19, down: 16, left: 26, right: 20, a: 21, b: 18, start: 4 }),
  3: [],
  4: [],
};

export interface ReservedPin {
  pin: number;
  /** One short word, for the drawing of the header. */
  use: string;
  reason: string;
}

export function reservedPins({ gpio, sensor }: Pick<Config, 'gpio' | 'sensor'>): ReservedPin[] {
  const eeprom = 'the ID EEPROM of HATs';
  const i2c = "the sensor's I2C bus (enabled = false under [sensor] frees it)";
  const uart = 'the serial console (use_uart_pins = true under [gpio] frees it)';
  const interrupt = 'the sensor\'s INT wire (int_pin = "none" under [sensor] frees it)';
  const reserve = (pin: number, use: string, reason: string): ReservedPin => ({ pin, use, reason });
  const hasSensor = sensor.enabled !== false;
  return [
    reserve(0, 'ID', eeprom),
    reserve(1, 'ID', eeprom),
    ...(hasSensor && sensor.bus === 1 ? [reserve(2, 'SDA', i2c), reserve(3, 'SCL', i2c)] : []),
    ...(gpio.useUartPins ? [] : [reserve(14, 'TX', uart), reserve(15, 'RX', uart)]),
    ...(hasSensor && sensor.intPin !== null ? [reserve(sensor.intPin, 'INT', interrupt)] : []),
  ];
}

export function freePins(taken: readonly { pin: number }[]): number[] {
  const all = Array.from({ length: HIGHEST_PIN + 1 }, (_, pin) => pin);
  return all.filter((pin) => !taken.some((other) => other.pin === pin));
}
