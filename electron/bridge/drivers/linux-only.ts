import type * as z from 'zod';
import type { Driver, RunningDriver } from '../driver.ts';

const IDLE: RunningDriver<unknown> = { configure: () => undefined, close: () => Promise.resolve() };

/** On Windows and macOS the driver does and says nothing. Its section is still read, so a box's config works there. */
export function linuxOnly<Id extends string, Schema extends z.ZodObject>(
  driver: Driver<Id, Schema>,
): Driver<Id, Schema> {
  return {
    ...driver,
    diagnose: async (...args) => (process.platform === 'linux' && (await driver.diagnose?.(...args))) || [],
    start: (context) => (process.platform === 'linux' ? driver.start(context) : IDLE),
  };
}
