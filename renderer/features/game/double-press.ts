import type { Input } from '../../platform/input/input.ts';
import type { Session } from '../../state/session.ts';

/**
 * True if the latest press only doubles the one that left a menu, and so must not reach the game.
 * A fresh real-time game has nothing to lose yet, and takes it, so that a retry is instant.
 */
export function isUnmeant(input: Input, session: Session): boolean {
  return input.isDoublePress() && (session.mode !== 'realtime' || session.hasResumed());
}
