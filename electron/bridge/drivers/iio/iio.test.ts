import { mkdirSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { startBridge, useFakeHardware } from '../../../../e2e/rigs/bridge.ts';
import { listIioSensors } from '../../buses/iio.ts';
import { attributeAt } from '../../buses/sysfs.ts';
import { iioDriver } from './driver.ts';
import { openSensor } from './sensor.ts';

function sysfs() {
  const hardware = useFakeHardware();
  vi.useRealTimers();
  mkdirSync(join(hardware.root, 'sys/bus/iio/devices'), { recursive: true });
  function add(place: string, number: number, files: Record<string, string | number>) {
    const folder = `sys/devices/${place}/iio:device${number}`;
    for (const [name, text] of Object.entries(files)) hardware.write(`${folder}/${name}`, `${text}\n`);
    symlinkSync(join(hardware.root, folder), join(hardware.root, `sys/bus/iio/devices/iio:device${number}`));
    return folder;
  }
  async function samples(count = 1, nowMs = hardware.nowMs) {
    const sensor = await openSensor(listIioSensors(hardware.root)[0]!, nowMs);
    let sample;
    while (count-- > 0) sample = await sensor.read();
    await sensor.close();
    return sample;
  }
  return { hardware, add, samples };
}

const axes = (quantity: string, kind: string, ...values: number[]) =>
  Object.fromEntries(values.map((value, index) => [`in_${quantity}_${'xyz'[index]}_${kind}`, value]));
const near = (...values: number[]) => values.map((value) => expect.closeTo(value, 1));
const DIPPED = axes('accel', 'raw', -276, 0, 961);

test.each([
  ['one scale', { ...DIPPED, in_accel_scale: 0.00980665 }],
  [
    'a scale for each axis',
    { ...axes('accel', 'raw', -138, 0, 961), ...axes('accel', 'scale', 0.0196133, 1, 0.00980665) },
  ],
  [
    'an offset',
    { ...axes('accel', 'raw', -176, 100, 1061), in_accel_offset: -100, in_accel_scale: 0.00980665 },
  ],
  ['values in their unit', axes('accel', 'input', -2.70664, 0, 9.42419)],
  [
    'a mount matrix',
    {
      ...axes('accel', 'raw', 0, 276, 961),
      scale: 0.00980665,
      in_accel_mount_matrix: '0, -1, 0; 1, 0, 0; 0, 0, 1',
    },
  ],
])('a driver that gives %s is read in milli-g', async (_, files) => {
  const { add, samples } = sysfs();
  add('1-0019', 0, files);
  expect(await samples()).toEqual({ milliG: near(-276, 0, 961) });
});

test("a gyroscope listed beside it is used unless it is slow, and another chip's never is", async () => {
  const { add, samples } = sysfs();
  add('1-0020', 0, axes('anglvel', 'raw', 9, 9, 9));
  add('1-006a', 2, DIPPED);
  expect((await samples()).turnRate).toBeUndefined();
  add('1-006a', 1, {
    ...axes('anglvel', 'raw', 1, 0, 0),
    in_anglvel_scale: Math.PI,
    mount_matrix: '0, 1, 0; -1, 0, 0; 0, 0, 1',
  });
  expect((await samples(12, () => 0)).turnRate).toEqual(near(0, -180, 0));
  let slowMs = 0;
  expect((await samples(12, () => (slowMs += 30))).turnRate).toBeUndefined();
});

test('a sensor is sped up, steers, and lets go when it is removed; a light sensor is passed over', async () => {
  const { hardware, add } = sysfs();
  add('1-0029', 0, { name: 'tsl2591', in_illuminance_raw: 5 });
  const rates = { sampling_frequency: 1, sampling_frequency_available: '1 10 100 400 1600' };
  const folder = add('1-0019', 1, { name: 'lis3dh', ...DIPPED, in_accel_scale: 0.00980665, ...rates });
  const rig = startBridge({ sensor: { enabled: false } }, hardware);
  await expect.poll(() => rig.tilt()).toEqual({ x: 0.5, y: 0 });
  expect(rig.devices).toMatchObject([{ id: 'iio:lis3dh:1-0019', state: 'connected' }]);
  expect(attributeAt(join(hardware.root, folder, 'sampling_frequency'))).toBe('400');
  hardware.write(`${folder}/in_accel_x_raw`);
  rmSync(join(hardware.root, folder), { recursive: true });
  await expect.poll(() => rig.devices).toEqual([]);
  expect(rig.tilt()).toEqual({ x: 0, y: 0 });
});

test.each([
  ['has two axes', axes('accel', 'raw', 1, 2), /no three-axis reading/],
  ['only streams', { 'scan_elements/in_accel_x_en': 0 }, /no three-axis reading/],
  ['gives no number', { ...DIPPED, in_accel_y_raw: '' }, /gives no readings. Check its wires/],
])('a sensor that %s is named on the screen and by the doctor', async (_, files, advice) => {
  const { hardware, add } = sysfs();
  add('1-0019', 0, { name: 'odd', ...files });
  const rig = startBridge({ sensor: { enabled: false } }, hardware);
  await expect.poll(() => rig.problems()).toMatch(advice);
  expect(await iioDriver.diagnose!({ enabled: true }, [], hardware)).toMatchObject([
    { level: 'fail', text: expect.stringMatching(advice) },
  ]);
});

test('a slow sensor is named on the screen and by the doctor, which leaves its rate alone', async () => {
  const { hardware, add } = sysfs();
  const folder = add('1-0019', 0, { ...DIPPED, sampling_frequency: 1, sampling_frequency_available: '1 10' });
  let slowMs = 0;
  const slow = { ...hardware, nowMs: () => (slowMs += 200) };
  expect(await iioDriver.diagnose!({ enabled: true }, [], slow)).toMatchObject([
    { level: 'note', text: expect.stringMatching(/too slowly/) },
  ]);
  expect(attributeAt(join(hardware.root, folder, 'sampling_frequency'))).toBe('1');
  const rig = startBridge({ sensor: { enabled: false } }, slow);
  await expect.poll(() => rig.problems()).toMatch(/too slowly/);
});
