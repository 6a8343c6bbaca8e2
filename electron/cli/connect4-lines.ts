export const MAX_LINE_CHARACTERS = 1024;

export interface InputLine {
  number: number;
  /** Unset if the line is over the limit. */
  text: string | undefined;
}

/** Holds back the first line, from which the encoding is told. */
async function* decode(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  const { decoderFor } = await import('../system/encoding.ts');
  let decoder: ReturnType<typeof decoderFor> | undefined;
  let waiting = Buffer.alloc(0);
  for await (const chunk of chunks) {
    waiting = Buffer.concat([waiting, chunk]);
    if (!decoder && waiting.length <= MAX_LINE_CHARACTERS && !/[\r\n]/.test(waiting.toString())) continue;
    decoder ??= decoderFor(waiting);
    yield decoder.write(waiting);
    waiting = Buffer.alloc(0);
  }
  decoder ??= decoderFor(waiting);
  yield decoder.write(waiting) + (decoder.end() ?? '');
}

/** A line's first word, or all of its leading columns if there are three or more parted by spaces. */
export function positionIn(line: string): string | undefined {
  const spaced = /^\s*\d(\s+\d){2,}(?!\S)/.exec(line);
  return spaced ? spaced[0].replace(/\s/g, '') : /\S+/.exec(line)?.[0];
}

/** Yields each line as it arrives. One that passes the limit is yielded at once, and the rest of it skipped. */
export async function* readLines(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<InputLine> {
  let number = 1;
  let text: string | undefined = '';
  let previous = '';
  for await (const piece of decode(chunks)) {
    for (const character of piece) {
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
