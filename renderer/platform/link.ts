import { createListeners } from '../../apps/kit/listeners.ts';
import type { HostMessage, LinkToHost, PageMessage } from '../../electron/ipc/messages.ts';

const RECONNECT_MS = 500;

declare global {
  interface Window {
    /** Put there by Electron's preload. */
    tiltbox?: LinkToHost;
  }
}

export interface Connection extends LinkToHost {
  /** Calls back each time the host comes or goes. */
  start(onChange: (open: boolean) => void): void;
}

function overWebSocket(address: URL): Connection {
  const listeners = createListeners<[HostMessage]>();
  const url = `ws://${address.host}/link?token=${encodeURIComponent(address.searchParams.get('token') ?? '')}`;
  let socket: WebSocket | undefined;

  function start(onChange: (open: boolean) => void): void {
    socket = new WebSocket(url);
    socket.onopen = () => onChange(true);
    socket.onmessage = (event: MessageEvent<string>) => listeners.emit(JSON.parse(event.data) as HostMessage);
    socket.onclose = () => {
      onChange(false);
      setTimeout(() => start(onChange), RECONNECT_MS);
    };
  }

  return {
    start,
    send(message: PageMessage) {
      if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
    },
    subscribe: listeners.add,
  };
}

export function connect(address: URL): Connection {
  const ipc = window.tiltbox;
  if (!ipc) return overWebSocket(address);
  return { send: ipc.send, subscribe: ipc.subscribe, start: (onChange) => onChange(true) };
}

/** Writes to the host's log. The host would refuse a longer message. */
export function logError(link: LinkToHost, problem: unknown): void {
  link.send({ type: 'error', message: String(problem).slice(0, 2000) });
}
