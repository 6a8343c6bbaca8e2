import type { Position } from '../board.ts';
import { keyOf, mirrorColumn } from './bits.ts';
import type { Solution } from './solver.ts';

export const BOOK_FILE = 'connect4-book.bin';
export const MAX_BOOK_BYTES = 4_000_000;

/** Solved positions by key. The column is that of whichever mirror image has the key. */
export type Book = Map<number, Solution>;

/** The file is this, then eight big-endian bytes a position: key (53 bits), column (3), signed score (8). */
const HEADER = Array.from('C4BOOK1\n', (letter) => letter.charCodeAt(0));
const ENTRY_BYTES = 8;

export function lookUp(book: Book, position: Position): Solution | undefined {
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

export function decodeBook(bytes: Uint8Array): Book {
  checkSize(bytes.length);
  if (HEADER.some((byte, index) => bytes[index] !== byte) || bytes.length % ENTRY_BYTES !== 0) {
    throw new Error('The opening book is damaged, or of another version.');
  }
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const book: Book = new Map();
  for (let at = HEADER.length; at < bytes.length; at += ENTRY_BYTES) {
    const entry = { column: view.getUint8(at + 6) & 7, score: view.getInt8(at + 7) };
    if (entry.column === 0) throw new Error(`The opening book is damaged at byte ${at}.`);
    // In two halves, because a BigInt for each entry would hold up the worker's first answer.
    book.set(view.getUint32(at) * 2 ** 21 + (view.getUint32(at + 4) >>> 11), entry);
  }
  return book;
}
