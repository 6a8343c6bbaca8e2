import { once } from 'node:events';
import { connect } from 'node:net';
import { connect as connectSecurely } from 'node:tls';
import fc from 'fast-check';
import { afterEach, expect, it } from 'vitest';
import { ask, newId, openSocket, reportOf } from '../../../../e2e/rigs/wire-phone.ts';
import { makeCertificate } from './certificate.ts';
import { LIMITS } from './limits.ts';
import { openListener } from './listener.ts';
import { chooseNetwork } from './network.ts';
import { newCodes } from './secrets.ts';

const REPORT = JSON.stringify(reportOf(newId()));
const certificate = await makeCertificate('127.0.0.1');
const listeners = [];
afterEach(() => Promise.all(listeners.splice(0).map((listener) => listener.close())));

/** With limits of its own, loopback is held to them as any other address is. */
async function open(limits = undefined) {
  const codes = newCodes();
  const heard = [];
  const page = (name) => ({ policy: '', html: () => name });
  const listener = await openListener({
    network: chooseNetwork('127.0.0.1'),
    port: 0,
    certificate,
    ...(limits && { limits: { ...LIMITS, ...limits }, isExempt: () => false }),
    site: {
      codes: () => codes,
      pages: { join: page('the pad'), boards: page('the boards') },
      language: () => 'en',
      hear: (report) => ({ count: heard.push(report) }),
      boards: async () => ({ boards: [] }),
    },
  });
  listeners.push(listener);
  const { origin } = listener;
  const port = Number(new URL(origin).port);
  return { origin, port, heard, codes, join: `${origin}/${codes.join}`, boards: `${origin}/${codes.boards}` };
}

const statusOf = (...request) =>
  ask(...request).then(
    ({ status }) => status,
    () => 'cut off',
  );
const closed = (socket) =>
  new Promise((resolve) =>
    socket
      .on('error', () => undefined)
      .on('close', resolve)
      .resume(),
  );

it('gives one answer to everything that lacks the code', async () => {
  const { origin, join, codes, heard } = await open();
  const wrong = [
    '',
    'index.html',
    'report',
    'link',
    codes.join.slice(0, -1),
    `${codes.join}a`,
    `x/${codes.join}`,
    `?${codes.join}`,
  ];
  const answers = await Promise.all(
    wrong.flatMap((path) => [ask(`${origin}/${path}`), ask(`${origin}/${path}/report`, REPORT)]),
  );
  expect(new Set(answers.map(({ status, body }) => `${status} ${body}`))).toEqual(
    new Set(['403 Scan the code on the Tiltbox.\n']),
  );
  await expect(openSocket(`${join}a`)).rejects.toThrow('403');
  expect(await statusOf(`${join}/report`, REPORT, { headers: { Origin: 'https://other.example' } })).toBe(
    403,
  );
  expect(heard).toEqual([]);
});

it("serves nothing but its pages, and the projector's code takes no input", async () => {
  const { join, boards, codes, heard } = await open();
  expect([(await ask(join)).body, (await ask(`${boards}/`)).body]).toEqual(['the pad', 'the boards']);
  expect((await ask(`${boards}/view`)).body).toBe('{"boards":[]}');
  for (const path of [
    '/../phones.secret',
    '/%2e%2e/scores.json',
    '/index.html',
    '/files/skins/2.png',
    '/view',
    '/report',
  ])
    expect(await statusOf(join, undefined, { path: `/${codes.join}${path}` }), path).toBe(404);
  expect(await statusOf(`${boards}/report`, REPORT)).toBe(404);
  await expect(openSocket(boards)).rejects.toThrow('403');
  expect(heard).toEqual([]);
  expect((await ask(`${join}/report`, REPORT)).body).toBe('{"count":1}');
});

