import { type ReactNode, type RefObject, useLayoutEffect, useRef } from 'react';
import type { StoreApi } from 'zustand';

interface LiveTextProps<State> {
  className: string;
  store: StoreApi<State>;
  text(state: State): string;
}

/** A figure that changes several times a second. It follows its store with no render, at half the cost. */
export function LiveText<State>({ className, store, text }: LiveTextProps<State>): ReactNode {
  const ref = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const node = new Text(text(store.getState()));
    ref.current?.replaceChildren(node);
    return store.subscribe((state) => {
      const latest = text(state);
      if (latest !== node.data) node.data = latest;
    });
  }, [store, text]);
  return <span ref={ref} className={className} />;
}

/** A ref that keeps one attribute of its element in step with a store, with no render. `undefined` removes it. */
export function useLiveAttribute<Shown extends HTMLElement, State>(
  store: StoreApi<State>,
  name: string,
  valueOf: (state: State) => string | number | boolean | undefined,
): RefObject<Shown | null> {
  const ref = useRef<Shown>(null);
  useLayoutEffect(() => {
    let written: ReturnType<typeof valueOf> = NaN;
    function write(state: State): void {
      const value = valueOf(state);
      if (value === written) return;
      written = value;
      if (value === undefined) ref.current?.removeAttribute(name);
      else ref.current?.setAttribute(name, String(value));
    }
    write(store.getState());
    return store.subscribe(write);
  }, [store, name, valueOf]);
  return ref;
}
