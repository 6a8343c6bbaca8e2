import fc from 'fast-check';
import { expect, it } from 'vitest';
import { asInitials } from './initials.ts';
import { fromLevel, poseOf } from './pose.ts';

const rounded = ({ x, y }) => [Math.round(x) + 0, Math.round(y) + 0];

// By the W3C's right-hand rule, beta lifts the top of the phone and gamma dips its right side.
// At a screen angle of 90 the phone's top points left, and its right side is the far edge.
it.each([
  [0, 0, 20, [20, 0]],
  [0, 20, 0, [0, -20]],
  [90, 0, 20, [0, 20]],
  [90, 20, 0, [20, 0]],
  [270, 0, 20, [0, -20]],
  [-90, 20, 0, [-20, 0]],
  [180, 0, 20, [-20, 0]],
])(
  'at a screen angle of %d, beta %d and gamma %d dip the right and far edges by %j',
  (angle, beta, gamma, dips) => {
    expect(rounded(poseOf({ beta, gamma }, angle))).toEqual(dips);
  },
);

it("reads the specification's two upright examples as the same pose", () => {
  expect(rounded(poseOf({ beta: 90, gamma: 0 }, 0))).toEqual([0, -90]);
  // The top of the phone points to the player's right.
  expect(rounded(poseOf({ beta: 0, gamma: 90 }, 270))).toEqual([0, -90]);
});

it('does not leap where the angles do, as a sideways phone passes upright', () => {
  const before = poseOf({ beta: 0, gamma: -88 }, 90);
  expect(rounded(fromLevel(poseOf({ beta: -180, gamma: 88 }, 90), before))).toEqual([0, -4]);
});

it('measures from any level, also for a player who lies on their back', () => {
  const property = fc.property(fc.integer({ min: -179, max: 179 }), (beta) => {
    const [level, tipped] = [beta, beta - 15].map((angle) => poseOf({ beta: angle, gamma: 0 }, 0));
    expect(rounded(fromLevel(tipped, level))).toEqual([0, 15]);
  });
  fc.assert(property, { seed: 16 });
});

it('makes initials of whatever a keyboard types', () => {
  expect(['zoë', 'ａｂ１２', '<b>x', 'あ'].map(asInitials)).toEqual(['ZOE', 'AB1', 'BX', '']);
});
