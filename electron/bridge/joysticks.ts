import { join } from 'node:path';
import type { Sink } from './source.ts';
import { namesIn } from './system.ts';

const ID = 'gamepad';
const SCAN_PERIOD_MS = 2000;

/**
 * Lists a `waiting` device while any gamepad is plugged in, and opens none. The page reads the pads, but a
 * browser hides them from it until one is pressed. Returns the way to stop.
 */
export function watchJoysticks(sink: Pick<Sink, 'status' | 'forget'>, root: string): () => void {
  const timer = setInterval(() => {
    if (!namesIn(join(root, 'dev/input')).some((name) => /^js\d+$/.test(name))) return sink.forget(ID);
    sink.status({ id: ID, kind: 'gamepad', name: 'Gamepad', state: 'waiting', droppedLines: 0 });
  }, SCAN_PERIOD_MS);
  return () => clearInterval(timer);
}
