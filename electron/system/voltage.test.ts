import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { watchVoltage } from './voltage.ts';

test("hears the Pi's under-voltage alarm, and no other sensor's", async () => {
  const hwmon = mkdtempSync(join(tmpdir(), 'tiltbox-hwmon-'));
  const setSensor = (sensor, name, alarm) => {
    mkdirSync(join(hwmon, sensor), { recursive: true });
    writeFileSync(join(hwmon, sensor, 'name'), `${name}\n`);
    writeFileSync(join(hwmon, sensor, 'in0_lcrit_alarm'), `${alarm}\n`);
  };
  setSensor('hwmon0', 'cpu_thermal', 1);
  setSensor('hwmon1', 'rpi_volt', 0);
  const onLow = vi.fn();
  const stop = await watchVoltage(onLow, hwmon);
  expect(onLow).not.toHaveBeenCalled();
  setSensor('hwmon1', 'rpi_volt', 1);
  await expect.poll(() => onLow).toHaveBeenCalled();
  await stop();
  rmSync(hwmon, { recursive: true });
});
