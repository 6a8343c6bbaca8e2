// A Pi 4 has no clock chip. With no network it carries on from the last time it saved, which may be weeks ago.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { attributeAt, isRaspberryPi } from '../bridge/buses/sysfs.ts';
import type { ClockSource } from '../ipc/clock.ts';
import type { Place } from './place.ts';

/** A chip with a flat battery starts again in 1970 or 2000, and the system's time then differs by years. */
const CHIP_AGREES_SECONDS = 600;

export type { ClockSource };

export function findClockSource({ root, isBox }: Place, now = new Date()): ClockSource {
  if (!isBox && !isRaspberryPi(root)) return 'computer';
  if (existsSync(join(root, 'run/systemd/timesync/synchronized'))) return 'network';
  if (existsSync(join(root, 'run/tiltbox-clock-set'))) return 'operator';
  const chipSeconds = Number(attributeAt(join(root, 'sys/class/rtc/rtc0/since_epoch')));
  return Math.abs(now.getTime() / 1000 - chipSeconds) < CHIP_AGREES_SECONDS ? 'chip' : 'unknown';
}
