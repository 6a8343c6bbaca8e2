import type { LinkToHost, PageMessage } from '../../electron/ipc.ts';

type ScoreMessage = Extract<PageMessage, { type: 'score' }>;
export type Deposit = Omit<ScoreMessage, 'type' | 'ticket'>;

/** Sends a score to the host. Resolves once the host has it on disk. */
export type Bank = (deposit: Deposit) => Promise<void>;

/** A score that was not acknowledged is sent again on the next connection. */
export function createBank(link: LinkToHost): Bank {
  const unanswered = new Map<number, { message: ScoreMessage; resolve(): void }>();
  let ticket = 0;

  link.subscribe((message) => {
    if (message.type === 'snapshot') for (const waiting of unanswered.values()) link.send(waiting.message);
    if (message.type !== 'ack') return;
    unanswered.get(message.ticket)?.resolve();
    unanswered.delete(message.ticket);
  });

  return (deposit) =>
    new Promise((resolve) => {
      const message: ScoreMessage = { type: 'score', ticket: ++ticket, ...deposit };
      unanswered.set(message.ticket, { message, resolve });
      link.send(message);
    });
}