it('refuses what is too long or is no report, by request and by WebSocket', async () => {
  const { join, heard } = await open();
  const long = REPORT.padEnd(LIMITS.reportBytes + 1);
  expect(await statusOf(`${join}/report`, long)).toBe(413);
  expect(await statusOf(`${join}/report`, REPORT, { headers: { 'Transfer-Encoding': 'chunked' } })).toBe(413);
  expect(await statusOf(`${join}/report`, '{"type":"shutdown"}')).toBe(400);
  expect(await statusOf(join, undefined, { headers: { Cookie: 'a'.repeat(LIMITS.headerBytes) } })).not.toBe(
    200,
  );
  for (const message of [long, '{"type":"shutdown"}']) {
    const socket = await openSocket(join);
    socket.send(message);
    socket.send(REPORT);
    await once(socket, 'close');
  }
  expect(heard).toEqual([]);
});

it('cuts off a connection that floods, and serves the next', async () => {
  const { join, heard } = await open({ messagesPerConnection: { perSecond: 0, burst: 21 } });
  const socket = await openSocket(join);
  for (let sent = 0; sent < 500; sent++) socket.send(REPORT);
  await once(socket, 'close');
  expect(heard).toHaveLength(20);
  expect(await statusOf(`${join}/report`, REPORT)).toBe(200);
});

it.each([
  ['messagesPerAddress', 429],
  ['pagesPerAddress', 429],
  ['newConnectionsPerAddress', 'cut off'],
])('holds one address to %s, and not its neighbour', async (limit, refusal) => {
  const { join } = await open({ [limit]: { perSecond: 0, burst: 2 } });
  expect([await statusOf(join), await statusOf(join), await statusOf(join)]).toEqual([200, 200, refusal]);
  expect(await statusOf(join, undefined, { localAddress: '127.0.0.2' })).toBe(200);
});

it.each(['connections', 'connectionsPerAddress'])('takes no more than its limit of %s', async (limit) => {
  const { join } = await open({ [limit]: 2, silenceMs: 60_000 });
  const sockets = [await openSocket(join), await openSocket(join)];
  expect(await statusOf(join)).toBe('cut off');
  sockets[0].terminate();
  await expect.poll(() => statusOf(join)).toBe(200);
});

it('hangs up on silence, before and after the handshake and in the middle of a request', async () => {
  const { port, codes, join } = await open({ silenceMs: 500 });
  const secure = () => connectSecurely({ port, host: '127.0.0.1', rejectUnauthorized: false });
  const halfDone = secure();
  halfDone.write(`POST /${codes.join}/report HTTP/1.1\r\nHost: box\r\nContent-Length: 100\r\n\r\n{`);
  const webSocket = openSocket(join).then(
    (socket) => once(socket, 'close'),
    () => undefined,
  );
  const sockets = [connect(port, '127.0.0.1'), secure(), halfDone];
  await Promise.all([...sockets.map(closed), webSocket]);
  expect(sockets.map(({ destroyed }) => destroyed)).toEqual([true, true, true]);
});

it('outlives requests with bytes changed at random', async () => {
  const { port, codes, join } = await open();
  const head = `/${codes.join}/report HTTP/1.1\r\nHost: box\r\nContent-Length: ${REPORT.length}\r\n\r\n`;
  const upgrade = `GET /${codes.join}/socket HTTP/1.1\r\nHost: box\r\nConnection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: ${'A'.repeat(22)}==\r\n\r\n`;
  const good = fc.constantFrom(
    `POST ${head}${REPORT}`,
    `${upgrade}${REPORT}`,
    `GET /${codes.join} HTTP/1.1\r\nHost: box\r\n\r\n`,
  );
  const property = fc.asyncProperty(
    good,
    fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 3 }),
    async (text, edits) => {
      const bytes = Buffer.from(text);
      for (const [at, byte] of edits) bytes[at % bytes.length] = byte;
      await closed(connectSecurely({ port, host: '127.0.0.1', rejectUnauthorized: false }).end(bytes));
    },
  );
  await fc.assert(property, { seed: 16, numRuns: 120 });
  expect(await statusOf(`${join}/report`, REPORT)).toBe(200);
});
