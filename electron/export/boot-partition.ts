// The kiosk can read the boot partition. What it wants written there, it hands to the box's helper.
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { askHelper } from '../computer/helper.ts';
import type { Place } from '../computer/place.ts';
import { Fault, type FaultName } from './fault.ts';
import { HOME_FOLDER, nextName, type Parcel } from './parcel.ts';

const FAULTS: Record<string, FaultName> = { none: 'boot.none', readOnly: 'boot.readOnly', full: 'boot.full' };

export function bootFolder({ root }: Place): string {
  return join(root, 'boot/firmware');
}

async function send(place: Place, ...request: (string | Uint8Array)[]): Promise<void> {
  if (!place.isBox) throw new Fault('boot.none');
  const reply = await askHelper(place, 'boot-files', ...request);
  if (reply === undefined) throw new Fault('noHelper');
  if (reply !== 'ok') throw new Fault(FAULTS[reply] ?? 'boot.failed');
}

/** Resolves to its name in the boot partition's Tiltbox folder. */
export async function sendParcel(place: Place, parcel: Parcel, now: Date): Promise<string> {
  const name = nextName(parcel, await readdir(join(bootFolder(place), HOME_FOLDER)).catch(() => []), now);
  const file = ([called, bytes]: [string, Uint8Array]): (string | Uint8Array)[] => [
    `file ${called} ${bytes.length}\n`,
    bytes,
  ];
  if (parcel.kind === 'backup') await send(place, ...file([name, parcel.zip]));
  else await send(place, `folder ${name}\n`, ...Object.entries(parcel.files).flatMap(file), 'end\n');
  return name;
}

export function sendConfig(place: Place, bytes: Uint8Array): Promise<void> {
  return send(place, `config ${bytes.length}\n`, bytes);
}
