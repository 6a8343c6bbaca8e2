import { describe, expect, it } from 'vitest';
import { createRandom } from '../../kit/random.ts';
import { type Body, bounce, copyBody, fly, land } from './body.ts';
import { adventureBot, steerFor } from './bot.ts';
import { type Course, extendCourse, startCourse } from './course.ts';
import { HAZARD_KINDS, hardnessAt } from './features.ts';
import { hazardY, touches, WARNING_TICKS } from './hazards.ts';
import { FLIGHTS } from './pickups.ts';
import { adventure } from './rules.ts';
import type { AdventureState } from './state.ts';
import { type Platform, xAt, yAt } from './things.ts';
import { FIELD_HEIGHT, FIELD_WIDTH, ticksToLand } from './world.ts';

const START = adventure.start(0, {});

/** The stretches of a course from one height to another, each with the last step of the one below. */
function* stretches(seed: number, fromY: number, toY: number): Generator<Course> {
  let course = startCourse(seed);
  course = { ...course, top: { ...course.top, y: fromY } };
  while (course.top.y < toY) {
    course = extendCourse({
      ...course,
      platforms: [course.top],
      hazards: [],
      pickups: [],
      winds: course.winds.slice(-1),
    });
    yield course;
  }
}

/** One bounce from rest, steered through the real physics. Returns the way that it took if it landed. */
function hop(course: Course, from: Platform, to: Platform, tick: number): Body[] | undefined {
  const body = { ...copyBody(START), tick, x: xAt(from, tick), y: yAt(from, tick) };
  bounce(body, from.kind);
  const ticks = ticksToLand(body.speedY, body.gravity, to.y + to.swingY - body.y);
  const plan = {
    platform: to,
    offset: 0,
    landingTick: tick + Math.ceil(ticks),
    steerFromTick: 0,
    madeAtTick: tick,
  };
  const way = [];
  while (body.y > from.y - 60) {
    fly(body, Math.round(6 * steerFor(body, plan, { course } as AdventureState)), course);
    way.push(copyBody(body));
    if (land(body, [to], 0)) return way;
  }
}

/** The jumper may have to bounce on the spot once or twice until a blinking platform is back. */
const wayUp = (course: Course, from: Platform, to: Platform, tick: number) =>
  (to.kind === 'blinking' ? [0, 95, 190] : [0])
    .map((wait) => hop(course, from, to, tick + wait))
    .find(Boolean);

describe('there is always a way up', () => {
  it.each([
    ['through every zone', 100, 60_000, 6],
    ['at 10,000 m', 100_000, 130_000, 3],
    ['at 1,000,000 m, where the difficulty is near its limit', 10_000_000, 10_030_000, 3],
  ])('from every platform, at any moment, %s', (_, fromY, toY, seeds) => {
    const stuck = [];
    let hops = 0;
    for (let seed = 0; seed < seeds; seed++) {
      const random = createRandom(seed);
      for (const course of stretches(seed, fromY, toY)) {
        const path = course.platforms.filter(({ isOnPath }) => isOnPath);
        const standing = course.hazards.filter(({ kind }) =>
          ['grump', 'urchin', 'blackHole', 'jelly', 'spider'].includes(kind),
        );
        for (const from of course.platforms.filter(({ kind }) => kind !== 'crumbly')) {
          const tick = random.below(10_000);
          const above = path.filter(({ y }) => y > from.y).slice(0, from.isOnPath ? 1 : 2);
          if (above.length === 0) continue;
          hops++;
          const way = above.map((to) => wayUp(course, from, to, tick)).find(Boolean);
          const isBlocked = (body: Body) => standing.some((one) => touches(one, body.x, body.y, body.tick));
          if (!way || (from.isOnPath && way.some(isBlocked)))
            stuck.push({ seed, from, above, hasWay: !!way });
        }
      }
    }
    expect(hops).toBeGreaterThan(500);
    expect(stuck).toEqual([]);
  });

  it('is a check that fails for a step too high or too far', () => {
    const course = startCourse(1);
    const from = { ...course.top, x: 100, y: 1000, width: 48 };
    expect(hop(course, from, { ...from, x: 260, y: 1120 }, 0)).toBeDefined();
    expect(hop(course, from, { ...from, y: 1145 }, 0)).toBeUndefined();
    expect(hop(course, from, { ...from, x: 370, y: 1120 }, 0)).toBeUndefined();
  });

  it('after a flight, wherever it ends', () => {
    const lost = [];
    for (let seed = 0; seed < 60; seed++) {
      let state = startAt(seed, 5000 + 1500 * seed);
      state = { ...state, x: (seed * 97) % FIELD_WIDTH, speedY: FLIGHTS.propeller.speed, flyingUntil: 40 };
      while (state.lastBounce.tick === 0 && state.fellAtTick === null)
        state = adventure.step(state, adventureBot(state));
      if (state.fellAtTick !== null) lost.push(seed);
    }
    expect(lost).toEqual([]);
  });
});

