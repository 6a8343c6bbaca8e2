import { expect, onTestFinished, test, vi } from 'vitest';
import { isCancelled } from '../../kit/cancel.ts';
import { startRun } from '../../kit/run.ts';
import { casualMove } from '../bot.ts';
import { createWorkerPool } from '../ai/worker-pool.ts';
import { MOVE_EVENTS, RULES } from '../rules.ts';
import { createAiPlayer } from './ai-player.ts';

/** The real AI player and worker pool, with a clock and a worker that move only when told. */
function setUp(chosen = {}, msPerMove = 0) {
  const run = startRun(RULES.p2048, 0, {});
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => run.state().moves * msPerMove);
  onTestFinished(() => clock.mockRestore());
  const requests = [];
  const frames = new Set();
  const fail = vi.fn();
  const changed = vi.fn();
  let onReply;
  const pool = createWorkerPool(1, (listener) => {
    onReply = listener;
    return { postMessage: (request) => requests.push(request), terminate() {} };
  });
  const aiPlayer = createAiPlayer({
    variant: 'p2048',
    run,
    pool,
    cabinet: { fail, onFrame: (draw) => (frames.add(draw), () => frames.delete(draw)) },
    preferences: { get: (key) => ({ ai: 'rollouts', speed: 'steady', ...chosen })[key] },
    changed,
  });
  const reply = (message) => (onReply(message), new Promise((resolve) => setTimeout(resolve)));
  function answer(length, { token } = requests.at(-1)) {
    let state = run.state();
    const plan = Array.from({ length }, () => {
      const direction = casualMove(state.board);
      state = RULES.p2048.step(state, MOVE_EVENTS[direction]);
      return { direction, ratings: {} };
    });
    return reply({ id: token.id, plan });
  }
  const drawFrames = (count) =>
    Array.from({ length: count }, () => frames.forEach((draw) => draw(1, 1000 / 60)));
  return { run, aiPlayer, requests, frames, fail, changed, reply, answer, drawFrames };
}

const isWanted = ({ token }) => !isCancelled(token);

test('a hint comes from the best AI, which is told the board and nothing of the generator', async () => {
  const { run, aiPlayer, requests, answer } = setUp();
  aiPlayer.setMode('hint');
  expect(requests[0].question).toEqual({
    variant: 'p2048',
    ai: 'best',
    board: run.state().board,
    moveNumber: 0,
  });
  await answer(5);
  expect(aiPlayer.advice().direction).toBe(casualMove(run.state().board));
  expect(run.state()).toMatchObject({ moves: 0, helpedAt: 0 });
});

test.each([
  ['slow', 60, 2],
  ['steady', 60, 4],
  ['fast', 60, 20],
  ['flatOut', 1, 30],
])('at %s speed, %i frames play %i moves', async (speed, count, moves) => {
  const { run, aiPlayer, answer, drawFrames } = setUp({ speed });
  aiPlayer.setMode('autoplay');
  await answer(100);
  drawFrames(count);
  expect(run.state().moves).toBe(moves);
});

test('flat out, a slow computer plays fewer moves in a frame', async () => {
  const { run, aiPlayer, answer, drawFrames } = setUp({ speed: 'flatOut' }, 0.375);
  aiPlayer.setMode('autoplay');
  await answer(100);
  drawFrames(2);
  expect(run.state().moves).toBe(6);
});

test.each([
  ['steady', 4, 4],
  ['fast', 20, 4],
])('at %s speed, %i moves a second redraw the words %i times', async (speed, moves, redraws) => {
  const { run, aiPlayer, changed, answer, drawFrames } = setUp({ speed });
  aiPlayer.setMode('autoplay');
  await answer(100);
  changed.mockClear();
  drawFrames(60);
  expect(run.state().moves).toBe(moves);
  expect(changed).toHaveBeenCalledTimes(redraws);
});

test.each([
  ['stopping', (aiPlayer) => aiPlayer.setMode('off')],
  ['pausing', (aiPlayer) => aiPlayer.setPaused(true)],
])('%s ends the search at once, and a late answer moves nothing', async (_, stop) => {
  const { run, aiPlayer, requests, frames, answer, drawFrames } = setUp({ speed: 'flatOut' });
  aiPlayer.setMode('autoplay');
  drawFrames(1);
  expect(isWanted(requests[0])).toBe(true);
  stop(aiPlayer);
  expect(isWanted(requests[0])).toBe(false);
  await answer(5);
  expect([run.state().moves, frames.size, requests.length]).toEqual([0, 0, 1]);
});

test("a worker's failure ends the game with its message", async () => {
  const { aiPlayer, fail, reply } = setUp();
  aiPlayer.setMode('autoplay');
  await reply({ error: 'beam.wasm did not load' });
  expect(fail).toHaveBeenCalledWith(new Error('beam.wasm did not load'));
});
