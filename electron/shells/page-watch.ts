// Hears from Chromium, over --remote-debugging-pipe, that the page has crashed or been closed.
import type { Readable, Writable } from 'node:stream';
import type { WindowListener } from './types.ts';

interface TargetEvent {
  method?: string;
  params?: { targetId?: string; targetInfo?: { targetId: string; type: string; url: string } };
}

/** On macOS a browser outlives its last window, so its exit cannot be what tells of a close. */
export function watchPage(commands: Writable, events: Readable, url: string, listener: WindowListener): void {
  const home = `${new URL(url).origin}/`;
  let pageId: string | undefined;
  const others = new Set<string | undefined>();
  let unfinished = '';

  function hear({ method, params = {} }: TargetEvent): void {
    const { targetId, targetInfo } = params;
    if (targetInfo?.type === 'page' && targetInfo.url.startsWith(home)) pageId ??= targetInfo.targetId;
    // A dropped-in game's frame and its workers are targets too. The page deals with their crashes.
    if (targetInfo && targetInfo.type !== 'page') others.add(targetInfo.targetId);
    if (method === 'Target.targetDestroyed') others.delete(targetId);
    if (method === 'Target.targetCrashed' && !others.has(targetId))
      listener.failed('lost its page to a crash');
    if (method === 'Target.targetDestroyed' && targetId === pageId) listener.closed();
  }

  // Each message is JSON, and ends in a zero byte.
  events.setEncoding('utf8').on('data', (chunk: string) => {
    const messages = (unfinished + chunk).split('\0');
    unfinished = messages.pop() ?? '';
    for (const message of messages) hear(JSON.parse(message) as TargetEvent);
  });
  commands.write(
    `${JSON.stringify({ id: 1, method: 'Target.setDiscoverTargets', params: { discover: true } })}\0`,
  );
}
