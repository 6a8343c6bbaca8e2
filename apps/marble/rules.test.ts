import { describe, expect, test } from 'vitest';
import { TICKS_PER_SECOND } from '../kit/game.ts';
import { say } from '../kit/say.ts';
import { startBoard } from './board.ts';
import { parseLevel } from './level-file.ts';
import { builtInLevel, LEVEL_COUNT } from './levels/index.ts';
import { formatTime, medalFor, medalsOf } from './medals.ts';
import { marble, MOST_SECONDS, PHASE_TICKS, SPARE_SECONDS, trialOptions } from './rules.ts';
import { tiltOf, toEvent } from './steering.ts';

const [LEVEL, RIGHT] = ['0,0', '20,0'];
const ticksIn = (seconds) => seconds * TICKS_PER_SECOND;

function until(state, event, isDone) {
  for (let ticks = 0; !isDone(state); ticks++) {
    if (ticks > 10_000) throw new Error(`Still in ${state.phase}.`);
    state = marble.step(state, event);
  }
  return state;
}
const reach = (state, event, wanted) => until(state, event, ({ phase }) => phase === wanted);
const meet = (state, wanted) =>
  until(state, RIGHT, ({ board }) => board.cues.some(({ kind }) => kind === wanted));

const arcadeOn = (text, seconds = 30) => ({
  ...marble.start(0, {}),
  level: text,
  board: startBoard(parseLevel(text)),
  clockTicks: ticksIn(seconds),
});
const trialOn = (level) => marble.start(0, trialOptions(level));

/** An arcade run whose ball has just dropped into the goal of a built-in level. */
function atGoal(level, seconds) {
  const { x, y } = builtInLevel(level).cells.find(({ thing }) => thing === 'goal');
  const board = startBoard(builtInLevel(level));
  const state = { ...marble.start(0, {}), level, phase: 'playing', clockTicks: ticksIn(seconds) + 1 };
  return marble.step({ ...state, board: { ...board, balls: [{ ...board.balls[0], x, y }] } }, LEVEL);
}

describe('the arcade run', () => {
  test('starts on the first level, and its clock waits for a real tilt', () => {
    const start = marble.start(7, { mode: 'nonsense', level: '9' });
    expect(start).toMatchObject({
      mode: 'arcade',
      level: 0,
      clockTicks: ticksIn(SPARE_SECONDS + builtInLevel(0).seconds),
    });
    expect(marble.step(start, '1,-2')).toBe(start);
    expect(marble.step(marble.step(start, '3,0'), LEVEL).clockTicks).toBe(start.clockTicks - 2);
  });

  test('gems and crates score once each', () => {
    expect(['*', '$', 'X'].map((thing) => meet(arcadeOn(`S${thing}..#G`), 'knock').score)).toEqual([
      50, 250, 10,
    ]);
  });

  test('a goal scores 100, with 10 for each second left and 200 for every gem', () => {
    expect(meet(arcadeOn('S*G*'), 'home').score).toBe(50 + 100 + 300);
    expect(meet(arcadeOn('S*G', 12), 'home').score).toBe(50 + 100 + 120 + 200);
    expect(meet(arcadeOn('S.G'), 'home').score).toBe(100 + 300);
  });

  test('a clock adds five seconds, and a fall or a squash takes two', () => {
    const gained = (text, kind) => {
      const { clockTicks, board } = meet(arcadeOn(text), kind);
      return (clockTicks + board.tick) / TICKS_PER_SECOND - 30;
    };
    expect([gained('S+.G', 'clock'), gained('SO.G', 'fall'), gained('S.2.G\nW.Y.G', 'squash')]).toEqual([
      5, -2, -2,
    ]);
  });

  test('the ball is back in play within two thirds of a second of a fall', () => {
    const fallen = meet(arcadeOn('SO.G'), 'fall');
    expect(meet(fallen, 'land').board.tick - fallen.board.tick).toBeLessThan(40);
  });

  test("a goal tops the clock up by the next level's time, and no time passes between levels", () => {
    const next = reach(atGoal(0, 10), RIGHT, 'playing');
    expect(next).toMatchObject({
      level: 1,
      clockTicks: ticksIn(10 + builtInLevel(1).seconds),
      board: { tick: 0 },
    });
  });

  test('a top-up stops at a minute, and never takes time away', () => {
    expect(reach(atGoal(0, 59), LEVEL, 'playing').clockTicks).toBe(ticksIn(MOST_SECONDS));
    expect(reach(atGoal(0, 64), LEVEL, 'playing').clockTicks).toBe(ticksIn(64));
  });

  test('it ends when the clock runs out, says how far it got, and then stands still', () => {
    const out = reach({ ...reach(atGoal(8, 1), LEVEL, 'playing'), clockTicks: 5 }, LEVEL, 'timeUp');
    expect(marble.status(out).over).toBe(false);
    const over = Array(PHASE_TICKS.timeUp).fill(RIGHT).reduce(marble.step, out);
    expect(marble.status(over)).toMatchObject({ over: true, score: 110, ranked: 110 });
    expect(say(marble.status(over).ending)).toContain('2-2');
    expect(marble.step(over, RIGHT)).toBe(over);
  });

  test('a fall with under two seconds left ends it at zero', () => {
    expect(meet(arcadeOn('SO.G', 1), 'fall')).toMatchObject({ phase: 'timeUp', clockTicks: 0 });
  });

  test('a goal on the very last tick counts, and the last level makes a champion', () => {
    expect(atGoal(0, 0).phase).toBe('cleared');
    expect(say(marble.status(reach(atGoal(LEVEL_COUNT - 1, 5), LEVEL, 'over')).ending)).toBe('Champion!');
  });
});

