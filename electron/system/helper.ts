// The kiosk's end of the sockets behind which an installed box runs its few scripts as root.
import { once } from 'node:events';
import { connect, type Socket } from 'node:net';
import { createInterface } from 'node:readline';

export interface Helper {
  socket: Socket;
  /** Resolves to the next line of the reply, which is empty if the helper has gone. */
  ask(...request: (string | Uint8Array)[]): Promise<string>;
  close(): void;
}

/** Nothing if it does not answer. */
export async function connectToHelper(path: string): Promise<Helper | undefined> {
  const socket = connect({ path });
  try {
    await once(socket, 'connect');
  } catch {
    return undefined;
  }
  const reader = createInterface(socket);
  const lines = reader[Symbol.asyncIterator]();
  for (const stream of [socket, reader]) stream.on('error', () => undefined);
  socket.on('close', () => reader.close());
  return {
    socket,
    async ask(...request) {
      for (const part of request) socket.write(part);
      const line = await lines.next().catch(() => undefined);
      return line && !line.done ? line.value : '';
    },
    close: () => socket.destroy(),
  };
}
