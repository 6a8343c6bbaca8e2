import {
  type ControllerMessage,
  HEARTBEAT_TIMEOUT_MS,
  MAX_LINE_BYTES,
  parseControllerLine,
} from '../../../../firmware-protocol/codec.ts';
import type { Output } from '../../../../firmware-protocol/output.ts';
import { createOutputChannel } from './outputs.ts';
import { createLineReader } from './lines.ts';
import type { OpenPort } from '../../buses/serial.ts';

export interface Connection {
  show(output: Output): void;
  close(): Promise<void>;
}

export interface ConnectionListener {
  message(message: ControllerMessage): void;
  dropped(): void;
  /** The port failed, or its heartbeat stopped. The connection still has to be closed. */
  ended(why: 'lost' | 'silent'): void;
}

/** One opening of one port: bytes to messages, outputs to bytes, and the heartbeat's watchdog. */
export async function connect(
  open: OpenPort,
  path: string,
  listener: ConnectionListener,
): Promise<Connection> {
  let isOpen = true;
  let watchdog: NodeJS.Timeout | undefined;
  let goodLines = 0;

  function onSilence(): void {
    // It may be the host that stalled, so lines that are waiting are read first.
    const before = goodLines;
    setImmediate(() => isOpen && goodLines === before && listener.ended('silent'));
  }

  function onLine(line: string): void {
    const parsed = parseControllerLine(line);
    if (!isOpen || parsed.type === 'blank') return;
    if (parsed.type === 'dropped') return listener.dropped();
    goodLines++;
    if (parsed.type === 'held') watchdog ??= setTimeout(onSilence, HEARTBEAT_TIMEOUT_MS);
    watchdog?.refresh();
    listener.message(parsed);
    outputs.receive(parsed);
  }

  const port = await open(path, {
    // Room for the longest line, its CR, and one byte more to show that a line was too long.
    bytes: createLineReader(MAX_LINE_BYTES + 2, onLine),
    lost: () => isOpen && listener.ended('lost'),
  });
  const outputs = createOutputChannel(port.write);
  outputs.identify();

  return {
    show: outputs.show,
    close() {
      isOpen = false;
      clearTimeout(watchdog);
      outputs.close();
      return port.close();
    },
  };
}
