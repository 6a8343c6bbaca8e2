/** The guest's sound cards: one built in, which stands for the Pi's jack, and one on USB. QEMU records each to a file. */
export const CARD_DEVICES = {
  jack: ['intel-hda', 'hda-output,audiodev=jack'],
  usb: ['usb-audio,audiodev=usb'],
};
export type Card = keyof typeof CARD_DEVICES;

const WAV_HEADER_BYTES = 44;

/** The loudest 16-bit sample from this byte of a recording on, from 0 to 1. QEMU leaves the header unfinished until it exits. */
export function peakOf(recording: Buffer, fromByte: number): number {
  let peak = 0;
  for (let at = Math.max(fromByte, WAV_HEADER_BYTES); at + 1 < recording.length; at += 2)
    peak = Math.max(peak, Math.abs(recording.readInt16LE(at)));
  return peak / 0x8000;
}
