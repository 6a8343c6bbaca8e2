// Kept apart from the schemas, so that the page can use it without loading zod.
import { PLAYERS } from '../../firmware-protocol/action.ts';
import { MAX_SENSORS } from './hardware.ts';
import type { Wiring, WiringPatch } from './setup.ts';

/** Electron's IPC carries keys that are set to undefined, and a WebSocket does not. Both must mean the same. */
function merge<T extends object>(before: T | undefined, change: T): T {
  const given = Object.entries(change).filter(([, value]) => value !== undefined);
  return { ...before, ...Object.fromEntries(given) } as T;
}

/**
 * What a patch leaves out stays as it is, also within one player's `tilt` and within one sensor.
 * A list, such as `pins`, is replaced whole.
 */
export function patchWiring(before: Wiring | null, { tilt, sensors, ...lists }: WiringPatch): Wiring {
  const after = merge<Wiring>(before ?? {}, lists);
  for (const player of PLAYERS) {
    const change = tilt?.[player];
    if (change) after.tilt = { ...after.tilt, [player]: merge(after.tilt?.[player], change) };
  }
  if (sensors) {
    const known = new Map(Object.entries(after.sensors ?? {}));
    for (const [id, change] of Object.entries(sensors)) {
      const old = known.get(id);
      // A changed sensor moves to the end, so the one left longest is forgotten first.
      known.delete(id);
      if (change) known.set(id, merge(old, change));
    }
    after.sensors = Object.fromEntries([...known].slice(-MAX_SENSORS));
  }
  return after;
}
