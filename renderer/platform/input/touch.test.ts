import { expect, it } from 'vitest';
import { createTouchSteering, spotIn, WHOLE_VIEW } from './touch.ts';

function fingers() {
  const tilts = {};
  return { tilts, ...createTouchSteering((player, { x, y }) => (tilts[player] = [x, y])) };
}

it('steers by the last finger to land, and falls back on one that is still down', () => {
  const { tilts, down, up, move } = fingers();
  down(1, { x: 0.1, y: 0.5 }, WHOLE_VIEW);
  down(2, { x: 0.9, y: 0.5 }, WHOLE_VIEW);
  move(1, { x: 0.05, y: 0.5 });
  expect(tilts[1]).toEqual([1, 0]);
  up(1);
  expect(tilts[1]).toEqual([1, 0]);
  down(3, { x: 0.375, y: 0 }, WHOLE_VIEW);
  expect(tilts[1]).toEqual([-0.5, 1]);
  up(3);
  expect(tilts[1]).toEqual([1, 0]);
  up(2);
  expect(tilts[1]).toEqual([0, 0]);
});

it('keeps each finger with the lane where it landed, measured from that lane’s middle', () => {
  const { tilts, down, move } = fingers();
  const lane = (player) => ({ player, left: (player - 1) / 2, top: 0, width: 0.5, height: 1 });
  down(1, { x: 0.45, y: 0.5 }, lane(1));
  down(2, { x: 0.55, y: 0.5 }, lane(2));
  move(1, { x: 0.6, y: 0.5 });
  expect(tilts).toEqual({ 1: [1, 0], 2: [-1, 0] });
});

it.each([
  [0, { x: 1, y: 0 }],
  [1, { x: 0, y: 0 }],
  [2, { x: 0, y: 1 }],
  [3, { x: 1, y: 1 }],
])('after %i quarter turns the window’s top right is %o of the view', (turns, spot) => {
  expect(spotIn({ left: 10, top: 20, width: 100, height: 50 }, 110, 20, turns)).toEqual(spot);
});
