import { clamp } from '../kit/maths.ts';
import { CHIP, type FlappyEvent, type FlappyState, GAP_HEIGHT, SUBPIXELS, TUBE_WIDTH } from './rules.ts';

/** A flap lifts the chip 8 pixels, so flapping this far above the lower tube keeps it mid-gap. */
const CLEARANCE = 4;
/** How far from mid-gap it flies, to be ready for the gap after. */
const LEAN = 3;

/** Flaps just before it would sink too low for the gap ahead. */
export function flappyBot(state: FlappyState): FlappyEvent {
  const [ahead, after = ahead] = state.tubes.filter((tube) => tube.left + TUBE_WIDTH > CHIP.left);
  if (state.phase === 'ready' || !ahead || !after) return 'flap';
  const gapTop = clamp(after.gapTop, ahead.gapTop - LEAN, ahead.gapTop + LEAN);
  const lowestTop = gapTop + GAP_HEIGHT - CHIP.height - CLEARANCE;
  return state.y + state.speed > (lowestTop + 0.5) * SUBPIXELS ? 'flap' : 'fall';
}
