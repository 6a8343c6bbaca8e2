import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createLineReader } from './lines.ts';

async function read(chunks: Buffer[]) {
  const lines: string[] = [];
  chunks.forEach(createLineReader(8, (line) => lines.push(line)));
  await new Promise(setImmediate);
  return lines;
}

test('however the bytes are split, each finished line comes once, cut to the cap', () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(fc.string({ unit: fc.constantFrom('a', '\xff', '\r', '\n'), maxLength: 30 })),
      async (parts) => {
        const finished = parts.join('').split('\n').slice(0, -1).filter(Boolean);
        const lines = await read(parts.map((part) => Buffer.from(part, 'latin1')));
        expect(lines).toEqual(finished.map((line) => line.slice(0, 8)));
      },
    ),
    { seed: 1, numRuns: 200 },
  ));

test('of 8 MiB with no newline only the first few bytes are kept', async () => {
  const flood = Array(128).fill(Buffer.alloc(65_536, 'x'));
  expect(await read([...flood, Buffer.from('\nCOL 1\n')])).toEqual(['xxxxxxxx', 'COL 1']);
});
