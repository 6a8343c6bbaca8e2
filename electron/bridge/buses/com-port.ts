// A serial port on Windows. It cannot be polled there, so serialport waits for it on threads of its own.
import { setTimeout as sleep } from 'node:timers/promises';
import { BAUD_RATE } from '../../../firmware-protocol/codec.ts';
import { LINGER_MS, type OpenPort, READ_BYTES } from './serial.ts';

/** As much as Linux holds for a board that does not read. */
const MAX_UNSENT_BYTES = 4096;

export const openComPort: OpenPort = async (path, listener, baud = BAUD_RATE) => {
  const { SerialPort } = await import('serialport');
  const binding = await SerialPort.binding.open({ path, baudRate: baud });
  // Linux raises both lines, and serialport on Windows only DTR. Some boards stay silent without RTS.
  // A virtual port may have neither.
  await binding.set({ dtr: true, rts: true }).catch(() => undefined);
  let isUsable = true;
  let isWriting = false;
  let unsent = '';

  function lose(): void {
    if (!isUsable) return;
    isUsable = false;
    setImmediate(listener.lost);
  }

  async function keepReading(): Promise<void> {
    const buffer = Buffer.alloc(READ_BYTES);
    while (isUsable) {
      const read = await binding.read(buffer, 0, READ_BYTES).catch(lose);
      if (read && isUsable) listener.bytes(buffer.subarray(0, read.bytesRead));
    }
  }
  void keepReading();

  /** One write at a time, since two threads could swap the lines. */
  async function sendUnsent(): Promise<void> {
    isWriting = true;
    while (unsent !== '' && binding.isOpen) {
      const bytes = Buffer.from(unsent, 'latin1');
      unsent = '';
      await binding.write(bytes).catch(lose);
    }
    isWriting = false;
  }

  return {
    write(text) {
      if (!isUsable || unsent.length + text.length > MAX_UNSENT_BYTES) return;
      unsent += text;
      if (!isWriting) void sendUnsent();
    },
    async close() {
      isUsable = false;
      await sleep(LINGER_MS);
      unsent = '';
      // Unsent bytes would hold the close up. A port that has vanished fails both calls, harmlessly.
      await binding.flush().catch(() => undefined);
      await binding.close().catch(() => undefined);
    },
  };
};
