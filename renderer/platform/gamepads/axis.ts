// Follows one axis of a pad, which may turn out to be a stick, a D-pad, a hat or a trigger.

const PRESS = 0.6;
const RELEASE = 0.4;
/** No stick reaches this far. A hat at rest does: 1.29 or 3.29. */
const BEYOND_A_STICK = 1.1;
/** A switch reads 0, 1 or -1, give or take this much. */
const SWITCH_TOLERANCE = 0.1;
/** How long an axis must stay centred to be resting there, and not just passing through. */
const CENTRED_MS = { analogue: 250, digital: 50 };

export type Side = -1 | 0 | 1;

export interface Axis {
  value: number;
  side: Side;
  isHat: boolean;
  /** Whether it has read anything between the centre and the ends. */
  isAnalogue: boolean;
  /** Where it goes when it is let go. A trigger rests at its low end. */
  rest: 'unknown' | 'centre' | 'low';
  /** While its rest is unknown: the side that it was last pushed to. */
  unreported: Side;
  offCentreAtMs: number;
  /** The side that counts as pressed. */
  pressed: Side;
}

function sideOf(value: number, before: Side): Side {
  if (before * value > RELEASE) return before;
  if (Math.abs(value) < PRESS) return 0;
  return value > 0 ? 1 : -1;
}

function firstSight(value: number, isMainStick: boolean): Axis {
  const side = sideOf(value, 0);
  const rest = isMainStick && side === 0 ? 'centre' : 'unknown';
  const offCentreAtMs = side === 0 ? Infinity : 0;
  return { value, side, rest, offCentreAtMs, isHat: false, isAnalogue: false, unreported: 0, pressed: 0 };
}

/**
 * Chromium reports 0 for a trigger until it is first pulled, so a reading of 0 does not show where an axis rests.
 * Only a pad's main stick is trusted at once. Any other axis reports its first push when that push has ended.
 */
export function followAxis(
  value: number,
  known: Axis | undefined,
  isMainStick: boolean,
  nowMs: number,
): Axis {
  const before = known ?? firstSight(value, isMainStick);
  const size = Math.abs(value);
  const side = sideOf(value, before.side);
  const axis: Axis = {
    ...before,
    value,
    side,
    isHat: before.isHat || size > BEYOND_A_STICK,
    isAnalogue: before.isAnalogue || (size > SWITCH_TOLERANCE && size < 1 - SWITCH_TOLERANCE),
    offCentreAtMs: side === 0 ? before.offCentreAtMs : nowMs,
  };
  if (before.rest === 'centre') return { ...axis, pressed: side };

  const isCentred = nowMs - axis.offCentreAtMs >= CENTRED_MS[axis.isAnalogue ? 'analogue' : 'digital'];
  if (before.rest === 'low') {
    return { ...axis, rest: isMainStick && isCentred ? 'centre' : 'low', pressed: side === 1 ? 1 : 0 };
  }
  if (isCentred) return { ...axis, rest: 'centre', pressed: before.unreported };
  if (side === -1 && before.unreported === 1) return { ...axis, rest: 'low', pressed: 1 };
  return { ...axis, unreported: side === 0 || side === before.side ? before.unreported : side };
}
