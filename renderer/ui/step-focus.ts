import { cycle } from '../../apps/kit/maths.ts';
import type { Services } from '../state/services.ts';
import { SOUNDS } from '../platform/sounds.ts';
import { gamesOffered } from '../state/store.ts';

/** Moves the focus to the next game shown, wrapping around. */
export function stepFocus({ store, sound }: Services, direction: 'left' | 'right'): void {
  const state = store.getState();
  const ids = gamesOffered(state).map(({ id }) => id);
  store.setState({ gameId: cycle(ids, state.gameId, direction === 'right' ? 1 : -1) });
  sound(SOUNDS.hop);
}
