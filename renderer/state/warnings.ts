import type { Text } from '../../apps/kit/text.ts';
import type { HostState } from '../../electron/ipc/messages.ts';
// The host's phrases are drawn from these catalogues.
import '../../electron/ipc/words.ts';

/** Everything wrong with the box, in words for its owner. */
export function warningsOf({ notices, devices }: Pick<HostState, 'notices' | 'devices'>): Text[] {
  return [...notices.map(({ words }) => words), ...devices.flatMap(({ problemWords }) => problemWords ?? [])];
}
