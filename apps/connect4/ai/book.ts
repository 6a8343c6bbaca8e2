import type { Position } from '../board.ts';
import { keyOf, mirrorColumn } from './bits.ts';
import type { Solution } from './solver.ts';

export const BOOK_FILE = 'connect4-book.bin';
export const MAX_BOOK_BYTES = 4_000_000;

/** Solved positions by key. The column is that of whichever mirror image has the key. */
export type Book = Map<number, Solution>;
export type ReadableBook = Pick<Book, 'get'>;

interface Entries {
  count: number;
  keyAt(place: number): number;
  solutionAt(place: number): Solution;
}

/** The file is this, then eight big-endian bytes a position, in order: key (53 bits), column (3), signed score (8). */
const HEADER = Array.from('C4BOOK1\n', (letter) => letter.charCodeAt(0));
const ENTRY_BYTES = 8;

export function lookUp(book: ReadableBook, position: Position): Solution | undefined {
  const { key, mirrored } = keyOf(position);
  const entry = book.get(key);
  return entry && mirrored ? { ...entry, column: mirrorColumn(entry.column) } : entry;
}

export function addEntry(book: Book, position: Position, entry: Solution): void {
  const { key, mirrored } = keyOf(position);
  book.set(key, mirrored ? { ...entry, column: mirrorColumn(entry.column) } : entry);
}

function checkSize(bytes: number): void {
  if (bytes > MAX_BOOK_BYTES) throw new Error(`The opening book is over ${MAX_BOOK_BYTES} bytes.`);
}

export function encodeBook(book: Book): Uint8Array {
  const bytes = new Uint8Array(HEADER.length + book.size * ENTRY_BYTES);
  checkSize(bytes.length);
  bytes.set(HEADER);
  const view = new DataView(bytes.buffer, HEADER.length);
  for (const [index, [key, { column, score }]] of [...book].sort(([a], [b]) => a - b).entries()) {
    view.setBigUint64(index * ENTRY_BYTES, (BigInt(key) << 11n) | BigInt((column << 8) | (score & 0xff)));
  }
  return bytes;
}

/** Checks the file, and gives its entries by their place in it. */
function entriesOf(bytes: Uint8Array): Entries {
  checkSize(bytes.length);
  if (HEADER.some((byte, index) => bytes[index] !== byte) || bytes.length % ENTRY_BYTES !== 0) {
    throw new Error('The opening book is damaged, or of another version.');
  }
  const view = new DataView(bytes.buffer, bytes.byteOffset + HEADER.length, bytes.length - HEADER.length);
  const columnAt = (at: number): number => view.getUint8(at + 6) & 7;
  for (let at = 0; at < view.byteLength; at += ENTRY_BYTES) {
    if (columnAt(at) === 0) throw new Error(`The opening book is damaged at byte ${HEADER.length + at}.`);
  }
  return {
    count: view.byteLength / ENTRY_BYTES,
    keyAt: (place) =>
      view.getUint32(place * ENTRY_BYTES) * 2 ** 21 + (view.getUint32(place * ENTRY_BYTES + 4) >>> 11),
    solutionAt: (place) => ({
      column: columnAt(place * ENTRY_BYTES),
      score: view.getInt8(place * ENTRY_BYTES + 7),
    }),
  };
}

export function decodeBook(bytes: Uint8Array): Book {
  const { count, keyAt, solutionAt } = entriesOf(bytes);
  return new Map(Array.from({ length: count }, (_, place) => [keyAt(place), solutionAt(place)]));
}

/** Searches the file as it is. Decoding it would take longer than the coach's first answer. */
export function openBook(bytes: Uint8Array): ReadableBook {
  const { count, keyAt, solutionAt } = entriesOf(bytes);
  return {
    get(key) {
      let [low, high] = [0, count];
      while (low < high) {
        const middle = (low + high) >> 1;
        if (keyAt(middle) < key) low = middle + 1;
        else high = middle;
      }
      return low < count && keyAt(low) === key ? solutionAt(low) : undefined;
    },
  };
}
