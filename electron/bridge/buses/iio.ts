// Linux's Industrial I/O sensors, read through sysfs. The file names are those of its ABI, sysfs-bus-iio.
import { existsSync, realpathSync } from 'node:fs';
import { open, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import type { Vector } from '../../ipc/devices.ts';
import { dot } from '../../ipc/vector.ts';
import { attributeAt, namesIn } from './sysfs.ts';

const AXES = ['x', 'y', 'z'] as const;
/** Many drivers wait for several fresh samples on each read, so a chip that runs faster answers sooner. */
const HIGHEST_HZ = 500;
const NO_ROTATION = '1, 0, 0; 0, 1, 0; 0, 0, 1';

/** Acceleration in m/s², or turn rate in radians a second. */
export type Quantity = 'accel' | 'anglvel';

export interface IioSensor {
  /** The kernel's name for the chip, and where it is attached: `mpu6050` and `1-0068`. */
  name: string;
  place: string;
  folder: string;
  /** False for a chip with two axes, and for a driver that only streams its samples. */
  isReadable: boolean;
  /** Where its gyroscope is, which some drivers list as a device of its own. */
  gyroFolder?: string;
}

export interface IioChannel {
  /** In the quantity's unit, along the axes of whatever the chip is mounted in. */
  read(): Promise<Vector>;
  close(): Promise<void>;
}

function valueFile(folder: string, quantity: Quantity, axis: string): string | undefined {
  return ['raw', 'input'].map((kind) => join(folder, `in_${quantity}_${axis}_${kind}`)).find(existsSync);
}

const measures = (folder: string, quantity: Quantity): boolean =>
  AXES.every((axis) => valueFile(folder, quantity, axis));

const isAccelerometerFile = (name: string): boolean => name.startsWith('in_accel_');

function deviceFolders(root: string): string[] {
  const list = join(root, 'sys/bus/iio/devices');
  return namesIn(list).flatMap((name) => {
    try {
      return realpathSync(join(list, name));
    } catch {
      // It was unplugged just now.
      return [];
    }
  });
}

/** Every device with an accelerometer, in an order that stays the same from boot to boot. */
export function listIioSensors(root: string): IioSensor[] {
  const folders = deviceFolders(root).sort();
  return folders
    .filter((folder) =>
      ['.', 'scan_elements'].some((part) => namesIn(join(folder, part)).some(isAccelerometerFile)),
    )
    .map((folder) => ({
      folder,
      name: attributeAt(join(folder, 'name'))?.replace(/[_-]accel$/, '') ?? 'accelerometer',
      isReadable: measures(folder, 'accel'),
      place: basename(dirname(folder)),
      gyroFolder: [folder, ...folders].find(
        (other) => dirname(other) === dirname(folder) && measures(other, 'anglvel'),
      ),
    }));
}

/** A setting can belong to one axis, to one quantity, or to the whole device. */
function settingFile(folder: string, name: string, quantity: Quantity, axis?: string): string | undefined {
  const owners = [...(axis ? [`in_${quantity}_${axis}_`] : []), `in_${quantity}_`, 'in_', ''];
  return owners.map((owner) => join(folder, owner + name)).find(existsSync);
}

function settingOf(...where: Parameters<typeof settingFile>): string | undefined {
  const file = settingFile(...where);
  return file && attributeAt(file);
}

/** Without the right to write, the chip keeps the rate that it has. */
export async function raiseRate(folder: string, quantity: Quantity): Promise<void> {
  const file = settingFile(folder, 'sampling_frequency', quantity);
  const offered = settingOf(folder, 'sampling_frequency_available', quantity)?.match(/[\d.]+/g) ?? [];
  const best = Math.max(...offered.map(Number).filter((hertz) => hertz <= HIGHEST_HZ));
  if (file && best > Number(attributeAt(file))) await writeFile(file, String(best)).catch(() => undefined);
}

function mountMatrix(folder: string, quantity: Quantity): [Vector, Vector, Vector] {
  const cells = (settingOf(folder, 'mount_matrix', quantity) ?? NO_ROTATION).split(/[,;]/).map(Number);
  const row = (at: number): Vector => [cells[at] ?? 0, cells[at + 1] ?? 0, cells[at + 2] ?? 0];
  return [row(0), row(3), row(6)];
}

/** The files stay open, since sysfs measures afresh at each read from the start of one. */
export async function openIio(folder: string, quantity: Quantity): Promise<IioChannel> {
  const [right, far, up] = mountMatrix(folder, quantity);
  const axes: { file: Awaited<ReturnType<typeof open>>; scale: number; offset: number }[] = [];
  const close = async (): Promise<void> => void (await Promise.all(axes.map(({ file }) => file.close())));
  try {
    for (const axis of AXES) {
      const path = valueFile(folder, quantity, axis) ?? '';
      const setting = (name: string): string | undefined =>
        path.endsWith('_raw') ? settingOf(folder, name, quantity, axis) : undefined;
      axes.push({
        file: await open(path),
        scale: Number(setting('scale') ?? 1),
        offset: Number(setting('offset') ?? 0),
      });
    }
  } catch (error) {
    await close();
    throw error;
  }

  const text = Buffer.alloc(32);
  return {
    close,
    async read() {
      const values: [number, number, number] = [0, 0, 0];
      for (const [index, { file, scale, offset }] of axes.entries()) {
        const { bytesRead } = await file.read(text, 0, text.length, 0);
        values[index] = (parseFloat(text.toString('latin1', 0, bytesRead)) + offset) * scale;
      }
      const rotated: Vector = [dot(right, values), dot(far, values), dot(up, values)];
      if (!rotated.every(Number.isFinite)) throw new Error('it gives no number');
      return rotated;
    },
  };
}
