import { ReadlineParser } from '@serialport/parser-readline';

const NEWLINE = 0x0a;

/**
 * Splits bytes into lines. The parser would buffer an endless line, so it is given only the first
 * `keptBytes` of each: pass more than the longest good line, and a cut line is still seen to be too long.
 */
export function createLineReader(keptBytes: number, onLine: (line: string) => void): (bytes: Buffer) => void {
  // Latin-1 keeps one character per byte, as lengths and checksums need.
  const parser = new ReadlineParser({ encoding: 'latin1' }).on('data', onLine);
  let room = keptBytes;

  return (bytes) => {
    const kept: Buffer[] = [];
    for (let start = 0; start < bytes.length;) {
      const newline = bytes.indexOf(NEWLINE, start);
      const end = newline < 0 ? bytes.length : newline;
      const taken = Math.min(room, end - start);
      if (taken > 0) kept.push(bytes.subarray(start, start + taken));
      if (newline >= 0) kept.push(bytes.subarray(end, end + 1));
      room = newline < 0 ? room - taken : keptBytes;
      start = end + 1;
    }
    if (kept.length > 0) parser.write(Buffer.concat(kept));
  };
}
