// A WS2812 strip of 42 on pin 13, decoded from the lengths of its pulses.
import type { Chip } from './chip.ts';

const PIN = 13;
const BITS = 42 * 24;
const ZERO_US = [0.25, 0.55] as const;
const ONE_US = [0.65, 0.95] as const;
/** Some strips take a pause this short for the end of a frame, and others need one this long. */
const LATCH_US = [5, 280] as const;

export interface Strip {
  /** As `rrggbb`, in the order of the wire. */
  colours(): string[];
  /** The same as one letter an LED: `0` dark, `1` yellow, `2` red. */
  discs(): string;
  frames(): number;
  isReceiving(): boolean;
  /** Every breach of the signal's timing. */
  faults: string[];
}

export function attachStrip(chip: Chip): Strip {
  const faults: string[] = [];
  let colours: string[] = [];
  let frames = 0;
  let bits = '';
  let edgeMs = -Infinity;

  function onRise(lowUs: number): void {
    if (bits ? lowUs >= LATCH_US[0] : lowUs < LATCH_US[1])
      faults.push(`${lowUs} us low at bit ${bits.length}`);
  }

  function onFall(highUs: number): void {
    const bit = [ZERO_US, ONE_US].findIndex(([least, most]) => highUs >= least && highUs <= most);
    if (bit < 0) faults.push(`${highUs} us high at bit ${bits.length}`);
    bits += bit === 1 ? '1' : '0';
    if (bits.length < BITS) return;
    colours = (bits.match(/.{24}/g) ?? []).map((led) =>
      parseInt(led.slice(8, 16) + led.slice(0, 8) + led.slice(16), 2)
        .toString(16)
        .padStart(6, '0'),
    );
    bits = '';
    frames++;
  }

  let high = false;
  chip.onOutput(PIN, (level) => {
    if (Boolean(level) === high) return;
    high = !high;
    (high ? onRise : onFall)((chip.nowMs() - edgeMs) * 1000);
    edgeMs = chip.nowMs();
  });

  return {
    colours: () => colours,
    discs: () => colours.map((rgb) => (rgb === '000000' ? '0' : rgb.endsWith('0000') ? '2' : '1')).join(''),
    frames: () => frames,
    isReceiving: () => bits !== '',
    faults,
  };
}
