import { useSyncExternalStore } from 'react';
import type { Run } from '../run.ts';

/** The run's state, re-rendering on every event. For board games; real-time ones draw on a canvas. */
export function useRunState<State, Event extends string>(run: Run<State, Event>): State {
  return useSyncExternalStore(run.subscribe, run.state);
}
