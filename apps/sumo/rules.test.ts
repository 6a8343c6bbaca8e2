import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createRandom } from '../kit/random.ts';
import { MAX_REPLAY_CHARACTERS, playBack } from '../kit/replay.ts';
import { startRun } from '../kit/run.ts';
import { ARENAS, floorRadius, safeRadius, WARNING_TICKS } from './arenas.ts';
import { demoBot } from './bot.ts';
import { commandsOf, partOf, toEvent } from './events.ts';
import { ITEMS, LANDING_TICKS } from './items.ts';
import { multiplierFor, newRivalAt, rungAt } from './ladder.ts';
import { RIVAL_IDS } from './rivals.ts';
import { sumo } from './rules.ts';
import { rivalsBeaten, standings } from './standings.ts';
import { peopleOf } from './state.ts';
import { isOn } from './world.ts';

const [ALONE, PAIR] = ['gg...', 'gg.gg..'];

function until(state, event, isDone) {
  for (let ticks = 0; !isDone(state); ticks++) {
    if (ticks > 20_000) throw new Error(`Still in ${state.phase}.`);
    state = sumo.step(state, event);
  }
  return state;
}
const reach = (state, event, wanted) => until(state, event, ({ phase }) => phase === wanted);
const fightOf = (event, options = {}) => reach(sumo.start(1, options), event, 'fight');

function withMarble(state, seat, change) {
  const marbles = state.round.marbles.map((each) => (each.seat === seat ? { ...each, ...change } : each));
  return { ...state, round: { ...state.round, marbles } };
}
/** Ends the round by putting everyone else over the edge. */
function winBy(state, winner, event) {
  const others = state.round.marbles.filter(({ seat }) => seat !== winner);
  const thrown = others.reduce((next, { seat }) => withMarble(next, seat, { x: 150 + 40 * seat }), state);
  return sumo.step(thrown, event);
}

describe('the seats', () => {
  test('nothing moves until someone joins', () => {
    const state = sumo.start(1, {});
    expect(sumo.step(state, '...')).toBe(state);
  });

  test('one player climbs the ladder, and two get a match that bots fill', () => {
    expect(fightOf('..gg.')).toMatchObject({
      mode: 'ladder',
      seats: [null, { rival: 'mochi' }, { rival: null }, null],
    });
    expect(fightOf(PAIR).seats.map(({ rival }) => rival !== null)).toEqual([false, false, true, true]);
    expect(fightOf(PAIR, { marbles: '2' }).round.marbles).toHaveLength(2);
  });

  test('a player who leaves the lobby gives up the seat', () => {
    expect(reach(sumo.step(sumo.start(1, {}), PAIR), ALONE, 'fight').mode).toBe('ladder');
  });

  test('a latecomer turns a fresh ladder into a match, but never one that has a score', () => {
    expect(reach(sumo.step(fightOf(ALONE), PAIR), PAIR, 'fight').mode).toBe('match');
    expect(peopleOf(sumo.step({ ...fightOf(ALONE), score: 60 }, PAIR))).toEqual([0]);
  });

  test("a latecomer takes over a bot's marble, but not its finished match", () => {
    expect(peopleOf(sumo.step(fightOf(PAIR), 'gg.gg.gg.'))).toEqual([0, 1, 2]);
    expect(peopleOf(sumo.step(reach(fightOf(PAIR), PAIR, 'podium'), 'gg.gg.gg.gg'))).toEqual([0, 1]);
  });

  test('a bot steers for a player who has gone from a match', () => {
    const state = until(fightOf(PAIR), ALONE, ({ ticks }) => ticks === 30);
    expect(state.seats[1].isAway).toBe(true);
    expect(state.round.marbles[1].speed).not.toEqual({ x: 0, y: 0 });
  });
});

describe('a round', () => {
  test('dipping the right side and the far edge rolls a marble right and up', () => {
    const { speed } = sumo.step(fightOf(ALONE), toEvent([partOf({ x: 1, y: 1 }, false)])).round.marbles[0];
    expect([Math.sign(speed.x), Math.sign(speed.y)]).toEqual([1, -1]);
  });

  test('a dash knocks the nearest marble away, and must then recharge', () => {
    const near = withMarble(fightOf(PAIR, { marbles: '2' }), 1, { x: -10 });
    const hit = until(near, 'gg!.gg..', ({ hitStop }) => hitStop > 0);
    expect(hit.round.marbles[1].speed.x).toBeGreaterThan(1.5);
    expect(sumo.step(hit, 'gg!.gg..').round.happenings).toEqual([]);
  });

  test('every ring is marked before it falls', () => {
    for (let age = WARNING_TICKS; age < 2000; age++)
      expect(safeRadius(age - WARNING_TICKS)).toBe(floorRadius(age));
    expect(WARNING_TICKS).toBeGreaterThan(90);
  });

  test('a balloon saves a marble once', () => {
    const saved = sumo.step(withMarble(fightOf(PAIR), 0, { x: 120, hasBalloon: true }), PAIR);
    const landed = until(saved, PAIR, ({ round }) => round.marbles[0].timers.rescue === 0);
    expect(landed.round.marbles[0]).toMatchObject({ ticksFalling: null, hasBalloon: false });
    expect(isOn(sumo.step(withMarble(landed, 0, { x: 120 }), PAIR).round.marbles[0])).toBe(false);
  });

  test.each([
    ['rice', 0, 'big'],
    ['chilli', 0, 'hot'],
    ['banana', 0, 'dizzy'],
    ['whirlwind', 0, 'dizzy'],
    ['snowflake', 1, 'frozen'],
    ['gong', 1, 'dizzy'],
  ])('touching the %s leaves seat %i %s', (kind, seat, timer) => {
    const state = fightOf(PAIR);
    const { x, y } = state.round.marbles[0];
    const round = { ...state.round, items: [{ kind, x, y, age: LANDING_TICKS }] };
    expect(sumo.step({ ...state, round }, PAIR).round.marbles[seat].timers[timer]).toBeGreaterThan(0);
  });

  test('whatever the players do, on any floor, it ends within thirty seconds with one marble on', () => {
    const part = fc.stringMatching(/^[a-m]{2}!?$/);
    const events = fc.array(fc.array(part, { minLength: 2, maxLength: 4 }).map(toEvent), { minLength: 1 });
    const start = fightOf(PAIR);
    fc.assert(
      fc.property(fc.constantFrom(...Object.keys(ARENAS)), events, fc.nat(), (arena, script, random) => {
        let state = { ...start, random, roundNumber: 2, round: { ...start.round, arena } };
        for (let tick = 0; tick < 1800 && state.phase === 'fight'; tick++) {
          state = sumo.step(state, script[Math.floor(tick / 20) % script.length]);
        }
        expect(state.round.marbles.filter(isOn).map(({ seat }) => seat)).toEqual([state.roundWinner]);
        expect(JSON.stringify(state.round.marbles)).not.toMatch(/"[xy]":null/);
      }),
      { seed: 1, numRuns: 40 },
    );
  });
});

