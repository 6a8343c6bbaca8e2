// The page's address, taken before the host has loaded so that a browser can start meanwhile.
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type RequestListener, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { codeOf } from '../system/errors.ts';

const LOOPBACK = '127.0.0.1';

export interface Loopback {
  server: Server;
  token: string;
  /** The page's address, with its token. */
  url: string;
  /** Hands over every request, starting with those that have been waiting. */
  answerWith(listener: RequestListener): void;
  close(): Promise<void>;
}

function listenError(error: unknown, port: number): unknown {
  const cause = { EADDRINUSE: 'is in use', EACCES: 'is for root only' }[codeOf(error) ?? ''];
  return cause ? new Error(`Port ${port} ${cause}. Choose another with --port.`) : error;
}

/** The page's address, made to start on a screen other than the menu if one is named. */
export function addressOpeningOn(url: string, screen: string | undefined): string {
  return screen ? `${url}&open=${screen}` : url;
}

export interface LoopbackOptions {
  /** 0 takes any free one. */
  port: number;
  /** Has the page test itself once the menu has drawn. */
  selfTest?: string;
}

export async function openLoopback(
  { port, selfTest }: LoopbackOptions,
  token = randomBytes(24).toString('hex'),
): Promise<Loopback> {
  const waiting: Parameters<RequestListener>[] = [];
  let answer: RequestListener = (request, response) => void waiting.push([request, response]);
  const server = createServer((request, response) => answer(request, response));
  await once(server.listen(port, LOOPBACK), 'listening').catch((error: unknown) => {
    throw listenError(error, port);
  });
  const query = new URLSearchParams({ token, ...(selfTest && { selftest: selfTest }) });

  return {
    server,
    token,
    url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/?${query}`,
    answerWith(listener) {
      answer = listener;
      for (const [request, response] of waiting.splice(0)) answer(request, response);
    },
    async close() {
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
    },
  };
}
