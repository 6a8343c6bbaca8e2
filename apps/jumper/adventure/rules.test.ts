import { describe, expect, it } from 'vitest';
import { EXPERT } from '../../kit/hand.ts';
import { playBack, type Replay } from '../../kit/replay.ts';
import { startRun } from '../../kit/run.ts';
import versionOne from '../fixtures/adventure-1-replays.json' with { type: 'json' };
import { adventureBot } from './bot.ts';
import {
  FIRST_METRES,
  HAZARD_KINDS,
  type HazardKind,
  type PickupKind,
  PLATFORM_KINDS,
  type PlatformKind,
  zoneAt,
  ZONES,
} from './features.ts';
import { HAZARDS } from './hazards.ts';
import { createHumanBot } from './human-bot.ts';
import { adventure, type AdventureEvent } from './rules.ts';
import type { AdventureState } from './state.ts';
import type { Hazard, Pickup, Platform } from './things.ts';

const HEIGHT = 5000;
const at = (x: number, rise: number) => ({
  id: x + rise,
  x,
  y: HEIGHT + rise,
  swingX: 0,
  swingY: 0,
  period: 300,
  phase: 0,
});
const platform = (kind: PlatformKind, rise = 0): Platform => ({
  ...at(280, rise),
  kind,
  width: 80,
  isOnPath: true,
  usedAt: null,
});
const pickup = (kind: PickupKind, x = 280): Pickup => ({ ...at(x, 20), kind });
const hazard = (kind: HazardKind, rise: number, x = 280): Hazard => ({
  ...at(x, rise),
  kind,
  seenAt: 0,
  hitsLeft: HAZARDS[kind].hits,
});

/** A jumper just about to land at `HEIGHT`, with nothing around it but these things. */
function among(
  things: Partial<AdventureState['course']>,
  changes: Partial<AdventureState> = {},
): AdventureState {
  const start = adventure.start(0, {});
  const top = { ...start.course.top, y: 1e9 };
  return {
    ...start,
    ...{ tick: 300, waiting: null, y: HEIGHT + 1, speedY: -2, best: HEIGHT, viewBottom: HEIGHT - 140 },
    lastBounce: { tick: 0, from: 'plain', isSafe: false },
    course: { ...start.course, platforms: [platform('plain')], pickups: [], hazards: [], top, ...things },
    ...changes,
  };
}

function after(start: AdventureState, ticks: number, event: AdventureEvent = '0'): AdventureState {
  let state = start;
  for (let tick = 0; tick < ticks; tick++) state = adventure.step(state, event);
  return state;
}

const metresGained = (start: AdventureState, ticks: number) =>
  Math.round((after(start, ticks).best - HEIGHT) / 10);

describe('Adventure', () => {
  it('replays a long run exactly, through JSON too, and never changes a state it was given', () => {
    const run = startRun(adventure, 7, {});
    const bot = createHumanBot(EXPERT, 7);
    const seen = [];
    while (run.state().tick < 5000 && !run.status().over) {
      run.send(bot(run.state()));
      if (run.state().tick % 50 === 0) seen.push({ state: run.state(), text: JSON.stringify(run.state()) });
    }
    expect(seen.filter(({ state, text }) => JSON.stringify(state) !== text)).toEqual([]);
    expect(playBack(adventure, run.replay()!)).toEqual(JSON.parse(seen.at(-1)!.text));
    // At this rate an hour's play fits in a replay.
    expect(run.replay()!.events.length).toBeLessThan(20_000);
  });

  // If this fails, stored replays no longer play the same: raise the rules' version and keep the old ones.
  it.each(versionOne)('plays a stored replay of version 1 to its $score m', ({ replay, ...recorded }) => {
    const state = playBack(adventure, replay as Replay);
    const { score, over } = adventure.status(state);
    expect({ score, ticks: state.tick, coins: state.coins, met: state.met.length }).toEqual(recorded);
    expect(over).toBe(true);
    expect(adventure.step(state, '1')).toBe(state);
  });

  it.each(['0*999', '2*999', '0 1 -1 1 0a*99', '-6*999'])(
    'scores nothing with no player to steer: %s',
    (events) => {
      expect(playBack(adventure, { version: 1, seed: 1, options: {}, events })).toMatchObject({
        tick: 0,
        best: 0,
      });
    },
  );

  it('ends a run that is walked away from, safety net and all', () => {
    for (let seed = 0; seed < 10; seed++) {
      const state = playBack(adventure, { version: 1, seed, options: {}, events: '0 6*150 0*4000' });
      expect(adventure.status(state).over || state.best === 0, `seed ${seed}`).toBe(true);
    }
  });

  it.each(['', 'a', '7', '-0', '1,2', '1aa', '1\n'])('refuses the event %j', (text) => {
    expect(adventure.isEvent(text)).toBe(false);
  });

  it('brings a new platform and a new hazard in each zone', () => {
    for (const kinds of [PLATFORM_KINDS, HAZARD_KINDS]) {
      expect([...new Set(kinds.map((kind) => zoneAt(FIRST_METRES[kind] * 10)))].sort()).toEqual(
        [...ZONES].sort(),
      );
    }
  });

  it('shows a good player everything that it has, and holds a bounded course meanwhile', () => {
    let state = adventure.start(2, {});
    let most = 0;
    while (state.best < 66_000 && state.fellAtTick === null) {
      state = adventure.step(state, adventureBot(state));
      most = Math.max(most, state.course.platforms.length + state.course.pickups.length);
    }
    expect([...state.met].sort()).toEqual(Object.keys(FIRST_METRES).sort());
    expect(most).toBeLessThan(120);
  });
});

