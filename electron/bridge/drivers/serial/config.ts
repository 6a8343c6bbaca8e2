import * as z from 'zod';
import * as value from '../../config-values.ts';
import { BAUD_RANGE, BAUD_RATE } from '../../../../firmware-protocol/codec.ts';

const USB_ID = /^(?:0x)?([\da-f]{4}) ?: ?(?:0x)?([\da-f]{4})$/;
const usbId = value.spelled('a USB id such as "2341:0043"', (word) => USB_ID.exec(word)?.slice(1).join(':'));
const usbIdOrText = value.text.transform((text) => usbId.safeParse(text).data ?? text);

export const serialSchema = z.object({
  /** Opened whether or not they greet. */
  ports: value.listOf(value.text).default([]),
  /** The speed of every port. */
  baud: value.whole(BAUD_RANGE.lowest, BAUD_RANGE.highest, / ?(baud|bps)$/).default(BAUD_RATE),
  /** Look for controllers by USB identity. */
  scan: value.flag.default(true),
  /** `vendor:product` in lower-case hex, probed besides the built-in list. */
  usbIds: value.listOf(usbId).default([]),
  /** Paths, USB ids or serial numbers never to open. */
  ignore: value.listOf(usbIdOrText).default([]),
});
export type SerialConfig = z.output<typeof serialSchema>;
