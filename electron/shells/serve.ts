import type { Loopback } from '../server/loopback.ts';
import { startServer } from '../server/server.ts';
import type { Host } from '../server/host-types.ts';
import type { LinkToPage } from '../ipc/messages.ts';
import { powerOff } from './power.ts';
import { createRestartableHost } from './restartable-host.ts';
import type { KioskOptions, Launcher } from './types.ts';

export interface Served {
  host: Host;
  /** Asks every attached page for a `pong`. */
  ping(): void;
  close(): Promise<void>;
}

/** Starts the host and serves it on `loopback`, which it then owns. The same for every shell. */
export async function serve(
  options: KioskOptions,
  loopback: Loopback,
  link: 'websocket' | 'ipc',
  launcher: Launcher,
): Promise<Served> {
  const { log, quit, print = console.log } = launcher;
  const inner = await createRestartableHost(
    { ...options, print, log, powerOff: () => powerOff(quit) },
    quit,
  ).catch(async (error: unknown) => {
    await loopback.close();
    throw error;
  });

  const pages = new Set<LinkToPage>();
  const host: Host = {
    ...inner,
    attach(page) {
      const detach = inner.attach(page);
      pages.add(page);
      return () => {
        pages.delete(page);
        detach();
      };
    },
  };

  const server = startServer({ host, loopback, webSocket: link === 'websocket' });
  return {
    host,
    ping: () => pages.forEach((page) => page.send({ type: 'ping' })),
    async close() {
      await server.close();
      await host.close();
    },
  };
}
