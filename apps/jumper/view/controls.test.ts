import { describe, expect, it } from 'vitest';
import type { JumperMode } from '../rules.ts';
import { createSteering, laneAt } from './controls.ts';

function rig(mode: JumperMode) {
  const held = new Set<string>();
  const tilts = { 1: 0, 2: 0 };
  const inputs = createSteering(
    {
      held: (player, control) => held.has(`${control}${player}`),
      tilt: (player) => ({ x: tilts[player], y: 0 }),
    },
    mode,
  );
  return { held, tilts, inputs, read: () => inputs.map((input) => input.read()) };
}

describe('the controls', () => {
  it('steer by tilt, unless a stick is held', () => {
    const { held, tilts, read } = rig('solo');
    tilts[1] = 0.5;
    expect(read()).toEqual([3]);
    held.add('left2');
    expect(read()).toEqual([-6]);
  });

  it("steer by how far a gamepad's stick is pushed, for the racer on the joystick alone", () => {
    const stick = { x: 0.5, y: 0, fromStick: true } as const;
    const inputs = createSteering(
      {
        held: (_, control) => control === 'right',
        tilt: (player) => (player === 1 ? stick : { x: 0, y: 0 }),
      },
      'split',
    );
    expect(inputs.map((input) => input.read())).toEqual([3, 0]);
  });

  it('show a tap between two ticks at once, and steer by it for one tick', () => {
    const { inputs, read } = rig('solo');
    inputs[0]!.press('right', 1);
    expect(inputs[0]!.position()).toBe(1);
    expect([read(), read()]).toEqual([[6], [0]]);
  });

  it('follow the later key when both are down', () => {
    const { held, inputs, read } = rig('solo');
    held.add('right1').add('left1');
    inputs[0]!.press('left', 1);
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

  it.each(['race', 'split'] as const)('in a %s game, let a finger in each lane steer that racer', (mode) => {
    const { tilts, read } = rig(mode);
    const [left, right] = [laneAt(mode, 0.49), laneAt(mode, 1)];
    expect([left.left, left.width, right.left, right.width]).toEqual([0, 0.5, 0.5, 0.5]);
    tilts[left.player] = -1;
    tilts[right.player] = 0.5;
    expect(read()).toEqual([-6, 3]);
  });

  it("split one player's stick and tilt between two racers", () => {
    const { held, tilts, read } = rig('split');
    tilts[1] = 1;
    expect(read()).toEqual([0, 6]);
    held.add('left1');
    expect(read()).toEqual([-6, 6]);
  });
});
