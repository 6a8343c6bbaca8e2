import { open, stat } from 'node:fs/promises';

/** How documents begin: RTF, a zip (docx, odt, pages), an old Word file, PDF, WordPerfect, XML, HTML and MHT. */
const DOCUMENT =
  /^(\{\\rtf|PK[^ -~]{2}|\xd0\xcf.\xe0|%PDF-|\xffWPC|(\xef\xbb\xbf)?\s*<(\?xml|!doctype|html)|MIME-Version:)/i;

export function isWordProcessorText(bytes: Buffer): boolean {
  return DOCUMENT.test(bytes.toString('latin1', 0, 64));
}

/** Whether a word processor saved this file in a format of its own. */
export async function isWordProcessorFile(path: string): Promise<boolean> {
  try {
    // A pipe cannot be read a second time.
    if (!(await stat(path)).isFile()) return false;
    const file = await open(path);
    // Node 18 reads nothing into a bare buffer, so it is passed as an option.
    const { buffer } = await file.read({ buffer: Buffer.alloc(64) }).finally(() => file.close());
    return isWordProcessorText(buffer);
  } catch {
    return false;
  }
}