describe('the time trial', () => {
  test('plays the level that it is given, or else the first', () => {
    expect(trialOn(12).level).toBe(12);
    for (const level of ['0', '41', '2.5', 'two'])
      expect(marble.start(0, { mode: 'trial', level }).level).toBe(0);
  });

  test('counts up, ends at the goal, and stays off the scoreboard', () => {
    const done = meet(trialOn('S*..G'), 'home');
    expect(done.clockTicks).toBe(done.board.tick);
    expect(marble.status(done)).toMatchObject({ over: true, ranked: 0 });
  });

  test('a fall adds two seconds, and there are no clocks to take time off', () => {
    const fallen = meet(trialOn('S+O.G'), 'fall');
    expect(fallen.clockTicks).toBe(fallen.board.tick + ticksIn(2));
  });

  test('a medal goes by the time as it is shown', () => {
    expect([300, 301, 480, 481, 780, 781].map((ticks) => medalFor([5, 8, 13], ticks))).toEqual([
      0,
      1,
      1,
      2,
      2,
      undefined,
    ]);
    expect([formatTime(302), medalFor([5.03, 8, 13], 302)]).toEqual(['5.03', 0]);
  });

  test('a level with no medal times gets some from the length of its way', () => {
    expect(medalsOf(parseLevel('medals: 3 4 5\nS.G'))).toEqual([3, 4, 5]);
    expect(medalsOf(parseLevel(`#${'#'.repeat(20)}\nS${'.'.repeat(19)}G\n#${'#'.repeat(20)}`))).toEqual([
      7, 9, 14,
    ]);
    expect(medalsOf(parseLevel('S#G')).every(Number.isFinite)).toBe(true);
  });
});

test('an event holds each axis in twentieths, and nothing else is an event', () => {
  expect([toEvent({ x: -0.001, y: 7 }), toEvent({ x: 0.26, y: NaN })]).toEqual(['0,20', '5,0']);
  for (let step = -20; step <= 20; step++) {
    const event = `${step},${0 - step}`;
    expect([marble.isEvent(event), toEvent(tiltOf(event))]).toEqual([true, event]);
  }
  expect(['21,0', '-0,0', '1.5,0', '01,0', '1', '1,1,1', ''].filter(marble.isEvent)).toEqual([]);
});
