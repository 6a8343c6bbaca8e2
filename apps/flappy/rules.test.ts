import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { playBack } from '../kit/replay.ts';
import { startRun } from '../kit/run.ts';
import { flappyBot } from './bot.ts';
import { chipTop, flappy, type FlappyEvent, type FlappyState, GAP_HEIGHT, SUBPIXELS } from './rules.ts';

const seeds = fc.integer({ min: 0, max: 0xffffffff });

/** Every state on the way, the first included. */
function trace(
  start: FlappyState,
  pilot: (state: FlappyState) => FlappyEvent,
  until: (state: FlappyState) => boolean,
) {
  const states = [start];
  while (!until(states.at(-1)!)) states.push(flappy.step(states.at(-1)!, pilot(states.at(-1)!)));
  return states;
}

const isDown = (state: FlappyState) => state.phase === 'dropping';
const launched = flappy.step(flappy.start(1, {}), 'flap');
const flown = (seed: number, score: number) =>
  trace(flappy.start(seed, {}), flappyBot, (state) => state.score === score || isDown(state));

describe('Flappy Chip', () => {
  it('waits on the start picture for a press', () => {
    const start = flappy.start(1, {});
    expect(flappy.step(start, 'fall')).toBe(start);
    expect(launched.phase).toBe('flying');
  });

  it('rises on the very tick of a press, by 8 pixels in all, and otherwise falls', () => {
    const tops = trace(launched, () => 'fall', isDown).map(chipTop);
    expect([tops[0], Math.min(...tops)]).toEqual([19, 11]);
    expect(tops.slice(17)).toEqual(tops.slice(17).sort((a, b) => a - b));
  });

  it('is killed by the bottom and by the top', () => {
    expect(chipTop(trace(launched, () => 'fall', isDown).at(-1)!)).toBeGreaterThan(42);
    expect(chipTop(trace(launched, () => 'flap', isDown).at(-1)!)).toBe(-1);
  });

  it.each([
    [22, 9, 'dropping'],
    [22, 10, 'flying'],
    [22, 26, 'flying'],
    [22, 27, 'dropping'],
    [23, 9, 'flying'],
    [5, 9, 'dropping'],
    [4, 9, 'flying'],
  ])('with a tube at %i, its gap from 10 to 32, and its own top at %i, is %s', (left, top, phase) => {
    const state = { ...launched, tick: 2, y: top * SUBPIXELS, speed: 0, tubes: [{ left, gapTop: 10 }] };
    expect(flappy.step(state, 'fall').phase).toBe(phase);
  });

  it('drops out of sight when killed, past still tubes and deaf to presses, and only then is over', () => {
    const crashed = trace(flown(1, 3).at(-1)!, () => 'flap', isDown).at(-1)!;
    const drop = trace(
      crashed,
      () => 'flap',
      (state) => flappy.status(state).over,
    );
    const last = drop.at(-1)!;
    expect(drop.length).toBeGreaterThan(30);
    expect(chipTop(last)).toBeGreaterThan(48);
    expect(last.tubes).toEqual(crashed.tubes);
    expect(flappy.status(last)).toEqual({ over: true, score: 3, ranked: 3 });
    expect(flappy.step(last, 'flap')).toBe(last);
  });

  it('shows one pair at first, then more until four, and scores each pair passed', () => {
    fc.assert(
      fc.property(seeds, (seed) => {
        const states = flown(seed, 30);
        const onScreen = states.map(({ tubes }) => tubes.filter(({ left }) => left < 84).length);
        expect([...new Set(onScreen)]).toEqual([0, 1, 2, 3, 4]);
        expect(onScreen[states.findIndex(({ score }) => score === 1)]).toBe(1);
        const miscounted = states.filter(
          ({ score, tubes, tubesMade }) =>
            score !== tubesMade - tubes.filter(({ left }) => left + 10 > 14).length,
        );
        expect(miscounted).toEqual([]);
      }),
      { seed: 4, numRuns: 30 },
    );
  });

  it('has gaps at many heights, all on screen, that can be flown through', () => {
    fc.assert(
      fc.property(seeds, (seed) => {
        const states = flown(seed, 80);
        expect(states.at(-1)).toMatchObject({ phase: 'flying', score: 80 });
        const gapTops = new Set(states.map(({ tubes }) => tubes[0]!.gapTop));
        expect(gapTops.size).toBeGreaterThan(10);
        expect([...gapTops].filter((top) => top < 4 || top + GAP_HEIGHT > 44)).toEqual([]);
      }),
      { seed: 5, numRuns: 80 },
    );
  });

  it('replays any run to the same state', () => {
    fc.assert(
      fc.property(
        seeds,
        fc.nat(900),
        fc.array(fc.boolean(), { maxLength: 200 }),
        (seed, botTicks, presses) => {
          const run = startRun(flappy, seed, {});
          for (let tick = 0; tick < botTicks; tick++) run.send(flappyBot(run.state()));
          for (const pressed of presses) run.send(pressed ? 'flap' : 'fall');
          expect(playBack(flappy, run.replay()!)).toEqual(JSON.parse(JSON.stringify(run.state())));
        },
      ),
      { seed: 6 },
    );
  });

  it('keeps stored replays valid: a pinned run ends at a pinned score', () => {
    const state = playBack(flappy, { version: 1, seed: 8, options: {}, events: 'flap fall*34 '.repeat(40) });
    expect([state.phase, state.score, state.tick]).toEqual(['over', 1, 328]);
  });
});
