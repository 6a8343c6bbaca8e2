// Carries the seats into the next game, in its options, so that nobody has to join again.
import { type PlayerNumber, PLAYERS } from '../../../firmware-protocol/action.ts';
import type { Options } from '../../kit/game.ts';
import { peopleOf, type SumoState } from '../state.ts';
import type { Controls } from './controls.ts';
import type { Fingers } from './fingers.ts';

/** The `seats` option has one of these letters for each player. */
const SEAT = { finger: 'f', button: 'b', sensor: 's', empty: '-' } as const;

export function rematchOptions(
  options: Options,
  state: SumoState,
  controls: Controls,
  fingers: Fingers,
): Options {
  const staying = peopleOf(state).filter(controls.isPresent);
  function letterFor(player: PlayerNumber): string {
    // A lone player joins afresh, since the next child in the queue may pick up another controller.
    if (staying.length < 2 || !staying.includes(player - 1)) return SEAT.empty;
    if (fingers.isSeated(player)) return SEAT.finger;
    return controls.hasButton(player) ? SEAT.button : SEAT.sensor;
  }
  // A restart from the lobby is how players clear the seats.
  if (state.phase === 'lobby') return { ...options, lobby: 'full', seats: '' };
  return { ...options, lobby: 'short', seats: PLAYERS.map(letterFor).join('') };
}

export function takeKeptSeats({ seats = '' }: Options, controls: Controls, fingers: Fingers): void {
  for (const player of PLAYERS) {
    const letter = seats.charAt(player - 1);
    if (letter === SEAT.finger) fingers.seat(player);
    if (letter === SEAT.button) controls.press('touch', player);
    if (letter === SEAT.sensor) controls.seat(player);
  }
}
