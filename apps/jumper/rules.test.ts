import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createRandom } from '../kit/random.ts';
import { playBack } from '../kit/replay.ts';
import { startRun } from '../kit/run.ts';
import { say } from '../kit/say.ts';
import { jumperBot, steerClimber } from './bot.ts';
import versionOne from './fixtures/version-1-replays.json' with { type: 'json' };
import { createGhost } from './ghost.ts';
import { jumper } from './rules.ts';
import { quantise, toEvent } from './steering.ts';

const seeds = fc.integer({ min: 0, max: 0xffffffff });
const steers = fc.integer({ min: -6, max: 6 });
/** Steering as people give it: each value held for a while. */
const steerings = fc
  .array(fc.tuple(steers, fc.integer({ min: 1, max: 90 })), { minLength: 4, maxLength: 25 })
  .map((holds) => holds.flatMap(([steer, ticks]) => Array<number>(ticks).fill(steer)));
const SEEDED = { seed: 2, numRuns: 60 };

/** The bot steers the racers named for ten seconds, and then everybody steers right until it is over. */
function race(seed: number, botRacers: number[], mode = 'race') {
  const run = startRun(jumper, seed, { mode });
  run.send('0,0');
  run.send('6,6');
  while (!run.status().over) {
    const steering = run.state().climbers.map((climber, racer) => {
      return botRacers.includes(racer) && climber.tick < 600 ? steerClimber(climber) : 6;
    });
    run.send(toEvent(steering));
  }
  return run;
}

describe('the jumper', () => {
  it('replays to the same state, through JSON too, and never changes a state it was given', () => {
    fc.assert(
      fc.property(seeds, steerings, (seed, steering) => {
        const run = startRun(jumper, seed, {});
        const seen = [{ state: run.state(), text: JSON.stringify(run.state()) }];
        for (const steer of steering) {
          run.send(toEvent([steer]));
          seen.push({ state: run.state(), text: JSON.stringify(run.state()) });
        }
        expect(seen.every(({ state, text }) => JSON.stringify(state) === text)).toBe(true);
        expect(playBack(jumper, run.replay()!)).toEqual(JSON.parse(seen.at(-1)!.text));
      }),
      SEEDED,
    );
  });

  it('scores the greatest height, and stays inside the field', () => {
    fc.assert(
      fc.property(seeds, steerings, (seed, steering) => {
        let state = jumper.start(seed, {});
        let highest = 0;
        const xs = steering.map((steer) => {
          state = jumper.step(state, toEvent([steer]));
          const { x, y, lastBounce } = state.climbers[0]!;
          if (lastBounce.from !== 'floor') highest = Math.max(highest, y);
          return x;
        });
        expect(xs.every((x) => x >= 0 && x < 360)).toBe(true);
        const score = Math.floor(highest / 10);
        expect(jumper.status(state)).toMatchObject({ score, ranked: score });
      }),
      SEEDED,
    );
  });

  it('ends a pinned run at a pinned height', () => {
    const state = playBack(jumper, {
      version: 1,
      rules: 2,
      seed: 3,
      options: {},
      events: '0 6*200 -3*90 0*40 6*4000',
    });
    expect([jumper.status(state), state.climbers[0]!.tick]).toEqual([
      { over: true, score: 27, ranked: 27 },
      286,
    ]);
    expect(jumper.step(state, '1')).toBe(state);
  });

  it('holds a bounded number of platforms however high it gets', () => {
    let state = jumper.start(5, {});
    let most = 0;
    for (let tick = 0; tick < 20_000; tick++) {
      state = jumper.step(state, jumperBot(state));
      most = Math.max(most, state.climbers[0]!.course.platforms.length);
    }
    expect(jumper.status(state).score).toBeGreaterThan(3000);
    expect(most).toBeLessThan(25);
  });

  it('takes an unknown mode for a game alone', () => {
    expect(jumper.start(1, { mode: 'relay' })).toEqual(jumper.start(1, {}));
  });
});

