import { useEffect, useRef } from 'react';
import { flushSync } from 'react-dom';
import { CONTROLS, PLAYERS } from '../../../firmware-protocol/action.ts';
import { heldByAnyone } from '../../platform/input/hold.ts';
import type { Input } from '../../platform/input/input.ts';
import { useKiosk } from '../../ui/context.ts';

const isUp = (input: Input, tiltMenus: boolean): boolean =>
  heldByAnyone(input, 'up') || (tiltMenus && PLAYERS.some((player) => input.tipped(player) === 'up'));

/**
 * Returns what to call when up is pressed. `tapped` follows when it is let go, unless another control was pressed
 * meanwhile: up is also held on the way to the operator's menu, and brushed by a stick that scrolls the games.
 */
export function useTapUp(tapped: () => void): () => void {
  const { input, store } = useKiosk();
  const push = useRef<'alone' | 'joined'>(undefined);

  useEffect(
    () =>
      input.onAction((action) => {
        if (!push.current) return;
        if (action.type === 'button' && action.pressed && action.control !== 'up') push.current = 'joined';
        if (isUp(input, store.getState().box.tiltMenus)) return;
        const wasAlone = push.current === 'alone';
        push.current = undefined;
        // The next press of a burst must find the new screen.
        if (wasAlone) flushSync(tapped);
      }),
    [input, store, tapped],
  );

  return () => {
    if (input.phones.pressing() || !isUp(input, store.getState().box.tiltMenus)) return tapped();
    const isJoined = CONTROLS.some((control) => control !== 'up' && heldByAnyone(input, control));
    push.current ??= isJoined ? 'joined' : 'alone';
  };
}
