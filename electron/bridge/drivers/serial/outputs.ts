// The host's end of the exchange with one controller: one line at a time, each repeated until acknowledged.
import { formatHostLine, type HostMessage, type ParsedLine } from '../../../../firmware-protocol/codec.ts';
import type { Output } from '../../../../firmware-protocol/output.ts';

/** Opening the port resets an Uno, which is then deaf for up to three seconds. */
const IDENTIFY_TRIES = 5;
const IDENTIFY_PERIOD_MS = 1000;
const RETRY_MS = 250;
const PING_PERIOD_MS = 1000;
/** The next disc goes after this long even if the dropper's report was lost. */
const DROP_TIMEOUT_MS = 5000;
/** One side's discs in a whole game. */
const MAX_WAITING_DROPS = 21;

type Picture = Exclude<Output, { kind: 'drop' }>;
type Timer = ReturnType<typeof setTimeout> | undefined;

export interface OutputChannel {
  /** Asks the controller to greet, a few times at most. */
  identify(): void;
  show(output: Output): void;
  /** Takes every line that the controller sends. */
  receive(message: ParsedLine): void;
  /** Says goodbye to a controller that listens, and writes nothing after that. */
  close(): void;
}

/**
 * `write` gets whole lines, LF included. Until the controller says `HAS` it is sent only the few requests to
 * greet, so a sketch that never reads is left in peace.
 */
export function createOutputChannel(write: (line: string) => void): OutputChannel {
  const pictures = new Map<Picture['kind'], Picture>();
  /** The kinds that have something to send, in the order they began to wait. */
  const waiting = new Set<Output['kind']>();
  let drops: number[] = [];
  let dropId = 0;
  let takes: Output['kind'][] | null = null;
  let greeted = false;
  let closed = false;
  let unanswered: { kind: HostMessage['kind']; checksum: number } | null = null;
  let identifyTimer: Timer;
  let lineTimer: Timer;
  /** Set while the dropper is at work. */
  let dropTimer: Timer;

  function askToGreet(triesLeft: number): void {
    clearTimeout(identifyTimer);
    if (closed || triesLeft === 0 || (greeted && takes)) return;
    identifyTimer = setTimeout(() => askToGreet(triesLeft - 1), IDENTIFY_PERIOD_MS);
    write(formatHostLine({ kind: 'identify' }));
  }

  function send(message: HostMessage): void {
    const line = formatHostLine(message);
    unanswered = { kind: message.kind, checksum: parseInt(line.slice(-3), 16) };
    clearTimeout(lineTimer);
    lineTimer = setTimeout(() => send(message), RETRY_MS);
    write(line);
  }

  function takeNext(): HostMessage | undefined {
    const kind = [...waiting].find((kind) => takes?.includes(kind) && !(kind === 'drop' && dropTimer));
    if (!kind) return undefined;
    waiting.delete(kind);
    if (kind !== 'drop') return pictures.get(kind);
    const column = drops.shift();
    if (drops.length > 0) waiting.add('drop');
    dropId = (dropId % 255) + 1;
    return column === undefined ? undefined : { kind, column, id: dropId };
  }

  function sendNext(): void {
    const message = unanswered ? undefined : takeNext();
    if (message) send(message);
  }

  function moveOn(): void {
    unanswered = null;
    clearTimeout(lineTimer);
    lineTimer = setTimeout(() => send({ kind: 'ping' }), PING_PERIOD_MS);
    sendNext();
  }

  function freeDropper(): void {
    clearTimeout(dropTimer);
    dropTimer = undefined;
    sendNext();
  }

  /** The controller has started afresh. A drop under way is not repeated: the disc may have fallen. */
  function startOver(outputs: Output['kind'][]): void {
    takes = outputs;
    for (const kind of pictures.keys()) waiting.add(kind);
    moveOn();
    if (!unanswered) send({ kind: 'ping' });
  }

  function showPicture(picture: Picture): void {
    const before = pictures.get(picture.kind);
    if (before && formatHostLine(before) === formatHostLine(picture)) return;
    pictures.set(picture.kind, picture);
    waiting.add(picture.kind);
    if (picture.kind === 'board' && !/[12]/.test(picture.cells)) {
      // The game is over or has begun again, so its discs are no longer wanted.
      drops = [];
      waiting.delete('drop');
      if (unanswered?.kind === 'drop') moveOn();
    }
  }

  return {
    identify: () => askToGreet(IDENTIFY_TRIES),
    show(output) {
      if (closed) return;
      if (output.kind !== 'drop') showPicture(output);
      else if (takes?.includes('drop') && drops.length < MAX_WAITING_DROPS) {
        drops.push(output.column);
        waiting.add('drop');
      }
      sendNext();
    },
    receive(message) {
      if (closed) return;
      if (message.type === 'hello') greeted = true;
      else if (message.type === 'has') startOver(message.outputs);
      else if (message.type === 'done') freeDropper();
      else if (message.type === 'ok' && message.checksum === unanswered?.checksum) {
        if (unanswered.kind === 'drop') dropTimer = setTimeout(freeDropper, DROP_TIMEOUT_MS);
        moveOn();
      }
    },
    close() {
      if (closed) return;
      closed = true;
      for (const timer of [identifyTimer, lineTimer, dropTimer]) clearTimeout(timer);
      if (takes) write(formatHostLine({ kind: 'bye' }));
    },
  };
}