describe('a jumper with no player', () => {
  it.each([
    ['level', 0, 0],
    ['lying tilted', 0.3, 0],
    ['lying on its side', -1, 0],
    ['level, with a noisy sensor', 0, 0.2],
    ['lying tilted, with a noisy sensor', -0.25, 0.15],
  ])('scores nothing on a box that is %s', (_, tilt, noise) => {
    for (let seed = 0; seed < 100; seed++) {
      const random = createRandom(seed);
      const run = startRun(jumper, seed, seed % 2 ? { mode: 'race' } : {});
      let steer = 0;
      for (let tick = 0; tick < 200; tick++) {
        steer = quantise(tilt + noise * (2 * random.next() - 1), steer);
        run.send(toEvent([steer, steer]));
      }
      expect(run.state().climbers[0]).toMatchObject({ tick: 0, y: 0, best: 0 });
    }
  });

  it.each(['0 3', '0 -1 2', '6 0', '2 -1'])('starts once it is steered %s', (events) => {
    const { climbers } = playBack(jumper, { version: 1, rules: 2, seed: 1, options: {}, events });
    expect(climbers[0]!.y).toBeGreaterThan(0);
  });
});

describe('a replay recorded by Tiltbox 1.0', () => {
  it.each(versionOne)('plays the same, as a run and as a ghost: $name', ({ replay, score, over, ends }) => {
    const state = playBack(jumper, replay);
    expect(jumper.status(state)).toMatchObject({ score, over });
    expect(state.climbers).toMatchObject(ends);
    const ghost = createGhost(replay);
    for (let tick = 1; ghost.isClimbing(); tick++) ghost.advanceTo(tick);
    expect(ghost.climber()).toMatchObject(ends[ghost.racer]!);
  });
});

describe('a race', () => {
  it('gives each racer the very climb they would have had alone', () => {
    fc.assert(
      fc.property(seeds, steerings, steerings, (seed, first, second) => {
        const started = (options: Record<string, string>) =>
          jumper.step(jumper.step(jumper.start(seed, options), '0,0'), '6,6');
        let together = started({ mode: 'race' });
        let alone = [started({}), started({})];
        for (let tick = 0; tick < first.length && !alone.some((one) => jumper.status(one).over); tick++) {
          const steering = [first[tick]!, second[tick] ?? 0];
          together = jumper.step(together, toEvent(steering));
          alone = alone.map((one, racer) => jumper.step(one, toEvent([steering[racer]!])));
        }
        expect(together.climbers).toEqual(alone.flatMap(({ climbers }) => climbers));
      }),
      SEEDED,
    );
  });

  it('is won by the higher racer, whose height is the score', () => {
    const { score } = race(4, [0], 'solo').status();
    expect(race(4, [0]).status()).toMatchObject({ over: true, score, ranked: score, winner: 1 });
    const second = race(4, [1], 'split').status();
    expect([second.score, second.winner, say(second.ending!)]).toEqual([score, 2, 'Player 2 wins!']);
    const tie = race(4, [0, 1]).status();
    expect([tie.winner, say(tie.ending!)]).toEqual([undefined, 'A dead heat!']);
  });

  it('does not wait for a racer who never leaves the floor', () => {
    const state = playBack(jumper, {
      version: 1,
      rules: 2,
      seed: 1,
      options: { mode: 'race' },
      events: '0,0 0,6*4000',
    });
    expect(state.climbers[0]!.lastBounce.from).toBe('floor');
    expect(jumper.status(state)).toMatchObject({ over: true, winner: 2 });
  });
});

describe('a ghost', () => {
  it.each([
    ['solo', 0],
    ['race', 1],
  ])('climbs as the winner of a %s run did, and then stops', (mode, winner) => {
    const run = race(9, [winner], mode);
    const ghost = createGhost(run.replay()!);
    ghost.advanceTo(Infinity);
    expect(ghost.isClimbing()).toBe(false);
    expect(ghost.racer).toBe(winner);
    expect(ghost.climber()).toEqual(run.state().climbers[winner]);
  });

  it('starts with the player, however long its own player waited', () => {
    const ghost = createGhost({ version: 1, rules: 2, seed: 1, options: {}, events: '0 1 2 6*50' });
    ghost.advanceTo(0);
    expect(ghost.climber().y).toBe(0);
    ghost.advanceTo(1);
    expect(ghost.climber()).toMatchObject({ tick: 1, y: 9 });
  });

  it('refuses a replay of another game', () => {
    expect(() => createGhost({ version: 1, seed: 1, options: {}, events: 'flap' })).toThrow('"flap"');
  });
});
