import * as z from 'zod';
import type { PinBinding } from '../../../ipc/setup.ts';
import { hex } from '../../buses/i2c.ts';
import * as value from '../../config-values.ts';
import { ADDRESSES } from './chips/index.ts';

const USUAL_INT_PIN = 6;

// i2cdetect prints addresses in hex with no 0x. No sensor's address read that way is another's in decimal.
const address = value.spelled(`${ADDRESSES.map(hex).join(', ')} or "auto"`, (word) =>
  word === 'auto'
    ? word
    : ADDRESSES.find((known) => [value.numberIn(word), Number(`0x${word}`)].includes(known)),
);

export const sensorSchema = z.object({
  /** `auto` stays quiet until a sensor has been seen. */
  enabled: value.flagOrAuto.default('auto'),
  bus: value.whole(0, 255, /^(\/dev\/)?i2c-?/).default(1),
  address: address.default('auto'),
  /** Unset, it is the usual pin for as long as no control wants that. */
  intPin: value.orNone(value.pin).optional(),
  /** The first sensor's player. Further sensors get the next players. */
  player: value.player.default(1),
});
export type SensorConfig = z.output<typeof sensorSchema>;

export function intPinOf({ intPin }: SensorConfig, controls: PinBinding[]): number | null {
  if (intPin !== undefined) return intPin;
  return controls.some(({ pin }) => pin === USUAL_INT_PIN) ? null : USUAL_INT_PIN;
}
