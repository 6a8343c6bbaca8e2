// Notices when the box's own controls are in use, since they then win over a phone's.
import { CONTROLS, DIRECTIONS, type PlayerNumber, PLAYERS } from '../../../firmware-protocol/action.ts';
import type { Services } from '../../state/services.ts';
import { tiltOf } from './pad.ts';

/** How long the box keeps the controls after its last press. Someone who thinks or reads presses less often. */
const KEEPS_MS = { quick: 2000, slow: 8000 };
/** Long enough for any hold that the operator needs, yet a stuck switch does not keep phones out. */
const LONGEST_HOLD_MS = 12_000;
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
  let isPointerDown = false;

  function isSteering(player: PlayerNumber): boolean {
    const { screen, session } = store.getState();
    if (screen !== 'playing' || session?.mode !== 'realtime') return false;
    const { x, y } = input.tilt(player);
    const isTilted = Math.hypot(x, y) > TILTED && tiltOf(store.getState()) !== 'none';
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
    if (action.type !== 'tilt') return;
    const isTipping = store.getState().box.tiltMenus && input.tipped(action.player);
    if (isTipping || isSteering(action.player)) note(action.player);
  });
  // A touch on a menu is no action, and holding the logo opens the operator's menu.
  function followPointer({ type }: Event): void {
    isPointerDown = type === 'pointerdown';
    if (isPointerDown) note(1);
  }
  for (const type of ['pointerdown', 'pointerup', 'pointercancel'])
    addEventListener(type, followPointer, true);

  const isHolding = (player: PlayerNumber): boolean =>
    (player === 1 && isPointerDown) || CONTROLS.some((control) => input.held(player, control));

  return {
    hasPlayed: () => hasPlayed,
    players() {
      const { screen, session } = store.getState();
      const isQuick = !session || (screen === 'playing' && session.mode === 'realtime');
      return PLAYERS.filter((player) => {
        const keepsMs = isHolding(player) ? LONGEST_HOLD_MS : KEEPS_MS[isQuick ? 'quick' : 'slow'];
        return performance.now() - (usedAtMs.get(player) ?? -Infinity) < keepsMs || isSteering(player);
      });
    },
  };
}
