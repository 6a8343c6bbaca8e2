// The sandboxed frame that a dropped-in game runs in, and the line to the box's script inside it.
import {
  type FromFrame,
  type Greeting,
  type Opening,
  OPENING_MARK,
  type ToFrame,
} from '../../frame/protocol.ts';
import { checked } from './messages.ts';
import { COSTS, type Watchdog } from './watchdog.ts';

const FEATURES = ['autoplay *', "gamepad 'none'"].join('; ');
/** What waits for a frame that has not said hello. A player cannot press more in the time that it is given. */
const MOST_WAITING = 200;

/** Chromium gives a closed frame up to a second to unload, and only then ends its process. */
const ENDING_MS = 1500;

let ending = Promise.resolve();

/** Resolves once a frame that may have hung is gone. One opened sooner would share its process, and hang too. */
export const lastFrameGone = (): Promise<void> => ending;

export interface FrameOptions {
  /** The game's path on the server. */
  base: string;
  watchdog: Watchdog;
  opening(): Opening;
  /** Hears of each new element before it loads. */
  onOpen(element: HTMLIFrameElement): void;
  onMessage(message: FromFrame): void;
}

export interface Frame {
  send(message: ToFrame): void;
  /** Chromium then ends the frame's process, however busy it is. */
  close(): void;
}

export function openFrame(parent: HTMLElement, options: FrameOptions): Frame {
  const { watchdog } = options;
  const home = new URL(options.base, location.href).href;
  const listening = new AbortController();
  let element: HTMLIFrameElement | undefined;
  let port: MessagePort | undefined;
  let waiting: ToFrame[] = [];
  let owesAnswer = false;

  function open(address: string): void {
    element?.remove();
    port?.close();
    [port, waiting] = [undefined, []];
    element = document.createElement('iframe');
    // The server's headers say the same. Forms may run their scripts, but the headers let none be sent.
    element.sandbox.add('allow-scripts', 'allow-forms');
    element.allow = FEATURES;
    element.tabIndex = -1;
    element.name = OPENING_MARK + JSON.stringify(options.opening());
    element.src = address;
    let loads = 0;
    element.addEventListener('load', () => ++loads > 1 && watchdog.navigated());
    watchdog.opened();
    options.onOpen(element);
    parent.append(element);
    element.removeAttribute('name');
  }

  function receive(event: MessageEvent): void {
    const message = watchdog.spend(1) ? checked(event.data) : undefined;
    if (message?.type === 'pong') owesAnswer = false;
    if (message) options.onMessage(message);
  }

  function greet(
    event: MessageEvent<Partial<Record<keyof (Greeting & { address: string }), unknown>> | null>,
  ): void {
    // The data is unpacked only when it is asked for, so a flood is cheap until then.
    if (event.source !== element?.contentWindow || !watchdog.spend(1)) return;
    const { type, address } = event.data ?? {};
    if (type === 'hello' && !port && event.ports[0]) {
      port = event.ports[0];
      port.onmessage = receive;
      for (const message of waiting.splice(0)) port.postMessage(message);
    }
    const wanted = type === 'reopen' && typeof address === 'string' ? URL.parse(address)?.href : undefined;
    if (wanted === undefined) return;
    if (!wanted.startsWith(home)) watchdog.navigated();
    else if (watchdog.spend(COSTS.reopen)) open(wanted);
  }

  /** Keys must keep coming to the page, or Start would be lost in a game that has hung. */
  function takeFocusBack(): void {
    if (document.activeElement !== element) return;
    element?.blur();
    focus();
    watchdog.spend(COSTS.focus);
  }

  addEventListener('message', greet, listening);
  addEventListener('blur', () => setTimeout(takeFocusBack), listening);
  open(home);

  return {
    send(message) {
      if (message.type === 'ping') takeFocusBack();
      owesAnswer ||= message.type === 'ping';
      if (port) port.postMessage(message);
      // A steady tilt is sent only once, so the latest must wait too.
      else if (message.type === 'tilt') waiting = [...waiting.filter(({ type }) => type !== 'tilt'), message];
      else if (waiting.length < MOST_WAITING) waiting.push(message);
    },
    close() {
      if (element && owesAnswer) ending = new Promise((resolve) => setTimeout(resolve, ENDING_MS));
      listening.abort();
      port?.close();
      element?.remove();
      element = undefined;
    },
  };
}
