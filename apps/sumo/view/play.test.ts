import { expect, test } from 'vitest';
import { startRun } from '../../kit/run.ts';
import sumo from './sumo.game.tsx';

test('Sumo falls silent when its last player leaves, and nothing moves', () => {
  const hums = [];
  const play = sumo.play(startRun(sumo.rules, 1, {}), {
    setHints() {},
    hum() {
      const index = hums.push(0) - 1;
      return { set: (gain) => (hums[index] = gain) };
    },
    tilt: (player) => ({ x: player === 1 ? 0.5 : 0, y: 0 }),
    held: () => false,
    preference() {},
    output() {},
    sound() {},
  });
  play.press('a', 1);
  for (let tick = 0; tick < 20; tick++) play.tick();
  expect(Math.max(...hums)).toBeGreaterThan(0);

  play.playerLeft(1);
  play.tick();
  expect(hums).toEqual([0, 0]);
});
