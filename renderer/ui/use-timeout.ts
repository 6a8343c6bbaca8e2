import { useEffect, useEffectEvent } from 'react';

/** Calls `done` that long after `since` last changed. */
export function useTimeout(done: () => void, afterMs: number, since?: unknown): void {
  const onTime = useEffectEvent(done);
  useEffect(() => {
    const timer = setTimeout(() => onTime(), afterMs);
    return () => clearTimeout(timer);
  }, [afterMs, since]);
}
