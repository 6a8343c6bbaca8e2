import { MAX_MESSAGE_BYTES } from '../../electron/ipc/limits.ts';
import type { LinkToHost } from '../../electron/ipc/messages.ts';
import type { Answer, Request } from '../../electron/ipc/requests.ts';
import { storageWords } from '../../electron/ipc/words.ts';

/** Hours of play with the host away. */
export const MOST_UNANSWERED = 1000;
const LONGEST_NAME = 80;

/** Asks the host for a change. Resolves with its answer, however long the host is away. */
export type SendRequest = (request: Request) => Promise<Answer>;

function fits(request: Request): boolean {
  const text = JSON.stringify(request);
  // A character takes at most three bytes, so only a very long request needs counting.
  return 3 * text.length <= MAX_MESSAGE_BYTES || new TextEncoder().encode(text).length <= MAX_MESSAGE_BYTES;
}

/**
 * The host would hang up on a request that is too large, at every reconnection, and so never hear a later one.
 * A score goes without its replay. Anything else gives nothing.
 */
function madeToFit(request: Request): Request | undefined {
  if (fits(request)) return request;
  if (request.type === 'score') return { ...request, replay: undefined };
  if (request.type === 'progress') return { ...request, replay: undefined, tail: undefined };
  return undefined;
}

function refuseAsTooLarge(request: Request): Answer {
  const name = 'key' in request ? `${request.game}.${request.key}`.slice(0, LONGEST_NAME) : request.type;
  return { durable: false, refusal: storageWords('tooLarge', { name }) };
}

/** A request that has had no answer is sent again on the next connection, in the order of asking. */
export function createRequests(link: LinkToHost): SendRequest {
  const unanswered = new Map<number, { request: Request; resolve(answer: Answer): void }>();
  let ticket = 0;

  function settle(answered: number, answer: Answer): void {
    unanswered.get(answered)?.resolve(answer);
    unanswered.delete(answered);
  }

  /** A score is the last thing to go. */
  function dropOldest(): void {
    const waiting = [...unanswered];
    const [oldest] = waiting.find(([, { request }]) => request.type !== 'score') ?? waiting[0] ?? [];
    if (oldest !== undefined) settle(oldest, { durable: false, refusal: storageWords('tooManyWaiting') });
  }

  link.subscribe((message) => {
    if (message.type === 'ack') settle(message.ticket, message);
    if (message.type !== 'snapshot') return;
    for (const { request } of [...unanswered.values()]) link.send(request);
  });

  return (wanted) =>
    new Promise((resolve) => {
      const request = madeToFit({ ...wanted, ticket: ++ticket });
      if (!request) return resolve(refuseAsTooLarge(wanted));
      unanswered.set(ticket, { request, resolve });
      if (unanswered.size > MOST_UNANSWERED) dropOldest();
      if (unanswered.has(ticket)) link.send(request);
    });
}
