// The bot with a person's limits: its steering goes through a slow, shaky hand, and its shots come late.
import { createHand, type HandLimits, type TiltFilter } from '../../kit/hand.ts';
import { quantise } from '../steering.ts';
import { foresee, type Plan, planFrom, steerFor } from './bot.ts';
import { targetOf } from './combat.ts';
import { type AdventureEvent, toAdventureEvent } from './rules.ts';
import type { AdventureState } from './state.ts';

/** A person looks again five times a second, and presses a button at most four times a second. */
const LOOK_EVERY_TICKS = 12;
const ADJUST_EVERY_TICKS = 3;
const PRESS_EVERY_TICKS = 15;
/** How far inside a platform's edge it tries to land. */
const CARE = 20;

/** Returns a function that gives each tick's event in turn. */
export function createHumanBot(
  limits: HandLimits,
  seed: number,
  filter?: TiltFilter,
): (state: AdventureState) => AdventureEvent {
  const hand = createHand(limits, seed, filter);
  let wanted = { x: 0, y: 0 };
  let plan: Plan | undefined;
  let steer = 0;
  let pressAt = -Infinity;

  function decide(state: AdventureState): number {
    if (state.waiting) return 1;
    const body = foresee(state, hand.pending());
    const isStale = !plan || body.tick >= plan.landingTick || body.lastBounce.tick >= body.tick - 2;
    // A jumper that has stopped gaining height must take more of a chance, or the goo will have it.
    const care = state.ticksSinceBest > 100 ? CARE / 2 : CARE;
    if (isStale || state.tick % LOOK_EVERY_TICKS === 0) plan = planFrom(body, state, care, plan);
    return plan ? steerFor(body, plan, state) : 0;
  }

  return (state) => {
    if (state.tick % ADJUST_EVERY_TICKS === 0) wanted = { x: decide(state), y: 0 };
    steer = quantise(hand.move(wanted).x, steer);
    const isFree = state.tick + limits.reactionTicks >= pressAt + PRESS_EVERY_TICKS && state.tick > pressAt;
    if (isFree && targetOf(state)) pressAt = state.tick + limits.reactionTicks;
    return toAdventureEvent(steer, state.tick === pressAt);
  };
}
