import { expect, it } from 'vitest';
import { jumperBot } from '../../apps/jumper/bot.ts';
import { jumper } from '../../apps/jumper/rules.ts';
import { createRandom } from '../../apps/kit/random.ts';
import { startRun } from '../../apps/kit/run.ts';
import { createLoop } from './loop.ts';

function screen() {
  let wanted;
  let nowMs = 0;
  return {
    loop: createLoop((frame) => (wanted = frame)),
    wantsFrame: () => wanted !== undefined,
    frameAfter(ms) {
      const frame = wanted;
      wanted = undefined;
      frame((nowMs += ms));
    },
  };
}

function botPlay(loop) {
  const run = startRun(jumper, 3, {});
  const random = createRandom(3);
  const states = [];
  loop.onTick(() => {
    run.send(jumperBot(run.state(), random));
    states.push(run.state());
  });
  return states;
}

function twentySecondsAt(hz) {
  const { loop, frameAfter } = screen();
  const states = botPlay(loop);
  for (let frame = 0; frame <= hz * 20; frame++) frameAfter(1000 / hz);
  return states;
}

it.each([30, 50, 75, 144])('a %i Hz screen plays the same game at the same speed as a 60 Hz one', (hz) => {
  const [states, at60] = [twentySecondsAt(hz), twentySecondsAt(60)];
  expect(Math.abs(states.length - at60.length)).toBeLessThanOrEqual(1);
  expect(states[1199]).toEqual(at60[1199]);
  expect(jumper.status(states[1199]).score).toBeGreaterThan(0);
});

it('a 250 ms stall runs four ordinary ticks, so nothing is leapt through', () => {
  const { loop, frameAfter } = screen();
  const states = botPlay(loop);
  for (let frame = 0; frame < 100; frame++) frameAfter(250);
  expect(states).toEqual(twentySecondsAt(60).slice(0, 1 + 99 * 4));
});

it('draws the newest tick, one a frame, on a 60 Hz screen whose timestamps jitter', () => {
  const { loop, frameAfter } = screen();
  const seen = [];
  let ticks = 0;
  loop.onTick(() => ticks++);
  loop.onFrame((blend) => seen.push([ticks, blend]));
  for (const ms of [16.6, 16.8, 16.5, 16.7]) frameAfter(ms);
  expect(seen).toEqual([1, 2, 3, 4].map((tick) => [tick, 1]));
});

it('outlives a listener that throws, and asks for no frames once nobody listens', () => {
  const { loop, frameAfter, wantsFrame } = screen();
  const stop = loop.onTick(() => {
    throw new Error('broken');
  });
  expect(() => frameAfter(16)).toThrow('broken');
  expect(wantsFrame()).toBe(true);
  stop();
  frameAfter(16);
  expect(wantsFrame()).toBe(false);
});
