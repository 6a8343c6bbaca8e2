import { expect, it } from 'vitest';
import { say } from '../../apps/kit/say.ts';
import { createRequests, MOST_UNANSWERED } from './requests.ts';

function connect() {
  const sent = [];
  let hear;
  const request = createRequests({
    send: (message) => sent.push(message),
    subscribe: (listener) => (hear = listener),
  });
  return { request, sent, hear };
}

it('sends a score again on each new connection until the host has acknowledged it', async () => {
  const { request, sent, hear } = connect();
  const answered = request({ type: 'score', game: 'flappy', runId: 'r', score: 7 });
  hear({ type: 'snapshot' });
  hear({ type: 'ack', ticket: sent[0].ticket, durable: true });
  await answered;
  hear({ type: 'snapshot' });
  expect(sent.map(({ score }) => score)).toEqual([7, 7]);
});

it('keeps a bounded queue while the host is away, and gives up a score last', async () => {
  const { request, sent, hear } = connect();
  void request({ type: 'score', game: 'flappy', runId: 'r', score: 7 });
  const answers = Array.from({ length: MOST_UNANSWERED }, (_, volume) =>
    request({ type: 'settings', settings: { volume } }),
  );
  expect(await answers[0]).toMatchObject({ durable: false, refusal: { key: 'storage:tooManyWaiting' } });
  sent.length = 0;
  hear({ type: 'snapshot' });
  expect(sent).toHaveLength(MOST_UNANSWERED);
  expect(sent.slice(0, 2)).toMatchObject([{ score: 7 }, { settings: { volume: 1 } }]);
});

it('refuses by name what the host would hang up on, and sends a score without such a replay', async () => {
  const { request, sent, hear } = connect();
  const huge = 'ü'.repeat(600_000);
  const { refusal } = await request({ type: 'preference', game: 'my-game', key: 'map', value: huge });
  expect(say(refusal)).toBe('my-game.map cannot be stored: it is larger than a megabyte.');
  void request({ type: 'score', game: 'my-game', runId: 'r', score: 7, replay: { events: huge } });
  sent.length = 0;
  hear({ type: 'snapshot' });
  expect(sent).toEqual([{ type: 'score', game: 'my-game', runId: 'r', score: 7, ticket: 2 }]);
});
