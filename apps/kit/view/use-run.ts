import { type RefCallback, useCallback, useSyncExternalStore } from 'react';
import type { Run } from '../run.ts';

/** The run's state, re-rendering on every event. The simplest view; a `Canvas` is quicker. */
export function useRunState<State, Event extends string>(run: Run<State, Event>): State {
  return useSyncExternalStore(run.subscribe, run.state);
}

/** A ref that keeps an element's `data-` attributes in step with the run, with no render. A canvas shows tests nothing. */
export function useRunData<State, Event extends string>(
  run: Run<State, Event>,
  dataOf: (state: State) => DOMStringMap,
): RefCallback<HTMLElement> {
  return useCallback(
    (element) => {
      let isDue = false;
      let written: DOMStringMap = {};
      function write(): void {
        isDue = false;
        const data = dataOf(run.state());
        // Setting an attribute costs the same whether or not it changes.
        for (const name in data)
          if (element && data[name] !== written[name]) element.dataset[name] = data[name];
        written = data;
      }
      write();
      // Once for a burst of events, such as an AI's.
      return run.subscribe(() => {
        if (!isDue) queueMicrotask(write);
        isDue = true;
      });
    },
    [run, dataOf],
  );
}
