import type { Notice } from '../ipc.ts';

export interface Notices {
  list(): Notice[];
  /** Puts a notice up, for `forMs` if given, or with null takes it down. */
  set(id: string, text: string | null, forMs?: number): void;
}

export function createNotices(onChange: (notices: Notice[]) => void, log: (line: string) => void): Notices {
  const texts = new Map<string, string>();
  const timers = new Map<string, NodeJS.Timeout>();

  /** One full disk fails several files; it is said once. */
  function list(): Notice[] {
    const idsByText = new Map([...texts].map(([id, text]) => [text, id]));
    return [...idsByText].map(([text, id]) => ({ id, text }));
  }

  function set(id: string, text: string | null, forMs?: number): void {
    clearTimeout(timers.get(id));
    if (forMs !== undefined) timers.set(id, setTimeout(set, forMs, id, null).unref());
    if ((texts.get(id) ?? null) === text) return;
    if (text !== null && ![...texts.values()].includes(text)) log(text);
    if (text === null) texts.delete(id);
    else texts.set(id, text);
    onChange(list());
  }

  return { list, set };
}
