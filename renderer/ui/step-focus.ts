import { cycle } from '../../apps/kit/maths.ts';
import type { Services } from '../state/services.ts';
import { SOUNDS } from '../platform/sounds.ts';
import { shownGames } from '../state/catalogue.ts';

/** Moves the focus to the next game shown, wrapping around. */
export function stepFocus({ store, sound }: Services, direction: 'left' | 'right'): void {
  const { catalogue, gameId, settings } = store.getState();
  const ids = shownGames(catalogue, settings.hiddenGames).map(({ id }) => id);
  store.setState({ gameId: cycle(ids, gameId, direction === 'right' ? 1 : -1) });
  sound(SOUNDS.hop);
}
