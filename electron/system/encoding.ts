import iconv from 'iconv-lite';
import { chardet } from 'jschardet';

/** The forms that docs/config.md promises. With more to choose from, one accent would pass for another script. */
const ENCODINGS = ['ascii', 'utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be', 'windows-1252'];

/** A decoder for the text that starts with these bytes. It drops a byte-order mark. */
export function decoderFor(bytes: Uint8Array): ReturnType<typeof iconv.getDecoder> {
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: bytes.length || 1 });
  // Bytes that are no text get no name. ASCII and UTF-8 with a mark are both UTF-8 to iconv.
  const name = (encoding ?? 'utf-8').replace(/^(ascii|utf-8-sig)$/i, 'utf-8');
  // The byte order of UTF-16 is left to iconv, since jschardet swaps it in text with many symbols.
  return iconv.getDecoder(name.replace(/-[lb]e$/i, ''));
}
