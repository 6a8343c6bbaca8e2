import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createLineReader } from './lines.ts';

function read(chunks: Buffer[]) {
  const lines: string[] = [];
  chunks.forEach(createLineReader(8, (line) => lines.push(line)).read);
  return lines;
}

test('however the bytes are split, any run of CR and LF ends a line, which comes once, cut to the cap', () =>
  fc.assert(
    fc.property(
      fc.array(fc.string({ unit: fc.constantFrom('a', 'b', 'c', '\xff', '\r', '\n'), maxLength: 30 })),
      (parts) => {
        const all = parts.join('').split(/[\r\n]/);
        const due = all.filter((line, index) => (index < all.length - 1 ? line !== '' : line.length >= 8));
        expect(read(parts.map((part) => Buffer.from(part, 'latin1')))).toEqual(
          due.map((line) => line.slice(0, 8)),
        );
      },
    ),
    { seed: 1, numRuns: 300 },
  ));

test('of 8 MiB with no newline only the first few bytes are kept', () => {
  const flood = Array(128).fill(Buffer.alloc(65_536, 'x'));
  expect(read([...flood, Buffer.from('BTN a 1\nCOL 1\n')])).toEqual(['xxxxxxxx', 'COL 1']);
});
