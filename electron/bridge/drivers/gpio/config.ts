import * as z from 'zod';
import * as value from '../../config-values.ts';

export const gpioSchema = z.object({
  /** `auto` stays quiet on a computer that has no Pi header. */
  enabled: value.flagOrAuto.default('auto'),
  /** A chip label to use instead of the Pi's own. */
  chip: value.orNone(value.text).default(null),
  debounceMs: value.whole(0, 100, / ?ms$/).default(10),
  useUartPins: value.flag.default(false),
});
export type GpioConfig = z.output<typeof gpioSchema>;
