import { closeSync, existsSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { type Libc, loadLibc } from '../../system/libc.ts';

const I2C_SLAVE = 0x0703;
const I2C_SMBUS_I2C_BLOCK_DATA = 8;
/** `union i2c_smbus_data`: a length, then up to 32 bytes, and one to spare. */
const BLOCK_BYTES = 34;

export const hex = (byte: number): string => `0x${byte.toString(16).padStart(2, '0')}`;

/** Transfers take turns, so that several sensors on a stuck bus cannot occupy every thread that files need too. */
let lastTransfer: Promise<unknown> = Promise.resolve();

/** Transfers run on another thread, since a bus with a stuck wire takes a second to give up. */
export interface I2cDevice {
  read(register: number, length: number): Promise<Buffer>;
  write(register: number, value: number): Promise<void>;
  /** Not while a transfer is under way. */
  close(): void;
}

/** Opening such a chip fails with `EBUSY`. This tells of a driver that has come since it was opened. */
export function isHeldByKernel(root: string, bus: number, address: number): boolean {
  return existsSync(join(root, `sys/bus/i2c/devices/${bus}-${address.toString(16).padStart(4, '0')}/driver`));
}

export async function openI2c(path: string, address: number): Promise<I2cDevice> {
  const fd = openSync(path, 'r+');
  let libc: Libc;
  try {
    libc = await loadLibc();
    libc.ioctl(fd, I2C_SLAVE, address);
  } catch (error) {
    closeSync(fd);
    throw error;
  }

  async function transfer(isRead: 0 | 1, register: number, block: number[]): Promise<Buffer> {
    const data = Buffer.alloc(BLOCK_BYTES);
    data.set(block);
    const done = lastTransfer.then(() =>
      libc.smbus(fd, { isRead, register, kind: I2C_SMBUS_I2C_BLOCK_DATA, data }),
    );
    lastTransfer = done.catch(() => undefined);
    await done;
    return data.subarray(1);
  }

  return {
    read: async (register, length) => (await transfer(1, register, [length])).subarray(0, length),
    write: async (register, value) => void (await transfer(0, register, [1, value])),
    close: () => closeSync(fd),
  };
}
