import * as z from 'zod';
import * as value from '../../config-values.ts';
import { ADDRESS_WANTED, readAddress } from './address.ts';

export const phonesSchema = z.object({
  enabled: value.flag.default(false),
  address: value.spelled(ADDRESS_WANTED, readAddress).default('auto'),
  /** The first that is tried. If it is taken, the next is. */
  port: value.whole(1024, 65_000).default(8443),
});
export type PhonesConfig = z.output<typeof phonesSchema>;
