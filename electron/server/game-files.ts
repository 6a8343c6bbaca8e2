// Sends a dropped-in game's files. The headers here are what confines a stranger's code.
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { GameFileReply } from './host-types.ts';

/** `own` is the address that the game's files are under. Code may come from anywhere that is not the network. */
function contentSecurityPolicy(own: string): string {
  return [
    // With no origin of its own, a game has no cookies or storage, and no way into the page. It cannot
    // open windows or dialogs, download, or send a form. Chromium also gives it a process of its own.
    'sandbox allow-scripts allow-forms',
    `default-src ${own} data: blob: 'unsafe-inline' 'unsafe-eval'`,
    "frame-src 'none'",
    "object-src 'none'",
    "form-action 'none'",
  ].join('; ');
}

const HEADERS = {
  // A content security policy says nothing about WebRTC, or about links that only open a connection.
  'Connection-Allowlist': '(response-origin);webrtc=block',
  'X-DNS-Prefetch-Control': 'off',
  // To a game, its own files are another origin's. Their address is what keeps other sites from them.
  'Access-Control-Allow-Origin': '*',
  'Access-Control-Expose-Headers': '*',
  'Cross-Origin-Resource-Policy': 'cross-origin',
  // A cross-origin isolated page takes only frames that say this.
  'Cross-Origin-Embedder-Policy': 'require-corp',
  'Referrer-Policy': 'no-referrer',
  'Cache-Control': 'no-store',
};

/** Sound and video cannot seek or loop without ranges. Any other kind of range gets the whole file. */
function rangeOf(header: string | undefined, length: number): [from: number, to: number] | undefined {
  const [, first, last] = /^bytes=(\d+)-(\d*)$/.exec(header ?? '') ?? [];
  const [from, to] = [Number(first), Math.min(last ? Number(last) : Infinity, length - 1)];
  return from <= to ? [from, to] : undefined;
}

/** A game's libraries may add headers to a request, and the browser then asks first. */
export function allowGameRequest(response: ServerResponse): void {
  response.writeHead(204, { ...HEADERS, 'Access-Control-Allow-Headers': '*' }).end();
}

function sendGameFile(
  request: IncomingMessage,
  response: ServerResponse,
  origin: string,
  file: GameFileReply | undefined,
): void {
  if (!file) {
    const policy = { 'Content-Security-Policy': "sandbox; default-src 'none'" };
    response.writeHead(404, { ...HEADERS, ...policy, 'Content-Type': 'text/plain' });
    return void response.end('There is no such file.\n');
  }
  const { base, type, bytes } = file;
  const range = rangeOf(request.headers.range, bytes.length);
  const body = range ? bytes.subarray(range[0], range[1] + 1) : bytes;
  response.writeHead(range ? 206 : 200, {
    ...HEADERS,
    'Content-Security-Policy': contentSecurityPolicy(origin + base),
    'Content-Type': type,
    'Content-Length': body.length,
    'Accept-Ranges': 'bytes',
    ...(range && { 'Content-Range': `bytes ${range.join('-')}/${bytes.length}` }),
  });
  response.end(body);
}

/**
 * Reads one file at a time, and none whose request has been called off. A game could otherwise fill the host's
 * memory by asking for its largest file over and over.
 */
export function gameFiles(
  read: (path: string) => Promise<GameFileReply | undefined>,
  origin: string,
): (request: IncomingMessage, response: ServerResponse, path: string) => void {
  let queue = Promise.resolve();
  return (request, response, path) => {
    queue = queue.then(async () => {
      if (request.socket.destroyed) return;
      sendGameFile(request, response, origin, await read(path).catch(() => undefined));
    });
  };
}
