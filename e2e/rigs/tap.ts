import type { HostMessage, PageMessage } from '../../electron/ipc/messages.ts';

/** What a test can see of the page's link, as `window.tap`. */
export interface Tap {
  /** Button actions that the page has received. */
  buttons: number;
  /** Changes of the settings that it has received. */
  settings: number;
  /** Ids of the devices that are connected. */
  devices: string[];
  /** Controls that the host has reported pressed and not yet released. */
  held: Set<string>;
  send(message: PageMessage): void;
}

declare global {
  interface Window {
    tap: Tap;
  }
}

/** Runs in the page, before its own code. It only listens. */
function installTap(): void {
  const tap: Tap = (window.tap = {
    buttons: 0,
    settings: 0,
    devices: [],
    held: new Set(),
    send: () => undefined,
  });
  function hear(message: HostMessage): void {
    if (message.type === 'action' && message.action.type === 'button') {
      const { player, control, pressed } = message.action;
      tap.held[pressed ? 'add' : 'delete'](`${player} ${control}`);
      tap.buttons++;
    }
    if (message.type === 'update' && message.state.settings) tap.settings++;
    if ((message.type === 'snapshot' || message.type === 'update') && message.state.devices) {
      tap.devices = message.state.devices.filter(({ state }) => state === 'connected').map(({ id }) => id);
    }
  }
  const { tiltbox } = window as { tiltbox?: Pick<Tap, 'send'> & { subscribe(listener: typeof hear): void } };
  if (tiltbox) {
    tiltbox.subscribe(hear);
    tap.send = tiltbox.send;
  }
  window.WebSocket = class extends WebSocket {
    constructor(url: string | URL) {
      super(url);
      this.addEventListener('message', ({ data }: MessageEvent<string>) =>
        hear(JSON.parse(data) as HostMessage),
      );
      tap.send = (message) => this.send(JSON.stringify(message));
    }
  };
}

/** The same as text for `addInitScript`, with the helper that tsx's output expects. */
export const TAP_SCRIPT = `window.__name = (value) => value; (${installTap.toString()})();`;
