import { expect, it } from 'vitest';
import { createRequests } from './requests.ts';

it('sends a score again on each new connection until the host has acknowledged it', async () => {
  const sent = [];
  let hear;
  const request = createRequests({
    send: (message) => sent.push(message),
    subscribe: (listener) => (hear = listener),
  });
  const answered = request({ type: 'score', game: 'flappy', runId: 'r', score: 7 });
  hear({ type: 'snapshot' });
  hear({ type: 'ack', ticket: sent[0].ticket, durable: true });
  await answered;
  hear({ type: 'snapshot' });
  expect(sent.map(({ score }) => score)).toEqual([7, 7]);
});
