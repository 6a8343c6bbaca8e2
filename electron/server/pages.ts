// The pages on the link: who is listening, who is watching, and what a newcomer must be told.
import type { Action, PlayerNumber } from '../../firmware-protocol/action.ts';
import {
  type HostMessage,
  type HostState,
  type LinkToPage,
  type PageMessage,
  pageMessageSchema,
} from '../ipc/messages.ts';
import type { Reading } from '../ipc/devices.ts';
import type { Answer } from '../ipc/requests.ts';
import { hostWords } from '../ipc/words.ts';

export interface PagesListener {
  snapshot(): HostState;
  /** Only valid messages come here. A request resolves to its answer. */
  message(message: PageMessage): Promise<Answer | null>;
  /** Called when the first page starts watching and when the last one stops or leaves. */
  watching(on: boolean): void;
  /** Called each time a page asks for levelling, and when the page that asked last stops or leaves. */
  levelling(on: boolean): void;
  log(line: string): void;
}

export interface Pages {
  attach(link: LinkToPage, listener: PagesListener): () => void;
  update(state: Partial<HostState>): void;
  send(message: HostMessage): void;
  action(action: Action): void;
  reading(reading: Reading): void;
}

export function createPages(): Pages {
  const greeted = new Set<LinkToPage>();
  const watchers = new Set<LinkToPage>();
  /** A sensor held still sends nothing new, so a fresh page would otherwise think it level. */
  const heldTilts = new Map<PlayerNumber, Action>();
  let leveller: LinkToPage | undefined;
  /** Two pages would both play every press, and score each game twice. */
  let playing: { link: LinkToPage; replace(): void } | undefined;

  function sendAll(links: Set<LinkToPage>, message: HostMessage): void {
    for (const link of links) link.send(message);
  }

  function attach(link: LinkToPage, listener: PagesListener): () => void {
    let hasComplained = false;

    function setWatching(on: boolean): void {
      const wasWatched = watchers.size > 0;
      if (on) watchers.add(link);
      else watchers.delete(link);
      if (watchers.size > 0 !== wasWatched) listener.watching(!wasWatched);
    }

    function setLevelling(on: boolean): void {
      if (!on && leveller !== link) return;
      leveller = on ? link : undefined;
      listener.levelling(on);
    }

    function greet(): void {
      // Under Electron a reloaded page keeps its link, but has asked for nothing yet.
      setWatching(false);
      setLevelling(false);
      greeted.add(link);
      link.send({ type: 'snapshot', state: listener.snapshot() });
      for (const action of heldTilts.values()) link.send({ type: 'action', action });
    }

    function leave(): void {
      if (playing?.link === link) playing = undefined;
      greeted.delete(link);
      setWatching(false);
      setLevelling(false);
    }

    function replace(): void {
      leave();
      link.send({ type: 'replaced' });
    }

    function claim(page: 'new' | 'back'): void {
      const other = playing?.link === link ? undefined : playing;
      if (other && page === 'back') return replace();
      other?.replace();
      playing = { link, replace };
    }

    function acknowledge(received: unknown, answer: Answer | null): void {
      const { ticket } = Object(received) as { ticket?: unknown };
      if (answer && typeof ticket === 'number') link.send({ type: 'ack', ticket, ...answer });
    }

    const unsubscribe = link.subscribe((received) => {
      const { data: message, error } = pageMessageSchema.safeParse(received);
      if (!message) {
        const [issue] = error.issues;
        const where = issue?.path.join('.').slice(0, 80) || 'message';
        if (!hasComplained)
          listener.log(`Ignoring bad messages from the page (${where}: ${issue?.message}).`);
        hasComplained = true;
        const refusal = hostWords('badRequest', { field: where, cause: issue?.message ?? '' });
        return acknowledge(received, { durable: false, refusal });
      }
      if (message.type === 'hello') greet();
      if (message.type === 'hello' && message.page) claim(message.page);
      if (message.type === 'watch') setWatching(message.on);
      if (message.type === 'level') setLevelling(message.on);
      void listener.message(message).then((answer) => acknowledge(message, answer));
    });

    return () => {
      unsubscribe();
      leave();
    };
  }

  return {
    attach,
    update: (state) => sendAll(greeted, { type: 'update', state }),
    send: (message) => sendAll(greeted, message),
    action(action) {
      sendAll(greeted, { type: 'action', action });
      if (action.type !== 'tilt') return;
      if (action.x === 0 && action.y === 0) heldTilts.delete(action.player);
      else heldTilts.set(action.player, action);
    },
    reading: (reading) => sendAll(watchers, { type: 'reading', reading }),
  };
}
