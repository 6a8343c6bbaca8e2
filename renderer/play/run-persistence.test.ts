import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { createStore } from 'zustand/vanilla';
import { resumeRun, startRun } from '../../apps/kit/run.ts';
import { persistRun } from './run-persistence.ts';

/** `p` and `q` score a point. */
const rules = {
  start: () => ({ over: false, score: 0, ranked: 0, started: false }),
  step(state, event) {
    if (event === 'level') return { ...state };
    if (event === 'hint') return { ...state, helped: true };
    if (event === 'end') return { ...state, over: true };
    return { ...state, started: true, score: state.score + 1, ranked: state.ranked + (state.helped ? 0 : 1) };
  },
  status: (state) => state,
  isEvent: () => true,
};
const saveOf = (runId, events) => ({ runId, replay: { version: 1, seed: 1, options: {}, events } });

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function play({ saved, resumable = true, board = [] } = {}) {
  const store = createStore(() => ({ scores: { game: board }, saves: saved ? { game: saved } : {} }));
  const host = { answer: () => ({ durable: true }) };
  const [sent, toast] = [[], vi.fn()];
  const request = async (wanted) => (sent.push(wanted), host.answer(wanted));
  const run = saved?.runId === 'run' ? resumeRun(rules, saved.replay) : startRun(rules, 1, {});
  const persistence = persistRun(
    { store, request, toast },
    { gameId: 'game', runId: 'run', run, resumable, isAutoplaying: () => false },
  );
  async function move(...events) {
    for (const event of events) {
      run.send(event);
      await vi.advanceTimersByTimeAsync(500);
    }
  }
  return { ...persistence, host, sent, toast, move, saved: () => store.getState().saves.game };
}

it('sends a game whole once, then only its new moves, and its score every few seconds', async () => {
  const page = play();
  await page.move('p', 'q', 'q', 'p', 'q', 'p');
  expect(page.sent.map(({ replay, tail, score }) => replay?.events ?? tail ?? score)).toEqual([
    'p',
    { from: 0, events: 'p q' },
    { from: 1, events: ' q*2' },
    { from: 1, events: ' q*2 p' },
    { from: 5, events: ' p q' },
    { from: 7, events: ' q p' },
    6,
  ]);
  expect(page.saved()).toEqual(saveOf('run', 'p q*2 p q p'));
});

it('never sends a long saved game again, at a move or at a pause', async () => {
  const page = play({ saved: saveOf('run', 'p q '.repeat(5000).trim()) });
  await page.move('p');
  await page.flush();
  expect(page.sent).toMatchObject([{ tail: { events: ' q p' } }, { type: 'score', score: 10_001 }]);
  expect(JSON.stringify(page.sent).length).toBeLessThan(300);
});

it('replaces a saved game only at the first real move', async () => {
  const page = play({ saved: saveOf('earlier', 'p q') });
  await page.move('level', 'hint');
  await page.flush();
  expect([page.saved().runId, page.sent.filter(({ type }) => type === 'progress')]).toEqual(['earlier', []]);
  await page.move('p');
  expect(page.saved().runId).toBe('run');
});

it('piles nothing up while the host is away, and sends the whole game if the host lost it', async () => {
  const page = play({ saved: saveOf('run', 'p q') });
  let comeBack;
  page.host.answer = () => new Promise((resolve) => (comeBack = resolve));
  await page.move(...'pq'.repeat(20));
  await vi.advanceTimersByTimeAsync(3000);
  expect(page.sent).toHaveLength(1);
  comeBack({ durable: false, needsWholeReplay: true });
  await vi.advanceTimersByTimeAsync(0);
  expect(page.sent[1]).toMatchObject({ score: 42, replay: { events: 'p q '.repeat(21).trim() } });
});

it('stores the score at once when help freezes it', async () => {
  const page = play();
  await page.move('p', 'hint');
  expect(page.sent).toContainEqual(expect.objectContaining({ type: 'score', score: 1 }));
});

it('sends the end of a run once, with its replay, and resolves with its rank', async () => {
  const page = play();
  const rank = { allTime: { place: 1, of: 1 }, today: { place: 1, of: 1 } };
  await page.move('p', 'end');
  page.host.answer = () => ({ durable: true, rank });
  expect((await page.flush()).rank).toBe(rank);
  page.close();
  expect(page.sent.slice(1)).toMatchObject([
    { type: 'score', score: 1, over: true, replay: { events: 'p end' } },
  ]);
  expect(page.saved()).toBeUndefined();
});

it('sends no replay of a run that is outside the top three', async () => {
  const board = ['a', 'b', 'c'].map((id) => ({ id, initials: 'TOP', score: 99, date: '2020-01-01' }));
  const page = play({ resumable: false, board });
  await page.move(...'ppppppp', 'end');
  await page.flush();
  expect(page.sent.map(({ type, replay, tail }) => [type, replay ?? tail])).toEqual([
    ['progress', undefined],
    ['score', undefined],
  ]);
});

it('saves no more of a run that is signed', async () => {
  const page = play();
  await page.move('p');
  await page.sign('ZOE');
  page.close();
  expect([page.sent.at(-1).initials, page.saved()]).toEqual(['ZOE', undefined]);
});

it('says once that a run was removed, and then neither saves it nor asks for initials', async () => {
  const page = play();
  page.host.answer = () => ({ durable: false, runRemoved: true, refusal: 'Removed' });
  await page.move('p', 'q', 'p');
  await page.flush();
  expect(page.toast).toHaveBeenCalledExactlyOnceWith('Removed');
  expect([page.saved(), page.rank().wantsInitials]).toEqual([undefined, false]);
});
