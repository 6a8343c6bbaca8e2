import type { Text } from '../../apps/kit/text.ts';
import type { KioskState } from './store.ts';
// The host's phrases are drawn from these catalogues.
import '../../electron/ipc/words.ts';

/** Everything wrong with the box, in words for its owner. */
export function warningsOf({
  notices,
  devices,
  gameWarnings,
}: Pick<KioskState, 'notices' | 'devices' | 'gameWarnings'>): Text[] {
  return [
    ...notices.map(({ words }) => words),
    ...devices.flatMap(({ problemWords }) => problemWords ?? []),
    ...Object.values(gameWarnings).flatMap((own) => Object.values(own)),
  ];
}
