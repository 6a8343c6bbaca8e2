import { useEffect, useEffectEvent } from 'react';
import { useKiosk } from './context.ts';

/** Calls `done` once there has been no press, key, touch or movement of the box for that long. A press costs no render. */
export function useQuiet(done: () => void, afterMs: number): void {
  const { input } = useKiosk();
  const onQuiet = useEffectEvent(done);
  useEffect(() => {
    let timer = setTimeout(() => onQuiet(), afterMs);
    const stop = input.onActivity(() => {
      clearTimeout(timer);
      timer = setTimeout(() => onQuiet(), afterMs);
    });
    return () => {
      stop();
      clearTimeout(timer);
    };
  }, [input, afterMs]);
}
