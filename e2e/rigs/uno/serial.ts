// The serial cable. Its receiver holds one byte where the real one holds two, so it is the less forgiving.
import { AVRUSART, usart0Config } from 'avr8js';
import { BAUD_RATE } from '../../../firmware-protocol/codec.ts';
import { type Chip, CLOCK_HZ } from './chip.ts';

const BYTE_MS = 10_000 / BAUD_RATE;
const RECEIVE_COMPLETE = 0x80;

export interface Serial {
  /** Sends at the full rate of the wire, with no flow control. */
  write(bytes: string | Uint8Array): void;
  isWriting(): boolean;
  /** Every line from the chip, without its ending. */
  lines: string[];
  /** Called as a line's last stop bit ends. */
  onLine(listener: (line: string) => void): void;
  /** Bytes that arrived before the chip had taken the one before. */
  lostBytes(): number;
  baudRate(): number;
}

export function attachSerial(chip: Chip): Serial {
  const usart = new AVRUSART(chip.cpu, usart0Config, CLOCK_HZ);
  const lines: string[] = [];
  const listeners = [(line: string): void => void lines.push(line)];
  let queue = Buffer.alloc(0);
  let lost = 0;

  usart.onLineTransmit = (line) =>
    chip.after(10_000 / usart.baudRate, () => listeners.forEach((listener) => listener(line.trimEnd())));

  function deliver(): void {
    if ((chip.cpu.data[usart0Config.UCSRA] ?? 0) & RECEIVE_COMPLETE) lost++;
    usart.writeByte(queue.readUInt8(), true);
    queue = queue.subarray(1);
    if (queue.length > 0) chip.after(BYTE_MS, deliver);
  }

  return {
    write(bytes) {
      if (queue.length === 0 && bytes.length > 0) chip.after(BYTE_MS, deliver);
      queue = Buffer.concat([queue, typeof bytes === 'string' ? Buffer.from(bytes, 'latin1') : bytes]);
    },
    isWriting: () => queue.length > 0,
    lines,
    onLine: (listener) => void listeners.push(listener),
    lostBytes: () => lost,
    baudRate: () => usart.baudRate,
  };
}