describe('a platform', () => {
  it.each([
    ['plain', 14],
    ['trampoline', 28],
    ['spring', 43],
    ['crumbly', 0],
  ] as const)('that is %s lifts the jumper %i m', (kind, metres) => {
    expect(metresGained(among({ platforms: [platform(kind)] }), 56)).toBe(metres);
  });

  it('of cloud gives one bounce and is gone for the next, but comes back', () => {
    const start = among({ platforms: [platform('plain', -60), platform('cloud')] });
    const bounces = Array.from({ length: 130 }, (_, tick) => after(start, tick)).filter(
      (state) => state.lastBounce.tick === state.tick,
    );
    expect(bounces.map(({ lastBounce }) => lastBounce.from)).toEqual(['cloud', 'plain', 'cloud']);
  });

  it('with a chest pays five coins, once', () => {
    expect(after(among({ platforms: [platform('chest')] }), 200)).toMatchObject({
      coins: 5,
      fellAtTick: null,
    });
  });

  it('of ice lets the jumper slide on', () => {
    const slide = (kind: PlatformKind) =>
      after(among({ platforms: [platform(kind)] }, { speedX: 4 }), 40).x - 280;
    expect(slide('ice')).toBeGreaterThan(3 * slide('plain'));
  });

  it('on the moon gives a higher bounce, and wind carries the jumper sideways', () => {
    const moon = among(
      { platforms: [platform('plain', 25_000)] },
      { y: 30_001, best: 30_000, viewBottom: 29_900 },
    );
    expect(Math.round(after(moon, 60).best - 30_000)).toBe(189);
    expect(after(among({ winds: [{ bottom: 0, top: 9000, speed: -1 }] }), 20).x).toBe(260);
  });
});

describe('a helper', () => {
  it.each([
    ['propeller', 100],
    ['rocket', 150],
    ['wormhole', 140],
    ['cannon', 90],
    ['kite', 90],
  ] as const)('that is a %s lifts the jumper more than %i m, through a monster', (kind, metres) => {
    expect(
      metresGained(among({ pickups: [pickup(kind)], hazards: [hazard('urchin', 200)] }), 170),
    ).toBeGreaterThan(metres);
  });

  it.each([
    ['hit', { hazards: [hazard('urchin', 100)] }],
    ['fall', { platforms: [] }],
  ])('that is a shield is spent on one %s', (_, things) => {
    expect(after(among(things), 60).fellAtTick).not.toBeNull();
    const shielded = after(among({ ...things, pickups: [pickup('shield')] }), 60);
    expect(shielded).toMatchObject({ fellAtTick: null, hasShield: false });
  });

  it('that is a magnet fetches far coins, and the twenty-fifth wins a shield', () => {
    const coin = pickup('coin', 420);
    expect(after(among({ pickups: [coin] }, { coins: 24 }), 5)).toMatchObject({
      coins: 24,
      hasShield: false,
    });
    expect(after(among({ pickups: [pickup('magnet'), coin] }, { coins: 24 }), 5)).toMatchObject({
      coins: 25,
      hasShield: true,
    });
  });

  it('that is the safety net catches a fall low down, and not higher up', () => {
    const fall = (y: number) =>
      after(among({ platforms: [] }, { y, best: y, viewBottom: y - 100 }), 60).fellAtTick;
    expect([fall(1000), fall(5000)]).toEqual([null, expect.any(Number)]);
  });

  it('that is a lifebelt brings the net back for 20 seconds', () => {
    const caught = after(among({ platforms: [], pickups: [pickup('lifebelt')] }), 60);
    expect(caught).toMatchObject({ fellAtTick: null, lastBounce: { from: 'net' }, netUntil: 301 + 1200 });
    expect(after({ ...caught, netUntil: caught.tick }, 200).fellAtTick).not.toBeNull();
  });

  it('that is a firework shoots a monster down with no press', () => {
    const hazards = [hazard('king', 230)];
    expect(after(among({ hazards }), 40).course.hazards).toHaveLength(1);
    expect(after(among({ hazards, pickups: [pickup('firework')] }), 40).course.hazards).toEqual([]);
  });

  it.each(['propeller', 'rocket', 'shield'] as const)(
    'never ends a run: the net catches one fall after a %s',
    (from) => {
      const falling = among({ platforms: [] }, { lastBounce: { tick: 0, from, isSafe: true } });
      expect(after(falling, 60)).toMatchObject({ fellAtTick: null, lastBounce: { from: 'net' } });
      expect(after(falling, 200).fellAtTick).not.toBeNull();
    },
  );
});

describe('a monster', () => {
  const fallingOn = (kind: HazardKind) =>
    after(among({ hazards: [hazard(kind, 0)], platforms: [] }, { y: HEIGHT + 40 }), 15);

  it('is stomped from above, for coins, unless it has spikes', () => {
    expect(fallingOn('grump')).toMatchObject({ fellAtTick: null, coins: 3, course: { hazards: [] } });
    expect(fallingOn('urchin').fellAtTick).not.toBeNull();
  });

  it('is hit by a shot if it is overhead, but not if it is off to the side', () => {
    const left = (kind: HazardKind, x: number, ticks: number) =>
      after(after(among({ hazards: [hazard(kind, 230, x)] }), ticks, '0a'), 25).course.hazards.length;
    expect([left('grump', 400, 1), left('grump', 530, 1)]).toEqual([0, 1]);
    expect([left('king', 280, 16), left('king', 280, 30), left('blackHole', 280, 30)]).toEqual([1, 0, 1]);
  });
});
