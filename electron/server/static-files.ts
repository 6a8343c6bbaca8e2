// Sends the built page and the makers' asset files, all under the same headers.
import type { IncomingMessage, ServerResponse } from 'node:http';
import { extname } from 'node:path';
import type { Readable } from 'node:stream';
import sirv from 'sirv';
import { GAMES_PATH } from '../ipc/dropped-games.ts';

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "worker-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self' data:",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const HEADERS = {
  'Content-Security-Policy': CONTENT_SECURITY_POLICY,
  // These two unlock SharedArrayBuffer, by which a search is stopped.
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
  'Cross-Origin-Resource-Policy': 'same-origin',
  'Referrer-Policy': 'no-referrer',
  'X-Content-Type-Options': 'nosniff',
  'Cache-Control': 'no-cache',
};

/** A maker's file is sent only as a picture, text or plain bytes, so that it can never run as a page or script. */
const PICTURE_TYPES: Record<string, string> = {
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.jpeg': 'image/jpeg',
  '.webp': 'image/webp',
  '.gif': 'image/gif',
  '.bmp': 'image/bmp',
  '.avif': 'image/avif',
};
const PLAIN_TEXT = 'text/plain; charset=utf-8';

/** The build's names are plain, so a path with an escape or a leading dot anywhere is none of them. */
const BUILT_PATH = /^(\/[\w-][\w.-]*)+$/;

export function refuse(response: ServerResponse, status: number, text: string): void {
  response.writeHead(status, { ...HEADERS, 'Content-Type': PLAIN_TEXT }).end(`${text}\n`);
}

const sendNotFound = (response: ServerResponse): void => refuse(response, 404, 'There is no such file.');

export function sendAsset(
  response: ServerResponse,
  path: string,
  content: Buffer | string | undefined,
): void {
  if (content === undefined) return sendNotFound(response);
  const type = typeof content === 'string' ? PLAIN_TEXT : PICTURE_TYPES[extname(path).toLowerCase()];
  response.writeHead(200, { ...HEADERS, 'Content-Type': type ?? 'application/octet-stream' }).end(content);
}

/** Serves exactly the file at `path`, which is the one that the caller has checked the token for. */
export function builtFiles(
  folder: string,
  origin: string,
): (request: IncomingMessage, response: ServerResponse, path: string) => void {
  // With `dev`, sirv looks on the disk each time, so a rebuild under a running host is served too.
  const serve = sirv(folder, { dev: true, extensions: [] });
  // The page's policy also decides where a game's frame may navigate itself.
  const policy = `${CONTENT_SECURITY_POLICY}; frame-src ${origin}${GAMES_PATH}`;
  const headers = { ...HEADERS, 'Content-Security-Policy': policy };
  return (request, response, path) => {
    if (!BUILT_PATH.test(path)) return sendNotFound(response);
    for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
    // sirv neither catches a failed read nor closes the file when a page leaves in the middle of it.
    response.on('pipe', (file: Readable) => {
      file.on('error', () => response.destroy());
      response.on('close', () => file.destroy());
    });
    // The page asks for no ranges, and sirv throws on a backwards one.
    delete request.headers.range;
    request.url = path;
    serve(request, response, () => sendNotFound(response));
  };
}
