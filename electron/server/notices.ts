import { say } from '../../apps/kit/say.ts';
import type { Text } from '../../apps/kit/text.ts';
import type { Notice } from '../ipc/messages.ts';

export interface Notices {
  list(): Notice[];
  /** Puts a notice up, for `forMs` if given, or with null takes it down. */
  set(id: string, words: Text | null, forMs?: number): void;
}

export function createNotices(onChange: (notices: Notice[]) => void, log: (line: string) => void): Notices {
  const notices = new Map<string, Notice>();
  const timers = new Map<string, NodeJS.Timeout>();

  /** One full disk fails several files; it is said once. */
  function list(): Notice[] {
    return [...new Map([...notices.values()].map((notice) => [notice.text, notice])).values()];
  }

  function set(id: string, words: Text | null, forMs?: number): void {
    clearTimeout(timers.get(id));
    if (forMs !== undefined) timers.set(id, setTimeout(set, forMs, id, null).unref());
    const notice = words === null ? undefined : { id, words, text: say(words) };
    if (notices.get(id)?.text === notice?.text) return;
    if (notice && !list().some(({ text }) => text === notice.text)) log(notice.text);
    if (notice) notices.set(id, notice);
    else notices.delete(id);
    onChange(list());
  }

  return { list, set };
}
