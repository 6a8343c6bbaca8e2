import { createHost } from '../host/host.ts';
import { startServer } from '../host/server.ts';
import type { Host } from '../host/types.ts';
import type { LinkToPage } from '../ipc.ts';
import { powerOff } from './power.ts';
import type { KioskOptions, Launcher } from './types.ts';

export interface Served {
  host: Host;
  url: string;
  /** Asks every attached page for a `pong`. */
  ping(): void;
  close(): Promise<void>;
}

/** Starts the host and its server, the same way for every shell. */
export async function serve(
  options: KioskOptions,
  link: 'websocket' | 'ipc',
  launcher: Launcher,
): Promise<Served> {
  const { configFile, dataDir, serialPorts, port, selfTest } = options;
  const { log, quit } = launcher;
  const inner = await createHost({ configFile, dataDir, serialPorts, log, powerOff: () => powerOff(quit) });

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

  try {
    const server = await startServer({ host, port, webSocket: link === 'websocket' });
    const url = new URL(server.url);
    if (selfTest) url.searchParams.set('selftest', selfTest);
    return {
      host,
      url: url.href,
      ping: () => pages.forEach((page) => page.send({ type: 'ping' })),
      async close() {
        await server.close();
        await host.close();
      },
    };
  } catch (error) {
    await host.close();
    throw error;
  }
}
