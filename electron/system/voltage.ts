import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { repeat } from './repeat.ts';

/** The kernel's driver asks the firmware this often, and holds the alarm in between. */
const POLL_MS = 2000;

async function readValue(...path: string[]): Promise<string> {
  return (await readFile(join(...path), 'utf8').catch(() => '')).trim();
}

/** Calls `onLow` at each look while a Pi's supply sags. Elsewhere it does nothing. Returns how to stop it. */
export async function watchVoltage(
  onLow: () => void,
  hwmonFolder = '/sys/class/hwmon',
): Promise<() => Promise<void>> {
  const sensors = process.platform === 'linux' ? await readdir(hwmonFolder).catch(() => []) : [];
  for (const sensor of sensors) {
    if ((await readValue(hwmonFolder, sensor, 'name')) !== 'rpi_volt') continue;
    const look = async (): Promise<void> => {
      if ((await readValue(hwmonFolder, sensor, 'in0_lcrit_alarm')) === '1') onLow();
    };
    await look();
    return repeat(POLL_MS, look);
  }
  return () => Promise.resolve();
}
