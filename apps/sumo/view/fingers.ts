// Shares a touch screen between up to four players. A held finger rolls, and a tap dashes.
import { type PlayerNumber, PLAYERS } from '../../../firmware-protocol/action.ts';
import type { TouchArea } from '../../kit/view/module.ts';
import { peopleOf, type SumoState } from '../state.ts';
import { distance, type Vector } from '../vector.ts';
import { cornerOf } from '../world.ts';
import type { Controls } from './controls.ts';

export interface Fingers {
  /** A finger has landed. The console asks for its area next, in the same event. */
  down(pointerId: number, atMs: number): void;
  areaAt(state: SumoState, x: number, y: number): TouchArea<PlayerNumber>;
  up(pointerId: number, atMs: number): void;
  /** Gives a player a share of the screen. */
  seat(player: PlayerNumber): void;
  isSeated(player: PlayerNumber): boolean;
}

const LONGEST_TAP_MS = 220;
/** The players' cards lie within this share of the view, from each corner. */
const CARD = { width: 0.3, height: 0.18 };
/** On a shared screen, a finger steers by dragging within a pad of this size round where it landed. */
const PAD = { width: 0.3, height: 0.36 };

function nearestPlayer(players: readonly PlayerNumber[], x: number, y: number): PlayerNumber {
  const spot: Vector = { x: 2 * x - 1, y: 2 * y - 1 };
  return (
    [...players].sort((a, b) => distance(spot, cornerOf(a - 1)) - distance(spot, cornerOf(b - 1)))[0] ?? 1
  );
}

/** A lone finger steers from all over the screen, corners too, so seats are taken in the lobby only. */
const isTakingSeat = ({ phase }: SumoState, x: number, y: number): boolean =>
  phase === 'lobby' && Math.min(x, 1 - x) < CARD.width && Math.min(y, 1 - y) < CARD.height;

export function createFingers(controls: Pick<Controls, 'press'>): Fingers {
  const touchers = new Set<PlayerNumber>();
  const held = new Map<number, { atMs: number; player?: PlayerNumber }>();
  let latest: number | undefined;

  /** A new player must touch their own card, so that one child's stray taps do not fill every seat. */
  function playerAt(state: SumoState, x: number, y: number): PlayerNumber {
    if (isTakingSeat(state, x, y)) return nearestPlayer(PLAYERS, x, y);
    if (touchers.size > 0) return nearestPlayer([...touchers], x, y);
    return PLAYERS[peopleOf(state)[0] ?? 0] ?? 1;
  }

  function seat(player: PlayerNumber): void {
    touchers.add(player);
    controls.press('touch', player);
  }

  return {
    seat,
    isSeated: (player) => touchers.has(player),
    down(pointerId, atMs) {
      latest = pointerId;
      held.set(pointerId, { atMs });
    },
    areaAt(state, x, y) {
      const player = playerAt(state, x, y);
      const finger = held.get(latest ?? NaN);
      if (finger && touchers.has(player)) finger.player = player;
      seat(player);
      // A finger that stays on its card would otherwise roll its marble off towards that corner.
      if (touchers.size === 1 && !isTakingSeat(state, x, y))
        return { player, left: 0, top: 0, width: 1, height: 1 };
      return { player, left: x - PAD.width / 2, top: y - PAD.height / 2, ...PAD };
    },
    up(pointerId, atMs) {
      const finger = held.get(pointerId);
      held.delete(pointerId);
      if (finger?.player && atMs - finger.atMs < LONGEST_TAP_MS) controls.press('tap', finger.player);
    },
  };
}
