import { readSync, writeSync } from 'node:fs';
import type { EventEmitter } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { BAUD_RATE } from '../../../firmware-protocol/codec.ts';
import { codeOf } from '../../system/errors.ts';

export const READ_BYTES = 16_384;
/** Time for the last line written, the goodbye, to leave. */
export const LINGER_MS = 20;

export interface Port {
  /** Never waits: what a board that does not read has no room for is lost. */
  write(text: string): void;
  close(): Promise<void>;
}

export interface PortListener {
  bytes(bytes: Buffer): void;
  /** A read or a write failed. The port still has to be closed. */
  lost(): void;
}

/** Rejects with serialport's own words, which end in the system's: "No such file or directory". */
export type OpenPort = (path: string, listener: PortListener, baud?: number) => Promise<Port>;

/**
 * serialport opens, locks, configures and polls the port, but its stream is not used. That stream retries a
 * read of zero bytes for ever, spinning a core when a port vanishes, and stops reading while a write waits.
 */
export const openPort: OpenPort = async (path, listener, baud = BAUD_RATE) => {
  const { SerialPort } = await import('serialport');
  const binding = await SerialPort.binding.open({ path, baudRate: baud });
  const { fd, poller } = binding as unknown as { fd: number; poller: EventEmitter };
  const buffer = Buffer.alloc(READ_BYTES);
  let isUsable = true;

  function lose(): void {
    if (!isUsable) return;
    isUsable = false;
    setImmediate(listener.lost);
  }

  /** The count of bytes moved, or null if the port would have had to wait or has failed. */
  function attempt(transfer: () => number): number | null {
    try {
      return isUsable ? transfer() : null;
    } catch (error) {
      if (codeOf(error) !== 'EAGAIN' && codeOf(error) !== 'EINTR') lose();
      return null;
    }
  }

  function onReadable(error: Error | null): void {
    const count = attempt(() => readSync(fd, buffer));
    if (count) listener.bytes(buffer.subarray(0, count));
    if (error || count === 0) lose();
    if (isUsable) poller.once('readable', onReadable);
  }
  poller.once('readable', onReadable);

  return {
    write: (text) => void attempt(() => writeSync(fd, text, null, 'latin1')),
    async close() {
      isUsable = false;
      await sleep(LINGER_MS);
      // Unsent bytes would hold the close up for 30 s. A port that has vanished fails both calls, harmlessly.
      await binding.flush().catch(() => undefined);
      await binding.close().catch(() => undefined);
    },
  };
};
