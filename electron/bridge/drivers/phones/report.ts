// The one parser that a phone's bytes reach.
import * as z from 'zod';
import { MOST_BUTTON_STATES, PHONE_CONTROLS, type PhoneReport } from '../../../ipc/phone-wire.ts';
import { LIMITS } from './limits.ts';

const id = z.string().regex(/^[0-9a-f]{32}$/);
const angle = z.number().min(-180).max(180);
const held = z
  .int()
  .min(0)
  .lt(2 ** PHONE_CONTROLS.length);

const reportSchema: z.ZodType<PhoneReport> = z.strictObject({
  id,
  formerId: id.optional(),
  count: z.int().min(0),
  degrees: z.tuple([angle, angle]),
  buttons: z.array(held).min(1).max(MOST_BUTTON_STATES),
  initials: z
    .string()
    .regex(/^[A-Z0-9]{3}$/)
    .optional(),
  leaving: z.enum(['away', 'gone']).optional(),
});

/** Nothing for anything but an exact report. It never throws. */
export function parseReport(bytes: Buffer): PhoneReport | undefined {
  if (bytes.length > LIMITS.reportBytes) return undefined;
  try {
    return reportSchema.safeParse(JSON.parse(bytes.toString())).data;
  } catch {
    return undefined;
  }
}
