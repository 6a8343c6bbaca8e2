// The scripts that an installed box runs as root for the kiosk, by name.
import { join } from 'node:path';
import { connectToHelper, type Helper } from '../system/helper.ts';
import type { Place } from './place.ts';

export type { Helper };

/** Each is a script in deploy/root/usr/libexec/tiltbox/, which says what it takes. */
export const HELPERS = ['stick', 'boot-files', 'clock'] as const;
export type HelperName = (typeof HELPERS)[number];

export function helperSocket({ root }: Place, name: HelperName): string {
  return join(root, `run/tiltbox-${name}.socket`);
}

/** Nothing if it does not answer. */
export function openHelper(place: Place, name: HelperName): Promise<Helper | undefined> {
  return connectToHelper(helperSocket(place, name));
}

/** One request and its reply. Nothing if the helper does not answer. */
export async function askHelper(
  place: Place,
  name: HelperName,
  ...request: (string | Uint8Array)[]
): Promise<string | undefined> {
  const helper = await openHelper(place, name);
  return helper?.ask(...request).finally(helper.close);
}
