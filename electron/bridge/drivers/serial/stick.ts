import type { Direction } from '../../../../firmware-protocol/action.ts';

/** Of 1000. The gap between the two keeps a trembling stick from pressing twice. */
const PRESS_AT = 500;
const RELEASE_BELOW = 300;

/** The directions that an analogue stick holds, given those it held before. The stronger comes first. */
export function stickDirections(x: number, y: number, before: readonly Direction[]): Direction[] {
  const pushes: [Direction, number][] = [
    ['right', x],
    ['left', -x],
    ['up', y],
    ['down', -y],
  ];
  return pushes
    .filter(([direction, push]) => push >= (before.includes(direction) ? RELEASE_BELOW : PRESS_AT))
    .sort(([, a], [, b]) => b - a)
    .map(([direction]) => direction);
}
