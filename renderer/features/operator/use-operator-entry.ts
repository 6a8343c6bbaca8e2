import { type DOMAttributes, useCallback, useEffect, useRef } from 'react';
import { useKiosk } from '../../ui/context.ts';
import { heldByAnyone, watchHold } from '../../platform/input/hold.ts';
import { backButton } from '../../platform/input/button-fallbacks.ts';
import { tippedDirection } from '../../platform/input/tipping.ts';

const HOLD_MS = 3000;

/** Holding up and the back button opens the operator's menu. So does holding the element given these handlers. */
export function useOperatorEntry(): DOMAttributes<HTMLElement> {
  const { input, store, go } = useKiosk();
  const pointerTimer = useRef<number>(undefined);
  const enter = useCallback(
    () => go(store.getState().settings.operatorCode.length > 0 ? 'unlock' : 'operator'),
    [go, store],
  );
  const cancel = useCallback(() => clearTimeout(pointerTimer.current), []);

  useEffect(() => {
    function isHeld(): boolean {
      const { controls, tiltMenus } = store.getState().box;
      const up =
        heldByAnyone(input, 'up') || (tiltMenus && tippedDirection(input.tilt(1), undefined) === 'up');
      return up && (heldByAnyone(input, 'b') || heldByAnyone(input, backButton(controls) ?? 'b'));
    }
    return watchHold(input, isHeld, HOLD_MS, enter);
  }, [input, store, enter]);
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
