// All that the listener answers. The code is checked first, and without it there is only one answer.
import { createHash, timingSafeEqual } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { BoardsView, PhoneReport, PhoneView } from '../../../ipc/phone-wire.ts';
import { LIMITS } from './limits.ts';
import type { Pages } from './pages.ts';
import type { Peer } from './peers.ts';
import { parseReport } from './report.ts';
import type { Codes } from './secrets.ts';

export interface Site {
  codes(): Codes;
  pages: Pages;
  language(): string;
  hear(report: PhoneReport, from: Peer): PhoneView;
  boards?(): Promise<BoardsView>;
}

const POLICY = "default-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
const HEADERS = {
  'Content-Security-Policy': POLICY,
  'Cross-Origin-Resource-Policy': 'same-origin',
  // With `no-referrer`, a browser would give the origin of the page's own requests as "null".
  'Referrer-Policy': 'same-origin',
  'X-Content-Type-Options': 'nosniff',
  'Cache-Control': 'no-store',
};
const REFUSALS = {
  400: 'That is not a report.',
  403: 'Scan the code on the Tiltbox.',
  404: 'There is no such page.',
  413: 'That is too long.',
  429: 'That is too fast.',
};

const digest = (text: string): Buffer => createHash('sha256').update(text).digest();

/** Such as `POST join/report`. Nothing if the code is wrong, or if another site's page is asking. */
export function routeOf({ method, url = '', headers }: IncomingMessage, codes: Codes): string | undefined {
  const [, code = '', rest = ''] = /^\/([^/?]*)([^?]*)/.exec(url) ?? [];
  const given = digest(code);
  const page = (['join', 'boards'] as const).find((name) => timingSafeEqual(given, digest(codes[name])));
  const isOurs = headers.origin === undefined || headers.origin === `https://${headers.host}`;
  return page && isOurs ? `${method} ${page}${rest === '/' ? '' : rest}` : undefined;
}

export function refuse(response: ServerResponse, status: keyof typeof REFUSALS): void {
  response
    .writeHead(status, { ...HEADERS, 'Content-Type': 'text/plain; charset=utf-8', Connection: 'close' })
    .end(`${REFUSALS[status]}\n`);
}

function send(response: ServerResponse, type: string, body: string, policy = POLICY): void {
  const own = { 'Content-Type': `${type}; charset=utf-8`, 'Content-Length': Buffer.byteLength(body) };
  response.writeHead(200, { ...HEADERS, ...own, 'Content-Security-Policy': policy }).end(body);
}

function takeReport(request: IncomingMessage, response: ServerResponse, site: Site, peer: Peer): void {
  // Node reads no more than the stated length, and a body of no stated length is refused unread.
  if (!(Number(request.headers['content-length']) <= LIMITS.reportBytes)) return refuse(response, 413);
  const chunks: Buffer[] = [];
  request.on('data', (chunk: Buffer) => chunks.push(chunk));
  request.on('end', () => {
    const report = parseReport(Buffer.concat(chunks));
    if (report) send(response, 'application/json', JSON.stringify(site.hear(report, peer)));
    else refuse(response, 400);
  });
}

export function answer(request: IncomingMessage, response: ServerResponse, site: Site, peer: Peer): void {
  const route = routeOf(request, site.codes());
  if (!route) return refuse(response, 403);
  if (route === 'POST join/report') return takeReport(request, response, site, peer);
  if (route === 'GET boards/view' && site.boards) {
    if (!peer.mayLoadPage()) return refuse(response, 429);
    return void site.boards().then(
      (view) => send(response, 'application/json', JSON.stringify(view)),
      () => response.destroy(),
    );
  }
  const page =
    route === 'GET join' ? site.pages.join : route === 'GET boards' && site.boards && site.pages.boards;
  if (!page) return refuse(response, 404);
  if (!peer.mayLoadPage()) return refuse(response, 429);
  // Older Safari does not count a WebSocket as 'self'.
  const socket = `wss://${request.headers.host?.replace(/[^\w.:[\]-]/g, '')}`;
  const policy = `${POLICY}; ${page.policy}; connect-src 'self' ${socket}`;
  send(response, 'text/html', page.html(site.language()), policy);
}
