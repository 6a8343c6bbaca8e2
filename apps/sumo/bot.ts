// Bots that play from outside the rules, as people do: for the demo, and to judge the game without a player.
import { PLAYERS, type Tilt } from '../../firmware-protocol/action.ts';
import type { Hand } from '../kit/hand.ts';
import type { Random } from '../kit/random.ts';
import { type Command, partOf, STILL, type SumoEvent, toEvent } from './events.ts';
import { accelerate, roll } from './physics.ts';
import type { SumoState } from './state.ts';
import { decide } from './tactics.ts';
import { copyRound, isOn, type Round } from './world.ts';

const toTilt = ({ steer }: Command): Tilt => ({ x: steer.x, y: -steer.y });

function commandFor(round: Round, seat: number, care: number): Command {
  const marble = round.marbles.find((other) => other.seat === seat);
  return marble && isOn(marble) ? decide(round, marble, care) : STILL;
}

/** Four players, each a little slow on the button. */
export function demoBot(state: SumoState, random: Random): SumoEvent {
  const parts = PLAYERS.map((player) => {
    const command = commandFor(state.round, player - 1, 0.7);
    return partOf(toTilt(command), command.dash && random.below(40) === 0);
  });
  return toEvent(parts);
}

/** The round as a practised player expects it to be once the moves that they have begun take effect. */
function foresee(round: Round, seat: number, pending: readonly Tilt[]): Round {
  const future = copyRound(round);
  for (const tilt of pending) {
    for (const marble of future.marbles) {
      if (marble.seat === seat) marble.steer = { x: tilt.x, y: -tilt.y };
      accelerate(future, marble);
      roll(future, marble);
    }
  }
  return future;
}

/**
 * A player whose tilt goes through `hand`, and whose presses come as late. It gives its part of each event.
 * `care` is as in the tactics, and is also the share of its own delay that it allows for.
 */
export function createPlayerBot(hand: Hand, seat: number, care: number): (state: SumoState) => string {
  const presses = hand.pending().map(() => false);
  return ({ round, phase }) => {
    const allowedFor = hand.pending().slice(0, Math.round(presses.length * care));
    const command = phase === 'fight' ? commandFor(foresee(round, seat, allowedFor), seat, care) : STILL;
    presses.push(command.dash && !presses.includes(true));
    return partOf(hand.move(toTilt(command)), presses.shift() ?? false);
  };
}
