const LINE_END = /[\r\n]/;

export interface LineReader {
  read(bytes: Buffer): void;
  /** What has come since the last line ended. */
  unfinished(): string;
}

/**
 * Splits bytes into lines at any run of CR and LF. A line that reaches `keptBytes` is handed over at once, cut
 * to that length, and the rest of it is thrown away. serialport's parsers would keep an endless line for ever.
 */
export function createLineReader(keptBytes: number, onLine: (line: string) => void): LineReader {
  let line = '';
  let isCut = false;

  function add(part: string): void {
    if (isCut) return;
    line += part.slice(0, keptBytes - line.length);
    if (line.length < keptBytes) return;
    finish();
    isCut = true;
  }

  function finish(): void {
    const finished = line;
    line = '';
    isCut = false;
    if (finished !== '') onLine(finished);
  }

  return {
    read(bytes) {
      // Latin-1 keeps one character per byte, as lengths and checksums need.
      for (const [index, part] of bytes.toString('latin1').split(LINE_END).entries()) {
        if (index > 0) finish();
        add(part);
      }
    },
    unfinished: () => line,
  };
}
