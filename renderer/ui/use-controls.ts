import { useLayoutEffect, useRef } from 'react';
import { useKiosk } from './context.ts';
import type { Focus } from '../platform/input/input.ts';

/** Gives this component the controls while it is on screen. One component a screen calls it. */
export function useControls(focus: Focus): void {
  const { input } = useKiosk();
  const latest = useRef(focus);
  useLayoutEffect(() => {
    latest.current = focus;
  });
  useLayoutEffect(() => input.focus(() => latest.current), [input]);
}
