import { expect, it } from 'vitest';
import { steering } from './steering.ts';

it.each([
  [[], { x: 0.3, y: -0.2 }, [0.3, -0.2]],
  [['left'], { x: 0.3, y: -0.2 }, [-1, 0]],
  [['up', 'right'], { x: 0, y: 0 }, [Math.SQRT1_2, Math.SQRT1_2]],
  [['right'], { x: 0.7, y: 0.1, fromStick: true }, [0.7, 0.1]],
])('holding %j with a tilt of %o steers %j', (held, tilt, wanted) => {
  const { x, y } = steering({ held: (_, control) => held.includes(control), tilt: () => tilt }, 1);
  expect([x, y]).toEqual(wanted);
});
