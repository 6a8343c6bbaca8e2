import { type DOMAttributes, useCallback, useEffect, useRef } from 'react';
import { useKiosk } from '../../ui/context.ts';
import { heldByAnyone, watchHold } from '../../platform/input/hold.ts';
import { backButton } from '../../platform/input/button-fallbacks.ts';
import type { Control } from '../../../firmware-protocol/action.ts';
import type { Kiosk } from '../../state/services.ts';
import { words } from './words.ts';

const HOLD_MS = 3000;
const LONE_HOLD = { promptMs: 3500, doneMs: 6000 };
/** Left and right scroll the games while they are held, and power shuts down. */
const BUSY_WHEN_HELD: readonly Control[] = ['left', 'right', 'power'];

const isLocked = ({ store }: Kiosk): boolean => store.getState().settings.operatorCode.length > 0;

/** The way in for a box with a dead control: any one that works, held for longer. Returns the way to stop. */
function watchLoneHold(kiosk: Kiosk): () => void {
  let timers: number[] = [];
  const cancel = (): void => timers.forEach((timer) => clearTimeout(timer));
  function open(): void {
    kiosk.store.setState({ toast: undefined });
    kiosk.go(isLocked(kiosk) ? 'unlock' : 'inputtest');
  }
  const stop = kiosk.input.onAction((action) => {
    if (action.type !== 'button') return;
    cancel();
    if (!action.pressed || BUSY_WHEN_HELD.includes(action.control)) return;
    timers = [
      window.setTimeout(() => kiosk.toast(words('keepHolding')), LONE_HOLD.promptMs),
      window.setTimeout(open, LONE_HOLD.doneMs),
    ];
  });
  return () => {
    stop();
    cancel();
  };
}

/** Holding up and the back button opens the operator's menu. So does holding the element given these handlers. */
export function useOperatorEntry(): DOMAttributes<HTMLElement> {
  const kiosk = useKiosk();
  const { input, store } = kiosk;
  const pointerTimer = useRef<number>(undefined);
  const enter = useCallback(() => kiosk.go(isLocked(kiosk) ? 'unlock' : 'operator'), [kiosk]);
  const cancel = useCallback(() => clearTimeout(pointerTimer.current), []);

  useEffect(() => {
    function isHeld(): boolean {
      const { controls, tiltMenus } = store.getState().box;
      const up = heldByAnyone(input, 'up') || (tiltMenus && input.tipped(1) === 'up');
      return up && (heldByAnyone(input, 'b') || heldByAnyone(input, backButton(controls) ?? 'b'));
    }
    return watchHold(input, isHeld, HOLD_MS, enter);
  }, [input, store, enter]);
  useEffect(() => watchLoneHold(kiosk), [kiosk]);
  useEffect(() => cancel, [cancel]);

  return {
    onPointerDown() {
      cancel();
      pointerTimer.current = window.setTimeout(enter, HOLD_MS);
    },
    onPointerUp: cancel,
    onPointerLeave: cancel,
  };
}
