import type { LinkToHost } from '../../electron/ipc/messages.ts';
import type { Answer, Request } from '../../electron/ipc/requests.ts';

/** Asks the host for a change. Resolves with its answer, however long the host is away. */
export type SendRequest = (request: Request) => Promise<Answer>;

/** A request that has had no answer is sent again on the next connection. */
export function createRequests(link: LinkToHost): SendRequest {
  const unanswered = new Map<number, { request: Request; resolve(answer: Answer): void }>();
  let ticket = 0;

  link.subscribe((message) => {
    if (message.type === 'snapshot') for (const { request } of unanswered.values()) link.send(request);
    if (message.type !== 'ack') return;
    unanswered.get(message.ticket)?.resolve(message);
    unanswered.delete(message.ticket);
  });

  return (wanted) =>
    new Promise((resolve) => {
      const request = { ...wanted, ticket: ++ticket };
      unanswered.set(ticket, { request, resolve });
      link.send(request);
    });
}
