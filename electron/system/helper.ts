// The kiosk's end of the sockets behind which an installed box runs its few scripts as root.
import { once } from 'node:events';
import { connect, type Socket } from 'node:net';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

/** Each is a script in deploy/root/usr/libexec/tiltbox/, which says what it takes. */
export const HELPERS = ['stick', 'boot-files', 'clock'] as const;

export interface Helper {
  socket: Socket;
  /** Resolves to the next line of the reply, which is empty if the helper has gone. */
  ask(...request: (string | Uint8Array)[]): Promise<string>;
  close(): void;
}

export function helperSocket({ root }: { root: string }, name: (typeof HELPERS)[number]): string {
  return join(root, `run/tiltbox-${name}.socket`);
}

/** Nothing if it does not answer. */
export async function openHelper(path: string): Promise<Helper | undefined> {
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

/** One request and its reply. Nothing if the helper does not answer. */
export async function askHelper(
  path: string,
  ...request: (string | Uint8Array)[]
): Promise<string | undefined> {
  const helper = await openHelper(path);
  return helper?.ask(...request).finally(helper.close);
}
