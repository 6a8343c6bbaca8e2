import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { MAX_MESSAGE_BYTES } from '../ipc/messages.ts';
import { openLoopback } from './loopback.ts';
import { startServer } from './server.ts';

const folder = mkdtempSync(join(tmpdir(), 'tiltbox-server-'));
const webFolder = join(folder, 'web');
let attached = 0;
const host = {
  attach(link) {
    attached++;
    link.subscribe((message) => link.send({ echo: message ?? 'not JSON' }));
    return () => attached--;
  },
  readAsset: async (path) =>
    ({
      '/skins/2.png': Buffer.from('two.PNG'),
      '/files/skins/page.html': Buffer.from('<p>'),
      '/files/levels/a.html': '<p>',
    })[path],
};
let server;
let home;

beforeAll(async () => {
  mkdirSync(join(webFolder, 'ai'), { recursive: true });
  for (const name of ['web/index.html', 'web/ai/search.wasm', 'web/.hidden', 'outside.txt']) {
    writeFileSync(join(folder, name), name);
  }
  const loopback = await openLoopback({ port: 0 });
  server = startServer({ host, loopback, webSocket: true, webFolder });
  home = new URL(loopback.url);
});
afterAll(async () => {
  await server.close();
  rmSync(folder, { recursive: true });
});

async function get(path, options = {}) {
  const sent = request({ host: home.hostname, port: home.port, path, ...options }).end();
  const [response] = await once(sent, 'response');
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

async function link({ address = home, path = `/link${address.search}`, ...options } = {}) {
  const socket = new WebSocket(`ws://${address.host}${path}`, { origin: address.origin, ...options });
  await once(socket, 'open');
  return socket;
}

test('serves the page isolated and under a strict policy', async () => {
  expect(home.href).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/\?token=[0-9a-f]{48}$/);
  const { body, headers } = await get(`/${home.search}&selftest=smoke`);
  expect(body).toBe('web/index.html');
  expect(headers['cross-origin-opener-policy']).toBe('same-origin');
  expect(headers['cross-origin-embedder-policy']).toBe('require-corp');
  expect(headers['content-security-policy']).toMatch(
    /^default-src 'none'; script-src 'self' 'wasm-unsafe-eval';/,
  );
  expect((await get('/ai/search.wasm')).headers['content-type']).toBe('application/wasm');
  expect(await get('/skins/2.png')).toMatchObject({
    body: 'two.PNG',
    headers: { 'content-type': 'image/png' },
  });
});

test.each([
  '/',
  '/index.html',
  '/ai/../',
  '/?token=',
  `/?token=${'0'.repeat(48)}`,
  `/?token=${'%C3%A9'.repeat(48)}`,
])('refuses the page at %s', async (path) => expect((await get(path)).status).toBe(403));

test.each([
  '/../outside.txt',
  '/%2e%2e/outside.txt',
  '/..%2foutside.txt',
  '/..\\outside.txt',
  `/${folder}/outside.txt`,
  '/skins/../../outside.txt',
  '/skins/4.png',
  '/.hidden',
  '/ai',
  '/index',
  '/index.html/',
  '/index%2ehtml',
  '/%00',
  '/%',
  '//',
])('has nothing at %s', async (path) => expect((await get(path + home.search)).status).toBe(404));

test('never sends a maker’s file as a page', async () => {
  expect((await get('/files/skins/page.html')).headers).toMatchObject({
    'content-type': 'application/octet-stream',
    'x-content-type-options': 'nosniff',
  });
  expect((await get('/files/levels/a.html')).headers['content-type']).toBe('text/plain; charset=utf-8');
});

test('sends a whole file whatever range is asked for', async () => {
  expect((await get('/ai/search.wasm', { headers: { range: 'bytes=5-2' } })).body).toBe('web/ai/search.wasm');
});

test('refuses other hosts, origins and methods', async () => {
  const path = `/${home.search}`;
  expect((await get(path, { headers: { host: `other.test:${home.port}` } })).status).toBe(403);
  expect((await get(path, { headers: { origin: 'http://other.test' } })).status).toBe(403);
  expect((await get(path, { method: 'POST' })).status).toBe(405);
});

test.each([
  { path: '/link' },
  { path: '/link?token=wrong' },
  { origin: 'http://other.test' },
  { origin: 'null' },
  { origin: undefined },
  { headers: { host: 'other.test' } },
])('refuses a link with %o', (options) => expect(link(options)).rejects.toThrow('403'));

test('carries JSON, and hangs up on an oversized message', async () => {
  const socket = await link();
  for (const [sent, echo] of [
    ['{"type":"hello"}', { type: 'hello' }],
    ['{', 'not JSON'],
  ]) {
    socket.send(sent);
    expect(JSON.parse((await once(socket, 'message'))[0])).toEqual({ echo });
  }
  expect(attached).toBe(1);
  socket.send('x'.repeat(MAX_MESSAGE_BYTES + 1));
  expect((await once(socket, 'close'))[0]).toBe(1009);
  await expect.poll(() => attached).toBe(0);
});

test('offers no link under Electron, and a new token each launch', async () => {
  const loopback = await openLoopback({ port: 0 });
  const other = startServer({ host, loopback, webSocket: false, webFolder });
  const address = new URL(loopback.url);
  expect(address.search).not.toBe(home.search);
  await expect(link({ address })).rejects.toThrow('403');
  await other.close();
});

test('answers a browser that asked before the host was up, under the same rules', async () => {
  const loopback = await openLoopback({ port: 0 });
  const { port, search } = new URL(loopback.url);
  const early = [];
  for (const path of [`/${search}`, '/']) {
    early.push(get(path, { port }));
    await once(loopback.server, 'request');
  }
  const late = startServer({ host, loopback, webSocket: true, webFolder });
  expect(await Promise.all(early)).toMatchObject([{ status: 200, body: 'web/index.html' }, { status: 403 }]);
  await late.close();
});

test('names a port that is in use', async () => {
  const second = openLoopback({ port: Number(home.port) });
  await expect(second).rejects.toThrow(`Port ${home.port} is in use.`);
});
