// Notices a port whose lines cannot be read, and says what the likely cause is.
import type { Text } from '../../../../apps/kit/text.ts';
import { deviceWords } from '../../../ipc/words.ts';
import type { DropReason } from './messages.ts';

/** A board's start-up banner is over by then, and its first good line has come. */
const PATIENCE_MS = 1500;
/** Half a line and a word of welcome are no fault. Once a port has been understood, it is given more benefit of the doubt. */
const TOO_MANY = { atFirst: 3, later: 20 };
/** So much text with no line end in it is not a line that is still on its way. */
const UNFINISHED_BYTES = 64;
/** The notice has four short lines on the smallest screen, and its advice must fit too. */
const SAMPLE_CHARACTERS = { text: 30, garbled: 10 };

export type Cause = DropReason | 'no-line-end';

export interface Unreadable {
  cause: Cause;
  sample: string;
}

export interface UnreadableWatch {
  dropped(line: string, reason: DropReason): void;
  /** Takes whatever has come since the last line end. */
  waiting(unfinished: string): void;
  understood(): void;
  stop(): void;
}

/** The start of a line, with every byte that is not plain text shown as a question mark. */
export function sampleOf(line: string, characters: number): string {
  const plain = line.replace(/\t/g, ' ').replace(/[^ -~]/g, '?');
  return plain.length > characters ? `${plain.slice(0, characters)}...` : plain;
}

/** At the wrong speed, a good share of the bytes are not text at all. */
const isGarbled = (line: string): boolean => line.replace(/[\t -~]/g, '').length > line.length / 5;

/** Calls back with the trouble once a port has sent nothing readable for a while, and with none when it has. */
export function watchUnreadable(onChange: (trouble: Unreadable | undefined) => void): UnreadableWatch {
  let drops = 0;
  let latest: Unreadable | undefined;
  let tooMany = TOO_MANY.atFirst;
  let timer: NodeJS.Timeout | undefined;
  let isTold = false;

  function suspect(line: string, cause: Cause): void {
    // What follows a complaint, such as Python's prompt, says less than it did.
    if (timer && latest?.cause === 'complaint' && cause !== 'complaint') return;
    latest = isGarbled(line)
      ? { cause: 'not-ascii', sample: sampleOf(line, SAMPLE_CHARACTERS.garbled) }
      : { cause, sample: sampleOf(line, SAMPLE_CHARACTERS.text) };
    timer ??= setTimeout(() => {
      isTold = true;
      onChange(latest);
    }, PATIENCE_MS);
  }

  return {
    dropped(line, reason) {
      // A sketch that cannot find its sensor says so once, and stops.
      const isEnough = reason === 'complaint' || (reason === 'too-long' && tooMany === TOO_MANY.atFirst);
      if (++drops >= tooMany || isEnough) suspect(line, reason);
    },
    waiting(unfinished) {
      if (unfinished.length >= UNFINISHED_BYTES) suspect(unfinished, 'no-line-end');
    },
    understood() {
      [drops, tooMany] = [0, TOO_MANY.later];
      clearTimeout(timer);
      timer = undefined;
      if (isTold) onChange(undefined);
      isTold = false;
    },
    stop: () => clearTimeout(timer),
  };
}

export function unreadableProblem(path: string, baud: number, { cause, sample }: Unreadable): Text {
  return deviceWords('unreadable', { path, sample, advice: deviceWords(`unreadable.${cause}`, { baud }) });
}
