// Notices when the box's own controls are in use, since they then win over a phone's.
import { DIRECTIONS, type PlayerNumber, PLAYERS } from '../../../firmware-protocol/action.ts';
import type { Services } from '../../state/services.ts';

/** How long the box keeps the controls after its last press. Someone who thinks or reads presses less often. */
const KEEPS_MS = { quick: 2000, slow: 8000 };
/** A box that lies a little crooked is not being played. */
const TILTED = 0.15;

export interface BoxUse {
  players(): PlayerNumber[];
  /** Whether it has been used in the game in play. */
  hasPlayed(): boolean;
}

export function watchBoxUse({ store, input }: Pick<Services, 'store' | 'input'>): BoxUse {
  const usedAtMs = new Map<PlayerNumber, number>();
  let hasPlayed = false;

  function isSteering(player: PlayerNumber): boolean {
    const { screen, session } = store.getState();
    if (screen !== 'playing' || session?.mode !== 'realtime') return false;
    const { x, y } = input.tilt(player);
    const isTilted = session.traits.tilt !== undefined && Math.hypot(x, y) > TILTED;
    return isTilted || DIRECTIONS.some((direction) => input.held(player, direction));
  }

  function note(player: PlayerNumber): void {
    usedAtMs.set(player, performance.now());
    hasPlayed ||= store.getState().screen === 'playing';
  }

  // A press is heard here after it has acted. One that started or resumed a game must not keep its player out.
  let hasJustBegun = false;
  store.subscribe(({ screen, session }, before) => {
    if (session !== before.session) hasPlayed = false;
    if (screen !== 'playing' || (before.screen === 'playing' && session === before.session)) return;
    usedAtMs.clear();
    hasJustBegun = true;
    queueMicrotask(() => (hasJustBegun = false));
  });
  input.onAction((action) => {
    if (action.type === 'button' && action.pressed && !hasJustBegun) note(action.player);
    if (action.type === 'tilt' && isSteering(action.player)) note(action.player);
  });

  return {
    hasPlayed: () => hasPlayed,
    players() {
      const { screen, session } = store.getState();
      const isQuick = !session || (screen === 'playing' && session.mode === 'realtime');
      const sinceMs = performance.now() - KEEPS_MS[isQuick ? 'quick' : 'slow'];
      return PLAYERS.filter((player) => (usedAtMs.get(player) ?? -Infinity) > sinceMs || isSteering(player));
    },
  };
}
