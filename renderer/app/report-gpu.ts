import { describeGpu } from '../platform/gpu.ts';
import type { Kiosk } from '../state/services.ts';
import { hasSnapshot } from '../state/store.ts';

/** Asking costs a few frames, so it waits until the menu has drawn. */
const AFTER_MS = 500;

/** On an installed box, says once what the page draws with, so that `doctor` need not borrow the screen. */
export function reportGpu({ store, link }: Kiosk): void {
  const stop = store.subscribe((state) => {
    if (!hasSnapshot(state)) return;
    stop();
    if (state.outputs.screen === 'own')
      setTimeout(() => link.send({ type: 'gpu', name: describeGpu().slice(0, 500) }), AFTER_MS);
  });
}
