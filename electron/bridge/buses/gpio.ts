// The kernel's GPIO character device, uAPI v2. Layouts are those of linux/gpio.h.
import { closeSync, openSync, readSync } from 'node:fs';
import { codeOf } from '../../system/errors.ts';
import { type Libc, loadLibc } from '../../system/libc.ts';
import { createWaiter } from './gpio-waiter.ts';

const CHIP_INFO = { ioctl: 0x8044b401, bytes: 68, label: 32 };
const LINE_INFO = { ioctl: 0xc100b405, bytes: 256, consumer: 32, offset: 64 };
const REQUEST = { ioctl: 0xc250b407, bytes: 592, consumer: 256, flags: 288, lines: 560, queue: 564, fd: 588 };
const VALUES = { ioctl: 0xc010b40e, bytes: 16, mask: 8 };
const EVENT = { bytes: 48, id: 8, rising: 1 };
const FLAG = { activeLow: 0x2, input: 0x4, rising: 0x10, falling: 0x20, pullUp: 0x100, pullDown: 0x200 };
const NAME_BYTES = 32;
/** Room for several bouncy presses while the host is busy. */
const QUEUED_EDGES = 256;

export const CONSUMER = 'tiltbox';

const WIRINGS = {
  /** A switch to ground: active when closed. */
  switch: FLAG.input | FLAG.activeLow | FLAG.pullUp | FLAG.rising | FLAG.falling,
  /** A chip's output that goes high, and may not be wired at all. */
  interrupt: FLAG.input | FLAG.pullDown | FLAG.rising,
};

export interface Line {
  /** First delivers the edges that are waiting, since they came before this level. */
  isActive(): boolean;
  close(): Promise<void>;
}

export interface LineListener {
  /** `atMs` is the kernel's own stamp, on the monotonic clock. */
  edge(isActive: boolean, atMs: number): void;
  /** The chip has gone, and the line is closed. */
  lost(): void;
}

export interface GpioChip {
  path: string;
  label: string;
  /** Throws `EBUSY` for a line that is taken, and `EINVAL` for one that the chip lacks. */
  request(pin: number, wiring: keyof typeof WIRINGS, listener: LineListener): Line;
  /** Who has the line, where the kernel knows. */
  consumerOf(pin: number): string;
}

const nameAt = (buffer: Buffer, start: number): string =>
  buffer.toString('utf8', start, start + NAME_BYTES).replace(/\0.*/s, '');

function ask(libc: Libc, path: string, ioctl: number, buffer: Buffer): Buffer {
  const fd = openSync(path, 'r');
  try {
    libc.ioctl(fd, ioctl, buffer);
    return buffer;
  } finally {
    closeSync(fd);
  }
}

function lineRequest(pin: number, flags: number): Buffer {
  const request = Buffer.alloc(REQUEST.bytes);
  request.writeUInt32LE(pin, 0);
  request.write(CONSUMER, REQUEST.consumer);
  request.writeUInt32LE(flags, REQUEST.flags);
  request.writeUInt32LE(1, REQUEST.lines);
  request.writeUInt32LE(QUEUED_EDGES, REQUEST.queue);
  return request;
}

/** Each pin is a request of its own, so that one busy pin costs no other, and pins come and go singly. */
export async function openGpio(path: string): Promise<GpioChip> {
  // A chip that may not be opened is no reason to load koffi.
  closeSync(openSync(path, 'r'));
  const libc = await loadLibc();
  const listeners = new Map<number, LineListener>();
  const events = Buffer.alloc(QUEUED_EDGES * EVENT.bytes);
  const waiter = createWaiter(libc, () => [...listeners.keys()], deliverEdges);

  async function release(fd: number, listener: LineListener): Promise<void> {
    if (listeners.get(fd) !== listener) return;
    listeners.delete(fd);
    await waiter.refresh();
    closeSync(fd);
  }

  function readEdges(fd: number): { fd: number; isActive: boolean; atMs: number }[] {
    try {
      return Array.from({ length: readSync(fd, events) / EVENT.bytes }, (_, index) => ({
        fd,
        isActive: events.readUInt32LE(index * EVENT.bytes + EVENT.id) === EVENT.rising,
        atMs: Number(events.readBigUInt64LE(index * EVENT.bytes)) / 1e6,
      }));
    } catch (error) {
      const listener = listeners.get(fd);
      if (listener && codeOf(error) !== 'EINTR') void release(fd, listener).then(listener.lost);
      return [];
    }
  }

  function deliverEdges(): void {
    const edges = libc.ready([...listeners.keys()]).flatMap(readEdges);
    edges.sort((a, b) => a.atMs - b.atMs);
    for (const { fd, isActive, atMs } of edges) listeners.get(fd)?.edge(isActive, atMs);
  }

  function readLevel(fd: number): boolean {
    const values = Buffer.alloc(VALUES.bytes);
    values[VALUES.mask] = 1;
    try {
      libc.ioctl(fd, VALUES.ioctl, values);
    } catch {
      // The chip has gone, which its listener is about to hear.
      return false;
    }
    return values[0] === 1;
  }

  return {
    path,
    label: nameAt(ask(libc, path, CHIP_INFO.ioctl, Buffer.alloc(CHIP_INFO.bytes)), CHIP_INFO.label),
    request(pin, wiring, listener) {
      const fd = ask(libc, path, REQUEST.ioctl, lineRequest(pin, WIRINGS[wiring])).readInt32LE(REQUEST.fd);
      listeners.set(fd, listener);
      void waiter.refresh();
      return {
        isActive() {
          deliverEdges();
          return readLevel(fd);
        },
        close: () => release(fd, listener),
      };
    },
    consumerOf(pin) {
      const info = Buffer.alloc(LINE_INFO.bytes);
      info.writeUInt32LE(pin, LINE_INFO.offset);
      return nameAt(ask(libc, path, LINE_INFO.ioctl, info), LINE_INFO.consumer);
    },
  };
}
