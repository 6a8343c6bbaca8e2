// Carries reports to the box: by plain HTTPS requests, and over a WebSocket once one has opened.
import { HEARTBEAT_MS, type PhoneView } from '../../../electron/ipc/phone-wire.ts';
import { addressOf } from '../browser.ts';
import type { Identity } from './identity.ts';
import type { Outbox } from './outbox.ts';

const LOOK_EVERY_MS = 16;
/** With no answer for this long, the connection is given up and made afresh. */
const PATIENCE_MS = 2500;
const RETRY_MS = 500;
const SOCKET_RETRY_MS = 3000;

/** `expired` is a code that has been renewed. */
export type Trouble = 'lost' | 'expired';

export interface Link {
  /** Sends what is due, if the way is free. */
  flush(): void;
  close(): void;
}

export function openLink(
  identity: Identity,
  outbox: Outbox,
  hear: (news: PhoneView | Trouble) => void,
): Link {
  let socket: WebSocket | undefined;
  let request: AbortController | undefined;
  let heartbeatMs: number = HEARTBEAT_MS.waiting;
  let waitingSinceMs: number | undefined;
  let notBeforeMs = 0;
  /** A browser that has never opened one, such as Safari with this certificate, is not asked again. */
  let nextSocketMs = 0;
  let hasOpenedSocket = false;
  let isAway = false;
  let isClosed = false;

  function answered(view: PhoneView): void {
    if (isClosed) return;
    outbox.answered();
    waitingSinceMs = undefined;
    heartbeatMs = HEARTBEAT_MS[view.status === 'seated' ? 'seated' : 'waiting'];
    if (!socket && !isAway && performance.now() >= nextSocketMs) openSocket();
    hear(view);
    flush();
  }

  function hangUp(): void {
    if (socket) Object.assign(socket, { onmessage: null, onclose: null }).close();
    request?.abort();
    socket = request = waitingSinceMs = undefined;
    outbox.lost();
  }

  function giveUp(trouble: Trouble): void {
    hangUp();
    notBeforeMs = performance.now() + RETRY_MS;
    if (!isClosed) hear(trouble);
  }

  function openSocket(): void {
    nextSocketMs = hasOpenedSocket ? performance.now() + SOCKET_RETRY_MS : Infinity;
    let isOpen = false;
    try {
      socket = new WebSocket(addressOf('socket').replace('https', 'wss'));
    } catch {
      return;
    }
    socket.onopen = () => {
      isOpen = hasOpenedSocket = true;
      nextSocketMs = performance.now() + SOCKET_RETRY_MS;
    };
    socket.onmessage = ({ data }: MessageEvent<string>) => answered(JSON.parse(data) as PhoneView);
    socket.onclose = () => (isOpen ? hangUp() : (socket = undefined));
  }

  async function post(body: string, keepalive: boolean): Promise<void> {
    const { signal } = (request = new AbortController());
    try {
      const response = await fetch(addressOf('report'), { method: 'POST', body, signal, keepalive });
      if (!response.ok) return giveUp(response.status === 403 ? 'expired' : 'lost');
      const view = (await response.json()) as PhoneView;
      request = undefined;
      answered(view);
    } catch {
      if (!signal.aborted) giveUp('lost');
    }
  }

  function flush(): void {
    const nowMs = performance.now();
    if (isAway || isClosed || nowMs < notBeforeMs) return;
    if (nowMs - (waitingSinceMs ?? nowMs) > PATIENCE_MS) return giveUp('lost');
    const open = socket?.readyState === 1 && !request ? socket : undefined;
    const contents = outbox.next(nowMs, heartbeatMs, open !== undefined);
    if (!contents) return;
    waitingSinceMs ??= nowMs;
    const body = JSON.stringify({ ...identity, ...contents });
    if (open) open.send(body);
    else void post(body, contents.leaving !== undefined);
  }

  /** The page may be frozen at any moment now, so this waits for nothing. */
  function leave(): void {
    if (isAway) return;
    hangUp();
    outbox.add({ leaving: 'away' });
    notBeforeMs = 0;
    flush();
    isAway = true;
  }

  function followVisibility(): void {
    if (document.hidden || document.visibilityState === 'hidden') return leave();
    if (isAway) hangUp();
    isAway = false;
    flush();
  }

  const listening = new AbortController();
  document.addEventListener('visibilitychange', followVisibility, listening);
  addEventListener('pageshow', followVisibility, listening);
  addEventListener('pagehide', leave, listening);
  const timer = setInterval(flush, LOOK_EVERY_MS);

  return {
    flush,
    close() {
      isClosed = true;
      clearInterval(timer);
      listening.abort();
      hangUp();
    },
  };
}
