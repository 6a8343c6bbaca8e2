import { PLAYERS } from '../../../firmware-protocol/action.ts';
import type { Cabinet } from '../../kit/view/cabinet.ts';
import type { SumoState } from '../state.ts';
import { distance } from '../vector.ts';
import type { Happening } from '../world.ts';

const RUMBLE_MS: Partial<Record<Happening['kind'], number>> = { bump: 25, bumper: 40, smash: 90, fall: 350 };
/** A knock is reported at the point of contact, which both marbles have just left. */
const REACH = 1.5;

/** Lets each player feel what has just hit their marble. */
export function rumble(cabinet: Pick<Cabinet, 'rumble'>, { round }: SumoState): void {
  for (const happening of round.happenings) {
    const ms = RUMBLE_MS[happening.kind];
    if (!ms) continue;
    for (const marble of round.marbles) {
      const player = PLAYERS[marble.seat];
      if (player && !marble.rival && distance(marble, happening) < REACH * marble.radius)
        cabinet.rumble?.(player, ms);
    }
  }
}
