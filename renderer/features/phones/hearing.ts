// Which phones are heard, and whom they play for. These are pure rules; `start.ts` gathers what they look at.
import type { Pause } from '../../../electron/ipc/phone-wire.ts';
import type { PlayerNumber } from '../../../firmware-protocol/action.ts';

export interface Scene {
  /** Whether the screen is one for visitors. */
  isOpen: boolean;
  /** The first phone in line, while an event has phones take turns. */
  lead?: PlayerNumber;
  /** The players whose controls on the box are in use. */
  boxPlayers: readonly PlayerNumber[];
  /** From the start of a game until the player has left its last screen. */
  game?: {
    isPlaying: boolean;
    /** How many can play this run at once. */
    size: 1 | 2 | 4;
    /** Set where only these players count, as in a tournament's match. */
    players?: readonly PlayerNumber[];
    /** The seats of the phones that have played it, and have not been gone for long. The first began it. */
    crew: readonly PlayerNumber[];
  };
}

/** The player that the phone in this seat plays for, or why it is not heard. */
export function hearingOf(
  seat: PlayerNumber,
  { isOpen, lead, boxPlayers, game }: Scene,
): PlayerNumber | Pause {
  if (!isOpen) return 'operator';
  const crew = game?.crew ?? [];
  if (!game?.isPlaying || game.size === 1) {
    if (boxPlayers.length > 0) return 'box';
    const isAllowed = crew.length > 0 ? crew.includes(seat) : seat === (lead ?? seat);
    if (!isAllowed) return 'turn';
    return game?.size === 1 ? 1 : seat;
  }
  if (game.players && !game.players.includes(seat)) return 'turn';
  // In a game for two, players 3 and 4 play as 1 and 2, which would let them jump the queue.
  if (lead && seat > game.size && seat !== lead) return 'turn';
  return boxPlayers.some((player) => (player - seat) % game.size === 0) ? 'box' : seat;
}
