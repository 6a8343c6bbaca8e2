import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { playBack } from '../kit/replay.ts';
import { startRun } from '../kit/run.ts';
import { say } from '../kit/say.ts';
import { LEVELS } from './levels.ts';
import { connect4, isComputersTurn, winnerOf } from './rules.ts';

const after = (events, options = {}) => playBack(connect4, { version: 1, seed: 1, options, events });
const statusAfter = (events, options) => connect4.status(after(events, options));
const QUICK_WIN = '1 2 1 2 1 2 1';

describe('the score', () => {
  test.each(LEVELS.map((level, index) => [level, 1000 * index + 18]))('at level %s is %i', (level, score) => {
    expect(statusAfter(QUICK_WIN, { level })).toEqual({
      over: true,
      score,
      ranked: score,
      helped: false,
      started: true,
      ending: { key: 'connect4:won.you' },
      winner: 1,
    });
  });

  test("counts the winner's discs when the computer began", () => {
    expect(statusAfter('7 7 6 1 2 1 2 1 3 1', { level: '3', first: 'red' }).ranked).toBe(3017);
  });

  test('goes by the lowest level at which the computer moved', () => {
    expect(statusAfter('1 2 level-1 1 2 level-5 1 2 1', { level: '4' }).ranked).toBe(1018);
    expect(statusAfter('1 2 level-0 1 level-5 2 1 2 1', { level: '4' }).ranked).toBe(4018);
  });

  test.each([
    ['a hint', `hint ${QUICK_WIN}`, {}],
    ['undo', `7 7 undo ${QUICK_WIN}`, {}],
    ['the coach, though switched off again', `coach coach ${QUICK_WIN}`, {}],
    ['the coach from the start', `coach ${QUICK_WIN}`, { coach: 'on' }],
  ])('does not count after %s', (_, events, options) => {
    expect(statusAfter(events, options)).toMatchObject({ over: true, score: 2018, ranked: 0, helped: true });
  });

  test.each([
    ['Computer wins', QUICK_WIN, { first: 'red' }, 2],
    ['Yellow wins!', QUICK_WIN, { players: '2' }, 1],
    ['Red wins!', QUICK_WIN, { players: '2', first: 'red' }, 2],
    ['A draw!', [...'121212212121343434434343565656656567777775'].join(' '), {}, undefined],
  ])('is nothing for "%s"', (ending, events, options, winner) => {
    const status = statusAfter(events, options);
    expect(status).toMatchObject({ over: true, score: 0, ranked: 0, winner });
    expect(say(status.ending)).toBe(ending);
  });
});

test.each([
  ['the move and its answer', '4 4 3 3 undo', {}, '44'],
  ['a move not yet answered', '4 4 3 undo', {}, '44'],
  ['one move between two people', '4 4 3 3 undo', { players: '2' }, '443'],
  ['a lost game', `${QUICK_WIN} undo`, { first: 'red' }, '12121'],
  ["never the computer's opening", '4 undo', { first: 'red' }, '4'],
])('undo takes back %s', (_, events, options, position) => {
  expect(after(events, options).position).toBe(position);
});

test.each([
  ['a change of level, a hint or the coach', 'level-4 hint coach', {}, false],
  ["the computer's opening", '4', { first: 'red' }, false],
  ["a person's first disc", '4 4', { first: 'red' }, true],
  ['a disc that was undone', '4 undo', {}, true],
])('after %s, the game may replace a saved one: %s %j %s', (_, events, options, started) => {
  expect(statusAfter(events, options).started).toBe(started);
});

test('what changes nothing returns the same state, and spoils no score', () => {
  const fresh = after('');
  const fullColumn = after('4*6');
  expect(connect4.step(fresh, 'undo')).toBe(fresh);
  expect(connect4.step(fullColumn, '4')).toBe(fullColumn);
  expect(statusAfter(`${QUICK_WIN} hint coach level-0 3`).ranked).toBe(2018);
});

test('unknown options mean the defaults, and unknown events are refused', () => {
  expect(after('', { level: '9', first: 'blue', players: '3' })).toEqual(after(''));
  expect(isComputersTurn(after(''))).toBe(false);
  expect(['0', '8', '44', 'level-6', ''].filter(connect4.isEvent)).toEqual([]);
});

/** The rules once more, on a plain grid. */
function winnerOnGrid({ position, starter }) {
  const grid = Array.from({ length: 7 }, () => []);
  [...position].forEach((move, index) => grid[move - 1].push(index % 2 === 0 ? starter : 3 - starter));
  expect(Math.max(...grid.map((column) => column.length))).toBeLessThanOrEqual(6);
  const steps = [
    [0, 1],
    [1, 0],
    [1, 1],
    [1, -1],
  ];
  const startsFour = (x, y) =>
    steps.some(([dx, dy]) => [1, 2, 3].every((n) => grid[x + n * dx]?.[y + n * dy] === grid[x][y]));
  return grid.flatMap((column, x) => column.filter((_, y) => startsFour(x, y)))[0];
}

test('any events keep the game legal, end it just when it should, and replay the same', () => {
  const event = fc.oneof(
    { weight: 12, arbitrary: fc.constantFrom(...'1234567') },
    { weight: 1, arbitrary: fc.constantFrom('undo', 'hint', 'coach', 'level-0', 'level-perfect') },
  );
  const options = fc.record({ players: fc.constantFrom('1', '2'), first: fc.constantFrom('yellow', 'red') });
  const property = fc.property(options, fc.array(event, { maxLength: 90, size: 'max' }), (chosen, events) => {
    const run = startRun(connect4, 1, chosen);
    for (const next of events) {
      const wasHelped = run.state().helped;
      run.send(next);
      const winner = winnerOnGrid(run.state());
      expect(winnerOf(run.state())).toBe(winner);
      expect(run.status().over).toBe(winner !== undefined || run.state().position.length === 42);
      if (wasHelped) expect(run.status().ranked).toBe(0);
    }
    expect(playBack(connect4, run.replay())).toEqual(JSON.parse(JSON.stringify(run.state())));
  });
  fc.assert(property, { seed: 4, numRuns: 150 });
});
