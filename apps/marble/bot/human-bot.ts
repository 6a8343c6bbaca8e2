// Bots that play by the same events as a person.
import { createHand, EXPERT, type HandLimits, NOVICE, type TiltFilter } from '../../kit/hand.ts';
import type { Cell, Level } from '../level.ts';
import { stepBoard } from '../physics.ts';
import { levelOf, type MarbleState } from '../rules.ts';
import { type MarbleEvent, toEvent } from '../steering.ts';
import { dangerOf } from './graph.ts';
import { createPilot, type Pilot, type Style } from './pilot.ts';

export interface Skill extends Style {
  /** Left out for a bot with perfect hands. */
  hands?: HandLimits;
  /** The share of its reaction time that it allows for. */
  anticipation: number;
  /** The gems and clocks that it goes for in an arcade run. In a time trial it goes for none. */
  wants(level: Level, gem: Cell): boolean;
}

export const NOVICE_PLAYER: Skill = {
  hands: NOVICE,
  anticipation: 0.45,
  topSpeed: 3.6,
  cornerSpeed: 1.6,
  braking: 0.2,
  firmness: 3,
  caution: 1.5,
  foresightTicks: 36,
  wants: (level, gem) => gem.thing === 'gem' && dangerOf(level, gem) < 1,
};

export const EXPERT_PLAYER: Skill = {
  hands: EXPERT,
  anticipation: 1,
  topSpeed: 7,
  cornerSpeed: 2.3,
  braking: 0.35,
  firmness: 5,
  caution: 0.3,
  foresightTicks: 60,
  wants: () => true,
};

/** The expert's style with no human limits. */
export const PERFECT_PLAYER: Skill = { ...EXPERT_PLAYER, hands: undefined, firmness: 8 };

/** Slow enough for an onlooker to follow, and quick to decide. */
export const DEMO_PLAYER: Skill = { ...PERFECT_PLAYER, topSpeed: 5.5, firmness: 5, foresightTicks: 36 };

export type Player = (state: MarbleState) => MarbleEvent;

export function createPlayer(skill: Skill, seed = 0, filter?: TiltFilter): Player {
  const hand = skill.hands && createHand(skill.hands, seed, filter);
  let flown: { level: Level; pilot: Pilot } | undefined;

  return (state) => {
    const level = levelOf(state);
    if (flown?.level !== level) {
      const gems =
        state.mode === 'trial'
          ? []
          : [...level.gems, ...level.clocks].filter((gem) => skill.wants(level, gem));
      flown = { level, pilot: createPilot(level, skill, gems) };
    }
    let wanted = { x: 0, y: 0 };
    if (state.phase === 'ready' || state.phase === 'playing') {
      // The player steers for where the ball will be once the hands have caught up.
      const pending = hand?.pending() ?? [];
      const allowedFor = pending.slice(0, Math.round(pending.length * skill.anticipation));
      wanted = flown.pilot(allowedFor.reduce((board, tilt) => stepBoard(level, board, tilt), state.board));
    }
    return toEvent(hand ? hand.move(wanted) : wanted);
  };
}
