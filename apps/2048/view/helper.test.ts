import { expect, test, vi } from 'vitest';
import { startRun } from '../../kit/run.ts';
import { casualMove } from '../bot.ts';
import { createTeam } from '../ai/team.ts';
import { MOVE_EVENTS, RULES } from '../rules.ts';
import { createHelper } from './helper.ts';

/** The real helper and team, with a clock and a worker that move only when told. */
function setUp(chosen = {}) {
  const run = startRun(RULES.p2048, 0, {});
  const orders = [];
  const frames = new Set();
  const fail = vi.fn();
  const changed = vi.fn();
  let hear;
  const team = createTeam(1, (listener) => {
    hear = listener;
    return { postMessage: (order) => orders.push(order), terminate() {} };
  });
  const helper = createHelper({
    variant: 'p2048',
    run,
    team,
    cabinet: { fail, onFrame: (draw) => (frames.add(draw), () => frames.delete(draw)) },
    preferences: { get: (key) => ({ ai: 'rollouts', speed: 'steady', ...chosen })[key] },
    changed,
  });
  const reply = (message) => (hear(message), new Promise((resolve) => setTimeout(resolve)));
  function answer(length, { ticket } = orders.at(-1)) {
    let state = run.state();
    const plan = Array.from({ length }, () => {
      const direction = casualMove(state.board);
      state = RULES.p2048.step(state, MOVE_EVENTS[direction]);
      return { direction, ratings: {} };
    });
    return reply({ ticket, plan });
  }
  const drawFrames = (count) =>
    Array.from({ length: count }, () => frames.forEach((draw) => draw(1, 1000 / 60)));
  return { run, helper, orders, frames, fail, changed, reply, answer, drawFrames };
}

const isWanted = ({ wanted, ticket }) => wanted[0] === ticket;

test('a hint comes from the best AI, which is told the board and nothing of the generator', async () => {
  const { run, helper, orders, answer } = setUp();
  helper.setMode('hint');
  expect(orders[0].question).toEqual({
    variant: 'p2048',
    ai: 'best',
    board: run.state().board,
    moveNumber: 0,
  });
  await answer(5);
  expect(helper.advice().direction).toBe(casualMove(run.state().board));
  expect(run.state()).toMatchObject({ moves: 0, helpedAt: 0 });
});

test.each([
  ['slow', 60, 2],
  ['steady', 60, 4],
  ['fast', 60, 20],
  ['flatOut', 1, 30],
])('at %s speed, %i frames play %i moves', async (speed, count, moves) => {
  const { run, helper, answer, drawFrames } = setUp({ speed });
  helper.setMode('autoplay');
  await answer(100);
  drawFrames(count);
  expect(run.state().moves).toBe(moves);
});

test.each([
  ['steady', 4, 4],
  ['fast', 20, 4],
])('at %s speed, %i moves a second redraw the words %i times', async (speed, moves, redraws) => {
  const { run, helper, changed, answer, drawFrames } = setUp({ speed });
  helper.setMode('autoplay');
  await answer(100);
  changed.mockClear();
  drawFrames(60);
  expect(run.state().moves).toBe(moves);
  expect(changed).toHaveBeenCalledTimes(redraws);
});

test.each([
  ['stopping', (helper) => helper.setMode('off')],
  ['pausing', (helper) => helper.setPaused(true)],
])('%s ends the search at once, and a late answer moves nothing', async (_, stop) => {
  const { run, helper, orders, frames, answer, drawFrames } = setUp({ speed: 'flatOut' });
  helper.setMode('autoplay');
  drawFrames(1);
  expect(isWanted(orders[0])).toBe(true);
  stop(helper);
  expect(isWanted(orders[0])).toBe(false);
  await answer(5);
  expect([run.state().moves, frames.size, orders.length]).toEqual([0, 0, 1]);
});

test("a worker's failure ends the game with its message", async () => {
  const { helper, fail, reply } = setUp();
  helper.setMode('autoplay');
  await reply({ error: 'beam.wasm did not load' });
  expect(fail).toHaveBeenCalledWith(new Error('beam.wasm did not load'));
});
