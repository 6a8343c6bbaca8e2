// Turns four players' sticks, sensors, buttons and fingers into one event a tick.
import { type Control, type PlayerNumber, PLAYERS, type Tilt } from '../../../firmware-protocol/action.ts';
import { TICKS_PER_SECOND } from '../../kit/game.ts';
import type { Cabinet } from '../../kit/view/cabinet.ts';
import { steering } from '../../kit/view/steering.ts';
import { partOf, type SumoEvent, toEvent } from '../events.ts';
import { dashTarget } from '../moves.ts';
import { peopleOf, type SumoState } from '../state.ts';
import { distance, lengthOf, MIDDLE } from '../vector.ts';
import { isOn } from '../world.ts';

export interface Controls {
  /** `tap` is a finger's dash, and `touch` a finger that has only landed. */
  press(control: Control | 'tap' | 'touch', player: PlayerNumber): void;
  /** Seats a player who has pressed nothing. */
  seat(player: PlayerNumber): void;
  leave(player: PlayerNumber): void;
  hasButton(player: PlayerNumber): boolean;
  isPresent(seat: number): boolean;
  /** Call it once a tick. */
  read(state: SumoState): SumoEvent;
}

interface Hands {
  isPresent: boolean;
  /** Whether they have a way to press for a dash. If not, they flick. */
  hasButton: boolean;
  /** Ticks for which a dash is still asked for. */
  dashTicks: number;
  /** The least tilt seen while they were away. */
  resting: Tilt | undefined;
  ticksSinceLevel: number;
  /** How long they have fought without a sign of life, and their tilt at the last one. */
  idleTicks: number;
  lastTilt: Tilt;
}

/** A sensor joins once it is tipped this far from where it rested, so that one lying at a slant does not. */
const JOINING_TILT = 0.35;
/** A press just before the dash has recharged still counts. */
const DASH_WAITS_TICKS = 6;
/** A flick goes from nearly level to nearly full tilt within a sixth of a second, at a marble that is near. */
const FLICK = { from: 0.35, to: 0.9, ticks: 10, reach: 60 };

/** In a match, a player who neither presses nor tilts this much for this long has walked away. */
const IDLE = { tilt: 0.2, ticks: 8 * TICKS_PER_SECOND };

const isInMatchRound = ({ mode, phase, round }: SumoState, seat: number): boolean =>
  mode === 'match' &&
  phase === 'fight' &&
  round.marbles.some((marble) => marble.seat === seat && isOn(marble));

function isFacingRival({ round }: SumoState, seat: number): boolean {
  const marble = round.marbles.find((other) => other.seat === seat);
  const target = marble && dashTarget(round, marble);
  return marble !== undefined && target !== undefined && distance(marble, target) < FLICK.reach;
}

export function createControls(cabinet: Pick<Cabinet, 'held' | 'tilt'>): Controls {
  const absent = (): Hands => ({
    isPresent: false,
    hasButton: false,
    dashTicks: 0,
    resting: undefined,
    ticksSinceLevel: Infinity,
    idleTicks: 0,
    lastTilt: MIDDLE,
  });
  const everyone: Record<PlayerNumber, Hands> = { 1: absent(), 2: absent(), 3: absent(), 4: absent() };

  function partFor(state: SumoState, player: PlayerNumber): string {
    const hands = everyone[player];
    const tilt = steering(cabinet, player);
    if (!hands.isPresent) {
      if (lengthOf(tilt) <= lengthOf(hands.resting ?? tilt)) hands.resting = tilt;
      hands.isPresent = distance(hands.resting ?? MIDDLE, tilt) > JOINING_TILT;
      if (!hands.isPresent) return '';
    }
    if (distance(hands.lastTilt, tilt) > IDLE.tilt) Object.assign(hands, { idleTicks: 0, lastTilt: tilt });
    else if (isInMatchRound(state, player - 1) && ++hands.idleTicks > IDLE.ticks) {
      everyone[player] = { ...absent(), hasButton: hands.hasButton };
      return '';
    }
    hands.ticksSinceLevel = lengthOf(tilt) < FLICK.from ? 0 : hands.ticksSinceLevel + 1;
    const isFlick = !hands.hasButton && lengthOf(tilt) > FLICK.to && hands.ticksSinceLevel <= FLICK.ticks;
    return partOf(tilt, hands.dashTicks-- > 0 || (isFlick && isFacingRival(state, player - 1)));
  }

  return {
    press(control, player) {
      const hands = everyone[player];
      // The press that joins is not also a dash.
      if (hands.isPresent && (control === 'a' || control === 'b' || control === 'tap'))
        hands.dashTicks = DASH_WAITS_TICKS;
      hands.isPresent = hands.hasButton = true;
      hands.idleTicks = 0;
    },
    seat: (player) => void (everyone[player].isPresent = true),
    hasButton: (player) => everyone[player].hasButton,
    leave: (player) => void (everyone[player] = absent()),
    isPresent: (seat) => everyone[PLAYERS[seat] ?? 1].isPresent,
    read(state) {
      const parts = PLAYERS.map((player) => partFor(state, player));
      const [climber] = peopleOf(state);
      if (state.mode !== 'ladder' || state.phase === 'lobby' || climber === undefined || parts[climber])
        return toEvent(parts);
      // When the climber's controller has gone, any other carries on for it.
      return toEvent(PLAYERS.map((player) => (player - 1 === climber ? (parts.find(Boolean) ?? '') : '')));
    },
  };
}
