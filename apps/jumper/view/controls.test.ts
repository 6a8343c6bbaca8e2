import { describe, expect, it } from 'vitest';
import type { Mode } from '../rules.ts';
import { createWheels } from './controls.ts';

function rig(mode: Mode) {
  const held = new Set<string>();
  const tilts = { 1: 0, 2: 0 };
  const wheels = createWheels(
    {
      held: (player, control) => held.has(`${control}${player}`),
      tilt: (player) => ({ x: tilts[player], y: 0 }),
    },
    mode,
  );
  return { held, tilts, wheels, read: () => wheels.map((wheel) => wheel.read()) };
}

describe('the controls', () => {
  it('steer by tilt, unless a stick is held', () => {
    const { held, tilts, read } = rig('solo');
    tilts[1] = 0.5;
    expect(read()).toEqual([3]);
    held.add('left2');
    expect(read()).toEqual([-6]);
  });

  it('show a tap between two ticks at once, and steer by it for one tick', () => {
    const { wheels, read } = rig('solo');
    wheels[0]!.press('right', 1);
    expect(wheels[0]!.position()).toBe(1);
    expect([read(), read()]).toEqual([[6], [0]]);
  });

  it('follow the later key when both are down', () => {
    const { held, wheels, read } = rig('solo');
    held.add('right1').add('left1');
    wheels[0]!.press('left', 1);
    expect([read(), read()]).toEqual([[-6], [-6]]);
  });

  it('give each player of a race their own stick and tilt', () => {
    const { held, tilts, read } = rig('race');
    held.add('left1');
    tilts[2] = 0.5;
    expect(read()).toEqual([-6, 3]);
    held.clear();
    held.add('right2');
    tilts[1] = -0.5;
    expect(read()).toEqual([-3, 6]);
  });

  it("split one player's stick and tilt between two racers", () => {
    const { held, tilts, read } = rig('split');
    tilts[1] = 1;
    expect(read()).toEqual([0, 6]);
    held.add('left1');
    expect(read()).toEqual([-6, 6]);
  });
});
