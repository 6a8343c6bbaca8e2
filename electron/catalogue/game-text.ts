// Reads a game's pages, scripts and styles as people save them.
import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import { decodeText } from '../system/text-file.ts';

/** Guessing an encoding is slow, and a title or a charset comes early. */
const HEAD_BYTES = 64 * 1024;

/** The encoding that a page names for itself. Its scripts and styles are usually in the same one. */
export function declaredCharset(page: Buffer): string | undefined {
  const [, name] =
    /<meta[^<>]{0,200}charset\s*=\s*["']?([\w-]+)/i.exec(page.toString('latin1', 0, 4096)) ?? [];
  return name && !/^utf/i.test(name) && iconv.encodingExists(name) ? name : undefined;
}

/** Bytes that are good UTF-8 are taken as that, whatever the page declares. */
export function decodeGameText(bytes: Buffer, charset?: string): string {
  const isUtf16 = bytes.subarray(0, 4).includes(0) || /^(fffe|feff)/.test(bytes.toString('hex', 0, 2));
  if (isUtf16) return iconv.decode(bytes, 'utf-16');
  if (isUtf8(bytes)) return new TextDecoder().decode(bytes);
  if (charset) return iconv.decode(bytes, charset);
  return bytes.length > HEAD_BYTES ? iconv.decode(bytes, 'windows-1252') : decodeText(bytes);
}
