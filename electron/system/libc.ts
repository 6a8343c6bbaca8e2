// The few system calls that Node lacks. koffi is loaded only once there is a device to use it on.
import { getSystemErrorName } from 'node:util';
import type { KoffiFunc } from 'koffi';

export interface SmbusTransfer {
  isRead: number;
  register: number;
  kind: number;
  data: Buffer;
}

/** A failed call throws, or rejects with, an error whose `code` is errno's name. */
export interface Libc {
  ioctl(fd: number, request: number, argument: Buffer | number): void;
  /** On a thread of the pool. */
  smbus(fd: number, transfer: SmbusTransfer): Promise<void>;
  /** Those of the descriptors that can be read, or have failed, right now. */
  ready(fds: number[]): number[];
  /** Waits on a thread of the pool until one of the descriptors is ready, or the time is up. */
  waitUntilReady(fds: number[], timeoutMs: number): Promise<void>;
  eventfd(): number;
}

const I2C_SMBUS = 0x0720;
const POLLIN = 1;
const EFD_CLOEXEC = 0o2000000;

/** `struct pollfd` for each: the descriptor, then the wanted and the returned events in 16 bits apiece. */
const pollList = (fds: number[]): Int32Array => Int32Array.from(fds.flatMap((fd) => [fd, POLLIN]));

let loaded: Promise<Libc> | undefined;

/** koffi never frees what is declared, so it is done once. */
export function loadLibc(): Promise<Libc> {
  return (loaded ??= declare());
}

async function declare(): Promise<Libc> {
  const { default: koffi } = await import('koffi');
  const libc = koffi.load('libc.so.6');
  const transferType = koffi.struct({ isRead: 'uint8', register: 'uint8', kind: 'uint32', data: 'void *' });
  // Declared without "...", since a variadic function cannot be called on another thread.
  const ioctlWith = <Argument>(
    type: Parameters<typeof koffi.sizeof>[0],
  ): KoffiFunc<(fd: number, request: number, argument: Argument) => number> =>
    libc.func('ioctl', 'int', ['int', 'unsigned long', type]);
  const ioctlBuffer = ioctlWith<Buffer>('void *');
  const ioctlNumber = ioctlWith<number>('unsigned long');
  const ioctlSmbus = ioctlWith<SmbusTransfer>(koffi.pointer(transferType));
  const poll: KoffiFunc<(list: Int32Array, count: number, timeoutMs: number) => number> = libc.func(
    'int poll(void *, unsigned long, int)',
  );
  const eventfd: (count: number, flags: number) => number = libc.func('int eventfd(unsigned int, int)');

  function lastError(): Error {
    const code = getSystemErrorName(-koffi.errno());
    return Object.assign(new Error(code), { code });
  }

  function check(result: number): number {
    if (result < 0) throw lastError();
    return result;
  }

  return {
    ioctl(fd, request, argument) {
      check(
        typeof argument === 'number'
          ? ioctlNumber(fd, request, argument)
          : ioctlBuffer(fd, request, argument),
      );
    },
    smbus: (fd, transfer) =>
      new Promise((resolve, reject) => {
        ioctlSmbus.async(fd, I2C_SMBUS, transfer, (error: Error | null, result) => {
          if (error || result < 0) reject(error ?? lastError());
          else resolve();
        });
      }),
    ready(fds) {
      const list = pollList(fds);
      poll(list, fds.length, 0);
      return fds.filter((_, index) => list[2 * index + 1] !== POLLIN);
    },
    async waitUntilReady(fds, timeoutMs) {
      const list = pollList(fds);
      // Resolving with the list keeps it from being collected while the other thread writes to it.
      await new Promise((resolve) => poll.async(list, fds.length, timeoutMs, () => resolve(list)));
    },
    eventfd: () => check(eventfd(0, EFD_CLOEXEC)),
  };
}
