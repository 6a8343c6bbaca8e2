import { type Control, isDirection } from '../../../firmware-protocol/action.ts';
import { HOLD_MS, type Meaning } from './button-fallbacks.ts';

const FIRST_REPEAT_MS = 400;
const REPEAT_MS = 130;
/** Tipping back to level takes longer than letting go of a stick. */
const TIPPING_SLOWNESS = 2.5;
/** A button that has been down this long is being held, not tapped. */
const LONGEST_TAP_MS = 300;

interface Gesture {
  meaning: Meaning;
  repeats: 'no' | 'stick' | 'tipping';
  deliver(control: Control): void;
}

interface Pending {
  timer: ReturnType<typeof setTimeout>;
  tap?(): void;
  /** Set if holding the button on has a meaning of its own. */
  holdBeganMs?: number;
}

/** Turns a button's going down and up into presses: at once, on a tap, on a hold, or repeated. */
export interface Gestures {
  down(key: string, gesture: Gesture): void;
  up(key: string): void;
  /** True while a button is on its way from a tap to a hold. */
  isHoldUnderWay(): boolean;
  /** Forgets what is held, so that nothing begun on one screen ends on the next. */
  cancelAll(): void;
}

export function createGestures(): Gestures {
  const pending = new Map<string, Pending>();

  function cancel(key: string): void {
    clearTimeout(pending.get(key)?.timer);
    pending.delete(key);
  }

  function repeat(key: string, deliver: () => void, afterMs: number, everyMs: number): void {
    const timer = setTimeout(() => {
      repeat(key, deliver, everyMs, everyMs);
      deliver();
    }, afterMs);
    pending.set(key, { timer });
  }

  return {
    down(key, { meaning: { press, tap, hold }, repeats, deliver }) {
      cancel(key);
      if (hold) {
        const timer = setTimeout(() => {
          cancel(key);
          deliver(hold);
        }, HOLD_MS);
        pending.set(key, { timer, tap: tap && (() => deliver(tap)), holdBeganMs: performance.now() });
      } else if (press && repeats !== 'no' && isDirection(press)) {
        const slowness = repeats === 'tipping' ? TIPPING_SLOWNESS : 1;
        repeat(key, () => deliver(press), FIRST_REPEAT_MS * slowness, REPEAT_MS * slowness);
      }
      if (press) deliver(press);
    },
    up(key) {
      const tap = pending.get(key)?.tap;
      cancel(key);
      tap?.();
    },
    isHoldUnderWay() {
      for (const { holdBeganMs = Infinity } of pending.values()) {
        if (performance.now() - holdBeganMs > LONGEST_TAP_MS) return true;
      }
      return false;
    },
    cancelAll: () => [...pending.keys()].forEach(cancel),
  };
}
