import type { Control, PlayerNumber, PlayerTilt } from '../../../firmware-protocol/action.ts';
import type { PadMapping } from '../../../electron/ipc/setup.ts';
import type { Axis } from './axis.ts';
import { controlOf, type Pad } from './mapping.ts';

/** A worn stick rests up to this far from its centre. */
const DEAD_ZONE = 0.15;

const TOWARDS: Partial<Record<Control, ['x' | 'y', number]>> = {
  right: ['x', 1],
  left: ['x', -1],
  up: ['y', 1],
  down: ['y', -1],
};

/** The tilt that a pad's analogue stick gives a player. It follows whichever axes give the directions. */
export function stickTilt(
  pad: Pad,
  axes: readonly Axis[],
  mappings: readonly PadMapping[],
  player: PlayerNumber,
): PlayerTilt {
  const push = { x: 0, y: 0 };
  let isAnalogue = false;
  axes.forEach((axis, index) => {
    if (axis.isHat || axis.rest !== 'centre' || axis.value === 0) return;
    const target = controlOf(pad, { kind: 'axis', index, sign: axis.value > 0 ? 1 : -1 }, mappings, axes);
    const [way, sign] = (target?.player === player && TOWARDS[target.control]) || [];
    if (!way || !sign || Math.abs(axis.value) < Math.abs(push[way])) return;
    push[way] = sign * Math.abs(axis.value);
    isAnalogue ||= axis.isAnalogue;
  });
  const size = Math.hypot(push.x, push.y);
  if (!isAnalogue || size <= DEAD_ZONE) return { x: 0, y: 0 };
  const scale = (Math.min(size, 1) - DEAD_ZONE) / (1 - DEAD_ZONE) / size;
  // Adding 0 turns -0 into 0.
  const rounded = (value: number): number => Math.round(value * scale * 100) / 100 + 0;
  return { x: rounded(push.x), y: rounded(push.y), fromStick: true };
}
