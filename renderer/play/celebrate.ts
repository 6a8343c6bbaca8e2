import type { Text } from '../../apps/kit/text.ts';
import { SOUNDS } from '../platform/sounds.ts';
import type { Services } from '../state/services.ts';

/** A fanfare and confetti, with these words if there are any. */
export function celebrate({ sound, store }: Pick<Services, 'sound' | 'store'>, words: Text = ''): void {
  sound(SOUNDS.fanfare);
  store.setState({ celebration: { words } });
}
