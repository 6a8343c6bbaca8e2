// The loopback server that both shells load the page from.
import { timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { type WebSocket, WebSocketServer } from 'ws';
import { type LinkToPage, MAX_MESSAGE_BYTES } from '../ipc/messages.ts';
import { GAMES_PATH } from '../ipc/dropped-games.ts';
import { allowGameRequest, gameFiles } from './game-files.ts';
import type { Loopback } from './loopback.ts';
import { packagePath } from '../system/paths.ts';
import { builtFiles, refuse, sendAsset } from './static-files.ts';
import type { Host } from './host-types.ts';

/** A page this far behind is frozen. It is cut off rather than queued for, and starts afresh if it wakes. */
const MAX_UNSENT_BYTES = 32 * 1024 * 1024;

export interface ServerOptions {
  host: Pick<Host, 'attach' | 'readAsset' | 'readGameFile'>;
  loopback: Loopback;
  /** False under Electron, whose link is IPC. */
  webSocket: boolean;
  /** The built page. */
  webFolder?: string;
}

export interface Server {
  close(): Promise<void>;
}

function linkOver(socket: WebSocket): LinkToPage {
  return {
    send(message) {
      if (socket.bufferedAmount > MAX_UNSENT_BYTES) socket.terminate();
      else if (socket.readyState === socket.OPEN) socket.send(JSON.stringify(message));
    },
    subscribe(listener) {
      const onMessage = (bytes: Buffer): void => listener(parseJson(bytes.toString()));
      socket.on('message', onMessage);
      return () => void socket.off('message', onMessage);
    },
  };
}

/** What is not JSON goes on as undefined, for the host to refuse like any other bad message. */
function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function startServer(options: ServerOptions): Server {
  const { host, loopback, webSocket, webFolder = packagePath('dist/web') } = options;
  const { server, token } = loopback;
  const home = new URL(loopback.url);

  /** Nothing for another site's request, or for one under another name, as in DNS rebinding. */
  function addressOf({ url = '', headers }: IncomingMessage): URL | undefined {
    if (headers.host !== home.host || !url.startsWith('/')) return undefined;
    const address = new URL(home.origin + url);
    // A sandboxed game has no origin, and gets only files whose secret path it knows.
    const isGames = headers.origin === 'null' && address.pathname.startsWith(GAMES_PATH);
    return isGames || (headers.origin ?? home.origin) === home.origin ? address : undefined;
  }

  function hasToken(address: URL): boolean {
    const given = Buffer.from(address.searchParams.get('token') ?? '');
    return given.length === token.length && timingSafeEqual(given, Buffer.from(token));
  }

  const sendBuilt = builtFiles(webFolder, home.origin);
  const sendGameFile = gameFiles((path) => host.readGameFile(path), home.origin);

  loopback.answerWith((request, response) => {
    const address = addressOf(request);
    if (!address) return refuse(response, 403, 'This server answers only its own page.');
    const isForGame = address.pathname.startsWith(GAMES_PATH);
    if (isForGame && request.method === 'OPTIONS') return allowGameRequest(response);
    if (request.method !== 'GET' && request.method !== 'HEAD')
      return refuse(response, 405, 'Only GET is served.');
    const path = address.pathname === '/' ? '/index.html' : address.pathname;
    if (isForGame) return sendGameFile(request, response, path);
    if (/^\/(files|skins)\//.test(path)) {
      const reading = host.readAsset(path).catch(() => undefined);
      return void reading.then((content) => sendAsset(response, path, content));
    }
    // The page and its link need the token; the scripts and pictures that it loads hold no secret.
    if (/\.html$/i.test(path) && !hasToken(address)) {
      return refuse(response, 403, 'Open the whole address that "tiltbox start" printed, with its token.');
    }
    sendBuilt(request, response, path);
  });

  const sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_MESSAGE_BYTES });
  server.on('upgrade', (request, stream, head) => {
    const address = addressOf(request);
    if (!webSocket || address?.pathname !== '/link' || !request.headers.origin || !hasToken(address)) {
      stream.on('error', () => stream.destroy());
      stream.end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n', () => stream.destroy());
      return;
    }
    sockets.handleUpgrade(request, stream, head, (socket) => {
      // ws closes the socket itself after an oversized or malformed frame.
      socket.on('error', () => undefined);
      socket.on('close', host.attach(linkOver(socket)));
    });
  });

  return {
    close() {
      for (const socket of sockets.clients) socket.terminate();
      return loopback.close();
    },
  };
}
