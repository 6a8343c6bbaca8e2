// A phone with no browser: it speaks the page's protocol itself. For queues, limits and bad input.
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { request, type RequestOptions } from 'node:https';
import { text } from 'node:stream/consumers';
import { urlToHttpOptions } from 'node:url';
import { WebSocket } from 'ws';
import {
  PHONE_CONTROLS,
  type PhoneControl,
  type PhoneReport,
  type PhoneView,
} from '../../electron/ipc/phone-wire.ts';

export const newId = (): string => randomBytes(16).toString('hex');

export const bitsOf = (...controls: PhoneControl[]): number =>
  controls.reduce((bits, control) => bits | (1 << PHONE_CONTROLS.indexOf(control)), 0);

export function reportOf(id: string, changes: Partial<PhoneReport> = {}): PhoneReport {
  return { id, count: 0, degrees: [0, 0], buttons: [0], ...changes };
}

/** One request on a connection of its own. With a body it is a POST. */
export function ask(
  url: string,
  body?: string,
  options: RequestOptions = {},
): Promise<{ status: number; body: string; headers: object }> {
  return new Promise((resolve, reject) => {
    const method = body === undefined ? 'GET' : 'POST';
    // Given a URL, Node 18 would ignore a `path` among the options.
    const { hostname, port, path } = urlToHttpOptions(new URL(url));
    const target = { hostname, port, path, method };
    request({ ...target, rejectUnauthorized: false, agent: false, ...options }, (response) => {
      const { statusCode: status = 0, headers } = response;
      text(response).then((answer) => resolve({ status, body: answer, headers }), reject);
    })
      .on('error', reject)
      .end(body);
  });
}

export async function openSocket(address: string): Promise<WebSocket> {
  const socket = new WebSocket(`${address.replace('https', 'wss')}/socket`, { rejectUnauthorized: false });
  await once(socket, 'open');
  return socket.on('error', () => undefined);
}

export interface WirePhone {
  view(): PhoneView;
  /** Changes what it holds, and reports at once. */
  send(changes: Partial<PhoneReport>): void;
  /** Taps each in turn, in one report. */
  press(...controls: PhoneControl[]): void;
  /** Falls silent without a word. */
  close(): void;
}

export async function joinByWire(address: string, heartbeatMs = 100): Promise<WirePhone> {
  const socket = await openSocket(address);
  let state = reportOf(newId());
  let view: PhoneView;
  socket.on('message', (bytes: Buffer) => (view = JSON.parse(bytes.toString()) as PhoneView));

  function send(changes: Partial<PhoneReport>): void {
    const report = { ...state, ...changes, count: state.count + 1 };
    socket.send(JSON.stringify(report));
    state = { ...report, buttons: report.buttons.slice(-1), initials: undefined };
  }
  send({});
  await once(socket, 'message');
  const timer = setInterval(send, heartbeatMs, {});
  socket.on('close', () => clearInterval(timer));
  return {
    send,
    view: () => view,
    press: (...controls) => send({ buttons: controls.flatMap((control) => [bitsOf(control), 0]) }),
    close: () => socket.terminate(),
  };
}
