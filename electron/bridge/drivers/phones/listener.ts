// The phones' own HTTPS server. It shares nothing with the kiosk's, and holds every connection to the limits.
import { once } from 'node:events';
import { createServer, type Server } from 'node:https';
import { type AddressInfo, isIPv6, type Socket } from 'node:net';
import { type WebSocket, WebSocketServer } from 'ws';
import { codeOf } from '../../../system/errors.ts';
import { type Allowance, createAllowance } from '../../allowance.ts';
import { LIMITS } from './limits.ts';
import { isLoopback, neighboursOf, type Network } from './network.ts';
import { createPeers, type Peer } from './peers.ts';
import { parseReport } from './report.ts';
import { answer, refuse, routeOf, type Site } from './routes.ts';
import type { Certificate } from './secrets.ts';

const PORTS_TRIED = 20;
/** A phone that reads none of its answers is cut off rather than queued for. */
const MOST_UNSENT_BYTES = 16 * 1024;

export interface ListenerOptions {
  network: Network;
  port: number;
  certificate: Certificate;
  site: Site;
  limits?: typeof LIMITS;
  isExempt?(address: string): boolean;
}

export interface Listener {
  /** Such as `https://192.168.1.20:8443`. */
  origin: string;
  /** Ends every connection, so that none outlives the code that opened it. */
  hangUp(): void;
  close(): Promise<void>;
}

async function listen(server: Server, address: string, firstPort: number): Promise<void> {
  for (let port = firstPort; ; port++) {
    try {
      return void (await once(server.listen(port, address), 'listening'));
    } catch (error) {
      if (codeOf(error) !== 'EADDRINUSE' || port === firstPort + PORTS_TRIED - 1) throw error;
    }
  }
}

export async function openListener(options: ListenerOptions): Promise<Listener> {
  const { network, certificate, site, limits = LIMITS, isExempt = isLoopback } = options;
  const isNeighbour = neighboursOf(network);
  const peerAt = createPeers(limits, isExempt);
  const connections = new Set<Socket>();
  const allowances = new WeakMap<Socket, Allowance>();
  const peerOf = (socket: Socket): Peer => peerAt(socket.remoteAddress ?? '');

  function maySend(socket: Socket): boolean {
    const allowance = allowances.get(socket) ?? createAllowance(limits.messagesPerConnection);
    allowances.set(socket, allowance);
    return !socket.destroyed && allowance() && peerOf(socket).maySend();
  }

  const server = createServer({
    key: certificate.key,
    cert: certificate.cert,
    maxHeaderSize: limits.headerBytes,
    handshakeTimeout: limits.silenceMs,
    headersTimeout: limits.silenceMs,
    requestTimeout: limits.silenceMs,
    keepAliveTimeout: limits.silenceMs,
    connectionsCheckingInterval: limits.silenceMs / 5,
  });
  server.maxConnections = limits.connections;
  server.timeout = limits.silenceMs;

  // This comes before the handshake, which is the costly part.
  server.on('connection', (socket: Socket) => {
    const peer = socket.remoteAddress && isNeighbour(socket.remoteAddress) && peerOf(socket);
    if (!peer || !peer.mayConnect()) return void socket.destroy();
    socket.setNoDelay();
    peer.connections++;
    connections.add(socket);
    socket.on('close', () => {
      peer.connections--;
      connections.delete(socket);
    });
  });
  server.on('secureConnection', (socket) => socket.disableRenegotiation());
  server.on('request', (request, response) => {
    if (maySend(request.socket)) answer(request, response, site, peerOf(request.socket));
    else refuse(response, 429);
  });
  // Node would otherwise invite a body before the code has been checked.
  server.on('checkContinue', (_request, response) => refuse(response, 403));

  function serveSocket(webSocket: WebSocket, socket: Socket): void {
    const silence = setTimeout(() => webSocket.terminate(), limits.silenceMs);
    // ws closes the socket itself after an oversized or malformed frame.
    webSocket.on('error', () => undefined);
    webSocket.on('close', () => clearTimeout(silence));
    // No browser sends these unasked.
    for (const frame of ['ping', 'pong']) webSocket.on(frame, () => webSocket.terminate());
    webSocket.on('message', (bytes: Buffer) => {
      const report = maySend(socket) && webSocket.bufferedAmount < MOST_UNSENT_BYTES && parseReport(bytes);
      if (!report) return webSocket.terminate();
      silence.refresh();
      webSocket.send(JSON.stringify(site.hear(report, peerOf(socket))));
    });
  }

  const webSockets = new WebSocketServer({ noServer: true, maxPayload: limits.reportBytes });
  server.on('upgrade', (request, _stream, head) => {
    const { socket } = request;
    socket.on('error', () => socket.destroy());
    if (routeOf(request, site.codes()) === 'GET join/socket' && maySend(socket))
      webSockets.handleUpgrade(request, socket, head, (webSocket) => serveSocket(webSocket, socket));
    else socket.end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n', () => socket.destroy());
  });

  await listen(server, network.address, options.port);
  // Running out of file handles, say, must not end the kiosk.
  server.on('error', () => undefined);
  const host = isIPv6(network.address) ? `[${network.address}]` : network.address;

  function hangUp(): void {
    for (const webSocket of webSockets.clients) webSocket.terminate();
    server.closeAllConnections();
    for (const socket of connections) socket.destroy();
  }

  return {
    origin: `https://${host}:${(server.address() as AddressInfo).port}`,
    hangUp,
    async close() {
      const closed = new Promise((resolve) => server.close(resolve));
      hangUp();
      await closed;
    },
  };
}
