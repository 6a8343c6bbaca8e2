export const MAX_LINE_CHARACTERS = 1024;

export interface InputLine {
  number: number;
  /** Unset if the line is over the limit. */
  text: string | undefined;
}

/** Windows tools often write UTF-16, and say so in the first byte. The decoder drops the mark itself. */
function encodingOf([first]: Uint8Array): string {
  if (first === 0xff) return 'utf-16le';
  return first === 0xfe ? 'utf-16be' : 'utf-8';
}

/** Yields each line as it arrives. One that passes the limit is yielded at once, and the rest of it skipped. */
export async function* readLines(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<InputLine> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let number = 1;
  let text: string | undefined = '';
  let previous = '';
  for await (const chunk of chunks) {
    decoder ??= new TextDecoder(encodingOf(chunk));
    for (const character of decoder.decode(chunk, { stream: true })) {
      if (character === '\r' || (character === '\n' && previous !== '\r')) {
        if (text !== undefined) yield { number, text };
        number++;
        text = '';
      } else if (character !== '\n' && text !== undefined) {
        text = text.length < MAX_LINE_CHARACTERS ? text + character : undefined;
        if (text === undefined) yield { number, text };
      }
      previous = character;
    }
  }
  if (text) yield { number, text };
}
