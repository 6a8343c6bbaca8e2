import type { Tilt } from '../../../firmware-protocol/action.ts';
import type { TiltSetting } from '../../ipc/setup.ts';

/** Tilt is reported in hundredths. */
const STEPS = 100;

export const LEVEL: Tilt = { x: 0, y: 0 };

/**
 * Degrees to -1..1, rising from zero at the edge of the dead zone. An axis keeps its `shown` value until it
 * is a whole step away, so that a box resting between two steps does not flicker.
 */
export function scaleTilt(
  degrees: Tilt,
  config: Pick<TiltSetting, 'fullTiltDegrees' | 'deadZoneDegrees'>,
  shown?: Tilt,
): Tilt {
  const span = Math.max(config.fullTiltDegrees - config.deadZoneDegrees, 1);

  function scale(axis: keyof Tilt): number {
    const size = Math.min(1, Math.max(0, Math.abs(degrees[axis]) - config.deadZoneDegrees) / span);
    const steps = Math.sign(degrees[axis]) * size * STEPS;
    const atAnEnd = size === 0 || Math.round(size * STEPS) === STEPS;
    if (shown && !atAnEnd && Math.abs(steps - shown[axis] * STEPS) < 1) return shown[axis];
    // Adding zero turns -0 into 0.
    return Math.round(steps) / STEPS + 0;
  }

  return { x: scale('x'), y: scale('y') };
}
