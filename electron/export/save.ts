import { join } from 'node:path';
import type { Place } from '../computer/place.ts';
import type { Destination, StickState } from '../ipc/stick.ts';
import { sendParcel } from './boot-partition.ts';
import { HOME_FOLDER, type Parcel, writeParcel } from './parcel.ts';
import { withStick } from './stick.ts';

/** Resolves to the parcel's path there. */
export async function saveParcel(
  place: Place,
  to: Destination,
  parcel: Parcel,
  onRelease: (state: StickState) => void,
): Promise<string> {
  const now = new Date();
  const write = (folder: string): Promise<string> => writeParcel(join(folder, HOME_FOLDER), parcel, now);
  const name = await (to === 'boot'
    ? sendParcel(place, parcel, now)
    : withStick(place, 'write', write, onRelease));
  return `${HOME_FOLDER}/${name}`;
}