describe('a match', () => {
  test('goes to the first to win three rounds, shows a podium, and scores nothing', () => {
    let state = sumo.start(1, {});
    for (const winner of [1, 0, 1, 2, 0, 1]) state = winBy(reach(state, PAIR, 'fight'), winner, PAIR);
    state = reach(state, PAIR, 'podium');
    expect(standings(state)).toEqual([1, 0, 2, 3]);
    expect(sumo.status(state).over).toBe(false);
    expect(sumo.status(reach(state, PAIR, 'over'))).toMatchObject({ over: true, winner: 2, ranked: 0 });
  });

  test('that a bot takes names the person who did best', () => {
    let state = sumo.start(1, {});
    for (const winner of [3, 1, 3, 3]) state = winBy(reach(state, PAIR, 'fight'), winner, PAIR);
    expect(sumo.status(reach(state, PAIR, 'over')).winner).toBe(2);
  });
});

describe('the ladder', () => {
  test('scores nothing for a player who does nothing', () => {
    expect(reach(sumo.start(1, {}), ALONE, 'over').score).toBe(0);
    expect(winBy(fightOf('kg...'), 0, 'kg...').score).toBe(0);
  });

  test('a loss costs a heart and repeats the rung, and three wins in a row give it back', () => {
    let state = reach(winBy(fightOf(ALONE), 3, ALONE), ALONE, 'fight');
    expect(state).toMatchObject({ hearts: 2, roundNumber: 1 });
    for (let win = 0; win < 3; win++) state = reach(winBy(state, 0, 'hg...'), ALONE, 'fight');
    expect(state).toMatchObject({ hearts: 3, roundNumber: 4, score: 100 + 200 + 2 * 300 + 3 * 200 });
    expect([...rivalsBeaten(state)]).toEqual(['mochi', 'peep']);
    expect([2, 3, 6, 30].map(multiplierFor)).toEqual([1, 2, 3, 5]);
  });

  test('brings in every rival in turn, and its bots never stop improving', () => {
    const rungs = Array.from({ length: 200 }, (_, index) => index + 1);
    expect(rungs.flatMap((rung) => newRivalAt(rung) ?? [])).toEqual(RIVAL_IDS);
    for (const rung of rungs) expect(rungAt(rung + 1).skill).toBeGreaterThan(rungAt(rung).skill);
  });

  test('drops a new item when nothing has been new for a while', () => {
    expect(sumo.step({ ...fightOf(ALONE), ticksSinceNew: 1200 }, ALONE).round.items).toMatchObject([
      { kind: ITEMS[0] },
    ]);
  });
});

describe('replays', () => {
  test('a pinned run keeps its result', () => {
    const events = `gg...*340 ${'kd...*25 gg!... cj...*25 gg...*20 gg!... '.repeat(90)}`;
    const { score, roundNumber, hearts, random } = playBack(sumo, {
      version: 1,
      seed: 7,
      options: {},
      events,
    });
    expect({ score, roundNumber, hearts, random }).toMatchInlineSnapshot(`
      {
        "hearts": 0,
        "random": 849718965,
        "roundNumber": 2,
        "score": 240,
      }
    `);
  });

  test('a match replays exactly, and its state is JSON that no step changes', () => {
    const run = startRun(sumo, 3, { lobby: 'skip' });
    const random = createRandom(3);
    for (let tick = 0; tick < 2500; tick++) {
      const [before, text] = [run.state(), tick % 50 === 0 && JSON.stringify(run.state())];
      const event = demoBot(before, random);
      run.send(event);
      if (!text) continue;
      expect(JSON.stringify(before)).toBe(text);
      expect(JSON.stringify(sumo.step(JSON.parse(text), event))).toBe(JSON.stringify(run.state()));
    }
    expect(playBack(sumo, run.replay())).toEqual(run.state());
  });

  test('ten minutes of the longest events fit in one', () => {
    const longest = toEvent(Array(4).fill(partOf({ x: 9, y: -9 }, true)));
    expect(commandsOf(longest).map(({ dash }) => dash)).toEqual([true, true, true, true]);
    expect((longest.length + 1) * 36_000).toBeLessThan(MAX_REPLAY_CHARACTERS);
  });

  test.each(['', 'gg', 'gg....', 'gz...', 'g...', '!...', 'gg!!...'])('"%s" is no event', (text) => {
    expect(sumo.isEvent(text)).toBe(false);
  });
});
