import {
  type ControllerMessage,
  HEARTBEAT_TIMEOUT_MS,
  MAX_RAW_LINE_BYTES,
} from '../../../../firmware-protocol/codec.ts';
import type { Output } from '../../../../firmware-protocol/output.ts';
import type { OpenPort } from '../../buses/serial.ts';
import { createLineReader } from './lines.ts';
import { createMessageReader, type DropReason } from './messages.ts';
import { createOutputChannel } from './outputs.ts';
import { type Unreadable, watchUnreadable } from './unreadable.ts';

export interface Connection {
  show(output: Output): void;
  close(): Promise<void>;
}

export interface ConnectionListener {
  /** Returns whether the message was believed. */
  message(message: ControllerMessage): boolean;
  dropped(line: string, reason: DropReason): void;
  /** Nothing that the port sends can be read; or, with no trouble, that is over. */
  unreadable(trouble: Unreadable | undefined): void;
  /** The port failed, or its heartbeat stopped. The connection still has to be closed. */
  ended(why: 'lost' | 'silent'): void;
}

/** One opening of one port: bytes to messages, outputs to bytes, and the heartbeat's watchdog. */
export async function connect(
  open: OpenPort,
  { path, baud, speaksFirst }: { path: string; baud: number; speaksFirst?: boolean },
  listener: ConnectionListener,
): Promise<Connection> {
  const readMessage = createMessageReader();
  const unreadable = watchUnreadable(listener.unreadable);
  let isOpen = true;
  let watchdog: NodeJS.Timeout | undefined;
  let goodLines = 0;

  function onSilence(): void {
    // It may be the host that stalled, so lines that are waiting are read first.
    const before = goodLines;
    setImmediate(() => isOpen && goodLines === before && listener.ended('silent'));
  }

  function onLine(line: string): void {
    const parsed = readMessage(line);
    if (!isOpen || parsed.type === 'blank') return;
    if (parsed.type === 'dropped') {
      unreadable.dropped(line, parsed.reason);
      return listener.dropped(line, parsed.reason);
    }
    if (goodLines++ === 0 && speaksFirst) outputs.identify();
    unreadable.understood();
    const isBelieved = listener.message(parsed);
    // A heartbeat from before the greeting may be left over from before the board's reset, which silences it.
    if (parsed.type === 'held' && isBelieved) watchdog ??= setTimeout(onSilence, HEARTBEAT_TIMEOUT_MS);
    watchdog?.refresh();
    outputs.receive(parsed);
  }

  // One byte more than the longest line shows that a line was too long.
  const lines = createLineReader(MAX_RAW_LINE_BYTES + 1, onLine);
  const port = await open(
    path,
    {
      bytes(bytes) {
        lines.read(bytes);
        if (isOpen) unreadable.waiting(lines.unfinished());
      },
      lost: () => isOpen && listener.ended('lost'),
    },
    baud,
  );
  const outputs = createOutputChannel(port.write);
  if (!speaksFirst) outputs.identify();

  return {
    show: outputs.show,
    close() {
      isOpen = false;
      clearTimeout(watchdog);
      unreadable.stop();
      outputs.close();
      return port.close();
    },
  };
}
