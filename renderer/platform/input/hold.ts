import { type Control, PLAYERS } from '../../../firmware-protocol/action.ts';
import type { Input } from './input.ts';

export function heldByAnyone(input: Input, control: Control): boolean {
  return PLAYERS.some((player) => input.held(player, control));
}

/** Calls `done` each time `isHeld` has stayed true for that long. Returns the way to stop watching. */
export function watchHold(input: Input, isHeld: () => boolean, forMs: number, done: () => void): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const unsubscribe = input.onAction(() => {
    if (isHeld()) {
      timer ??= setTimeout(done, forMs);
    } else {
      clearTimeout(timer);
      timer = undefined;
    }
  });
  return () => {
    clearTimeout(timer);
    unsubscribe();
  };
}
