import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { resumeRun } from '../../kit/run.ts';
import { connect4, winnerOf } from '../rules.ts';
import { followDiscSensors } from './disc-sensors.ts';
import { createScreenStore } from './view-state.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function setUp(options, events = '') {
  const run = resumeRun(connect4, { version: 1, seed: 1, options, events });
  const screen = createScreenStore();
  const sensors = followDiscSensors(run, screen, (column) => run.send(`${column}`));
  const wait = (ms) => vi.advanceTimersByTimeAsync(ms);
  async function sense(columns) {
    for (const column of columns) sensors.hear({ type: 'column', player: 1, column: Number(column) });
    await wait(0);
  }
  const dropped = (column, seen) => sensors.hear({ type: 'dropped', player: 1, column, seen });
  return { run, sensors, sense, dropped, wait, prompt: () => screen.getState().boardPrompt };
}

test("the computer's unseen disc is asked for until a sensor sees it", async () => {
  const { run, sense, dropped, wait, prompt } = setUp({});
  await sense('4');
  run.send('3');
  dropped(3, false);
  await wait(60_000);
  expect(prompt()).toBe('unseenRed');
  dropped(3, true);
  expect([prompt(), run.state().position]).toEqual([undefined, '43']);
});

test.each([
  ['a drop of an earlier game', '', 3],
  ['a dropper that has no sensors', '4 3', 3],
])('nothing is asked for after %s', async (_, events, column) => {
  const { dropped, wait, prompt } = setUp({}, events);
  dropped(column, false);
  await wait(60_000);
  expect(prompt()).toBeUndefined();
});

test('a long turn at a physical board brings a reminder, which the next disc takes away', async () => {
  const { sense, wait, prompt } = setUp({ players: '2' });
  await sense('4');
  await wait(9000);
  expect(prompt()).toBeUndefined();
  await wait(1000);
  expect(prompt()).toBe('reminder');
  await sense('4');
  expect(prompt()).toBeUndefined();
});

test.each([
  ["yellow's, noticed at once", '445', 1, '3', '4435'],
  ["red's, noticed two discs later", '451', 2, '3', '4351'],
  ['the first of the game', '4', 1, '4', '44'],
  ['one that made a false winner', '1122334', 1, '7', '11223374'],
])('a missed disc is put in its place: %s', async (_, sensed, wrong, missed, position) => {
  const { run, sensors, sense, prompt } = setUp({ players: '2' });
  await sense(sensed);
  for (let disc = 0; disc < wrong; disc++) sensors.fixColours();
  expect(prompt()).toBe('fixing');
  await sense(missed);
  expect([run.state().position, winnerOf(run.state()), prompt()]).toEqual([position, undefined, undefined]);
});

test('a fix that is left unfinished changes nothing', async () => {
  const { run, sensors, sense, wait } = setUp({ players: '2' });
  await sense('435');
  sensors.fixColours();
  sensors.fixColours();
  await wait(30_000);
  await sense('1');
  expect(run.state().position).toBe('4351');
});

test('fixing colours is no free undo against the computer', async () => {
  const { run, sensors, sense } = setUp({});
  await sense('4');
  sensors.fixColours();
  expect(run.state()).toMatchObject({ position: '4', helped: false });
});
