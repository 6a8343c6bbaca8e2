// A restored backup changes the config and every stored file, so the host starts afresh under its pages.
import { createListeners } from '../../apps/kit/listeners.ts';
import type { Text } from '../../apps/kit/text.ts';
import { createHost } from '../host.ts';
import type { LinkToPage, PageMessage } from '../ipc/messages.ts';
import type { Host, HostOptions } from '../server/host-types.ts';
import { messageOf } from '../system/errors.ts';

interface Connection {
  /** Joins the page to a host, and hands that what the page has said since it had one. */
  join(host: Host): void;
  leave(): void;
}

function connectionFor(page: LinkToPage): Connection & { close(): void } {
  let waiting: unknown[] = [];
  let hello: unknown;
  let hear: ((message: unknown) => void) | undefined;
  let detach: (() => void) | undefined;
  const unsubscribe = page.subscribe((message) => {
    if ((Object(message) as { type?: unknown }).type === 'hello') hello = message;
    if (hear) hear(message);
    else waiting.push(message);
  });

  function leave(): void {
    detach?.();
    detach = undefined;
    // The next host then sends the page all that it holds.
    waiting = hello ? [hello] : [];
  }

  return {
    join(host) {
      detach = host.attach({
        send(message) {
          if (message.type === 'replaced') hello = undefined;
          page.send(message);
        },
        subscribe(listener) {
          hear = listener;
          return () => (hear = undefined);
        },
      });
      for (const message of waiting.splice(0)) hear?.(message);
    },
    leave,
    close() {
      unsubscribe();
      leave();
    },
  };
}

/** `onFailure` hears of a host that would not start again. */
export async function createRestartableHost(options: HostOptions, onFailure: () => void): Promise<Host> {
  const connections = new Set<Connection>();
  const notices = new Map<string, Text | null>();
  const listeners = createListeners<[PageMessage]>();
  let restarting: Promise<void> | undefined;

  async function start(): Promise<Host> {
    const started = await createHost({ ...options, restart });
    started.onPageMessage(listeners.emit);
    for (const [id, words] of notices) started.setNotice(id, words);
    return started;
  }

  async function replaceHost(): Promise<void> {
    for (const connection of connections) connection.leave();
    await host.close();
    host = await start();
    restarting = undefined;
    for (const connection of connections) connection.join(host);
  }

  function restart(): void {
    restarting ??= replaceHost().catch((error: unknown) => {
      options.log(`The host did not start again: ${messageOf(error)}`);
      onFailure();
    });
  }

  let host = await start();
  return {
    attach(page) {
      const connection = connectionFor(page);
      connections.add(connection);
      if (!restarting) connection.join(host);
      return () => {
        connections.delete(connection);
        connection.close();
      };
    },
    onPageMessage: listeners.add,
    setNotice(id, words) {
      notices.set(id, words);
      host.setNotice(id, words);
    },
    readGameFile: (path) => host.readGameFile(path),
    readAsset: (path) => host.readAsset(path),
    async close() {
      await restarting;
      await host.close();
    },
  };
}
