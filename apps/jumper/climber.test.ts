import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  type Climber,
  hasFallen,
  isChased,
  isOnFloor,
  metresOf,
  startClimber,
  stepClimber,
} from './climber.ts';
import type { Platform } from './course.ts';
import { BOUNCE_SPEED, FIELD_HEIGHT, MAX_FALL_SPEED, SPRING_SPEED } from './world.ts';

function among(platforms: Platform[], changes: Partial<Climber> = {}): Climber {
  return { ...startClimber(0), course: { platforms, top: 1e9, random: 0 }, ...changes };
}

/** Every state on the way, the first included. */
function trace(start: Climber, ticks: number, steer = 0): Climber[] {
  const states = [start];
  while (states.length <= ticks) states.push(stepClimber(states.at(-1)!, steer));
  return states;
}

const after = (start: Climber, ticks: number, steer = 0) => trace(start, ticks, steer).at(-1)!;
const green = (y: number, more = {}): Platform => ({ kind: 'green', x: 180, y, ...more });
const dropping = { y: 101, speedY: -2 };

describe('landing', () => {
  it('passes up through a platform, and lands on it coming down', () => {
    const states = trace(among([green(100)]), 60);
    const landing = states.findIndex(({ lastBounce }) => lastBounce.from === 'platform');
    expect(states[landing - 1]!.speedY).toBeLessThan(0);
    expect(states[landing]).toMatchObject({ y: 100, speedY: BOUNCE_SPEED });
  });

  it('misses a platform that is off to one side', () => {
    expect(after(among([green(100)], { ...dropping, x: 224 }), 1).speedY).toBe(BOUNCE_SPEED);
    expect(after(among([green(100)], { ...dropping, x: 225 }), 1).speedY).toBeLessThan(0);
  });

  it('catches a platform across the wrapping edge', () => {
    expect(after(among([green(100, { x: 32 })], { ...dropping, x: 355 }), 1).speedY).toBe(BOUNCE_SPEED);
  });

  it('meets a blue platform where it is now', () => {
    const blue: Platform = { kind: 'blue', x: 80, y: 100, speed: 1 };
    expect(after(among([blue], dropping), 1).speedY).toBeLessThan(0);
    expect(after(among([blue], { ...dropping, tick: 100 }), 1).speedY).toBe(BOUNCE_SPEED);
  });

  it('breaks a red platform and falls on as if it were not there', () => {
    const broken = after(among([{ kind: 'red', x: 180, y: 100 }], dropping), 5);
    expect(broken.course.platforms).toEqual([{ kind: 'red', x: 180, y: 100, brokenAtTick: 1 }]);
    expect(broken.y).toBe(after(among([], dropping), 5).y);
  });

  it('is thrown by a spring, but not by the platform beside it', () => {
    const sprung = [green(100, { spring: 15 })];
    expect(after(among(sprung, { ...dropping, x: 200 }), 1).speedY).toBe(SPRING_SPEED);
    expect(after(among(sprung, { ...dropping, x: 160 }), 1).speedY).toBe(BOUNCE_SPEED);
  });

  it('lands at the greatest fall speed, with a 250 ms stall to catch up', () => {
    const stallTicks = 15;
    fc.assert(
      fc.property(fc.double({ min: 0, max: stallTicks * MAX_FALL_SPEED - 1, noNaN: true }), (above) => {
        const falling = { y: 60 + above, speedY: -MAX_FALL_SPEED };
        expect(after(among([green(60)], falling), stallTicks).lastBounce).toMatchObject({ y: 60 });
        const states = trace(among([], { ...falling, y: above }), stallTicks);
        expect(Math.min(...states.map(({ y }) => y))).toBe(0);
      }),
      { seed: 28 },
    );
  });
});

describe('steering', () => {
  it('accelerates, and harder for more tilt', () => {
    const speeds = trace(among([]), 3, 6).map(({ speedX }) => speedX.toFixed(2));
    expect(speeds).toEqual(['0.00', '0.45', '0.87', '1.26']);
    expect(after(among([]), 3, -3).speedX).toBeCloseTo(-0.63);
  });

  it('drops the sideways speed to zero when the tilt changes side', () => {
    const atSpeed = after(among([]), 60, 6);
    expect(atSpeed.speedX).toBeGreaterThan(6);
    expect(stepClimber(atSpeed, -1).speedX).toBe(stepClimber(among([]), -1).speedX);
  });

  it('comes to rest when level', () => {
    expect(after(among([], { speedX: 6 }), 40).speedX).toBe(0);
  });

  it('wraps at both edges', () => {
    expect(after(among([], { x: 359.8 }), 1, 6).x).toBeCloseTo(0.25);
    expect(after(among([], { x: 0.2 }), 1, -6).x).toBeCloseTo(359.75);
  });
});

describe('the floor and the view', () => {
  it('keeps the floor safe, and scoreless, until a platform is touched', () => {
    const waiting = after(among([green(100, { x: 40 })]), 3600);
    expect([isOnFloor(waiting), hasFallen(waiting), metresOf(waiting)]).toEqual([true, false, 0]);
  });

  it('takes the floor away once one is', () => {
    const landed = after(among([green(40)], { y: 41, speedY: -2 }), 1);
    expect(hasFallen(after({ ...landed, x: 20 }, 100))).toBe(true);
  });

  it('scrolls only when the jumper passes two thirds of the height, and never back', () => {
    const states = trace(among([green(100, { spring: 0 })], dropping), 100);
    const line = (FIELD_HEIGHT * 2) / 3;
    states.slice(1).forEach((state, index) => {
      const before = states[index]!.viewBottom;
      expect(state.viewBottom).toBe(state.y - before > line ? state.y - line : before);
    });
    expect(metresOf(states.at(-1)!)).toBe(57);
  });

  it('sends the goo after a jumper that stops climbing, with some seconds of warning', () => {
    const states = trace(among([green(200)], { y: 201, speedY: -2 }), 1200);
    expect([states.findIndex(isChased), states.findIndex(hasFallen)]).toEqual([451, 744]);
  });

  it.each([0, 1, -2, 4, 6, -6])(
    'ends within a minute of leaving the floor when steered %i all the way',
    (steer) => {
      let ended = 0;
      for (let seed = 0; seed < 100; seed++) {
        let climber = startClimber(seed);
        while (isOnFloor(climber) && climber.tick < 1200) climber = stepClimber(climber, steer);
        if (isOnFloor(climber)) continue;
        const deadline = climber.tick + 3600;
        while (!hasFallen(climber) && climber.tick < deadline) climber = stepClimber(climber, steer);
        expect(hasFallen(climber), `seed ${seed}`).toBe(true);
        ended++;
      }
      expect(ended).toBeGreaterThan(steer === 0 ? 25 : 95);
    },
  );
});
