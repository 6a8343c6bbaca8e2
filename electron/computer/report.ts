// What the running kiosk leaves in its run folder for `doctor`, which may not touch the screen itself.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { attributeAt } from '../bridge/buses/sysfs.ts';
import type { Place } from './place.ts';

export interface WindowReport {
  /** Such as `1920x1080 at 60 Hz`, as the compositor has set it. */
  mode?: string;
  /** The GPU's name, or why none is used. */
  gpu?: string;
}

export function reportGpu({ runFolder }: Place, gpu: string): void {
  try {
    if (runFolder) writeFileSync(join(runFolder, 'gpu'), gpu);
  } catch {
    // Only `doctor` misses it.
  }
}

export function readWindowReport({ runFolder }: Place): WindowReport {
  if (!runFolder) return {};
  return { mode: attributeAt(join(runFolder, 'mode')), gpu: attributeAt(join(runFolder, 'gpu')) };
}