/** A jumper thrown into a course at this height. */
function startAt(seed: number, y: number): AdventureState {
  const course = startCourse(seed);
  return {
    ...START,
    waiting: null,
    y,
    best: y,
    viewBottom: y - 280,
    speedY: 14,
    lastBounce: { tick: 0, from: 'spring', isSafe: true },
    course: { ...course, platforms: [], top: { ...course.top, y: y - 280 } },
  };
}

describe('a hazard', () => {
  it('that stands still has no platform beside the path straight under it', () => {
    let standing = 0;
    for (let seed = 0; seed < 20; seed++) {
      for (const { platforms, hazards } of stretches(seed, 1500, 45_000)) {
        for (const hazard of hazards.filter(({ kind }) => ['grump', 'urchin', 'blackHole'].includes(kind))) {
          standing++;
          const under = platforms.filter(
            ({ isOnPath, kind, x, y, width }) =>
              !isOnPath &&
              kind !== 'crumbly' &&
              Math.abs(x - hazard.x) < width / 2 + 20 &&
              y < hazard.y &&
              y > hazard.y - 130,
          );
          expect(under).toEqual([]);
        }
      }
    }
    expect(standing).toBeGreaterThan(100);
  });

  it('is on screen, and has been announced, for three quarters of a second before it hurts', () => {
    const hurtBy = new Set<string>();
    for (let seed = 0; seed < 24; seed++) {
      let state = startAt(seed, 52_000 + 3000 * seed);
      const onScreenSince = new Map<number, number>();
      const announced: { what: string | null; tick: number }[] = [];
      while (state.tick < 4000) {
        // This jumper cannot see hazards, and gets a new shield after each hit.
        const blind = { ...state, course: { ...state.course, hazards: [] } };
        state = adventure.step({ ...state, hasShield: true }, adventureBot(blind));
        const { tick, viewBottom, course, x } = state;
        for (const hazard of course.hazards) {
          const rise = hazardY(hazard, tick) - viewBottom;
          if (rise < 0 || rise > FIELD_HEIGHT - 20) onScreenSince.delete(hazard.id);
          else if (!onScreenSince.has(hazard.id)) onScreenSince.set(hazard.id, tick);
        }
        for (const { type, what, y } of state.happenings) {
          if (type === 'warn') announced.push({ what, tick });
          if (type !== 'saved' || what === null) continue;
          hurtBy.add(what);
          const culprit = course.hazards.find(
            (hazard) => hazard.kind === what && touches(hazard, x, y, tick),
          )!;
          expect(tick - onScreenSince.get(culprit.id)!, what).toBeGreaterThanOrEqual(WARNING_TICKS);
          expect(announced.some((one) => one.what === what && one.tick === culprit.seenAt)).toBe(true);
          expect(tick - culprit.seenAt!).toBeGreaterThanOrEqual(45);
        }
      }
    }
    expect(hurtBy.size).toBeGreaterThanOrEqual(HAZARD_KINDS.length / 2);
  });
});

describe('the difficulty', () => {
  it('never stops rising: platforms get fewer and narrower', () => {
    const measures = [100, 20_000, 60_000, 200_000, 2_000_000].map((y) => {
      const all = [0, 1, 2, 3, 4, 5].flatMap((seed) => [...stretches(seed, y, y + 8000)]);
      const platforms = all.flatMap((course) => course.platforms).filter(({ kind }) => kind === 'plain');
      return {
        hardness: hardnessAt(y),
        narrowness: -platforms.reduce((sum, { width }) => sum + width, 0) / platforms.length,
        sparseness: -all.flatMap((course) => course.platforms).length,
      };
    });
    for (const key of ['hardness', 'narrowness', 'sparseness'] as const) {
      const values = measures.map((measure) => measure[key]);
      expect(
        values.every((value, index) => index === 0 || value > values[index - 1]!),
        `${key}: ${values}`,
      ).toBe(true);
    }
  });
});
