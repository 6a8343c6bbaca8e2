// Which screen is drawn. It is the store's, unless that one's code is still on its way.
import type { ComponentType } from 'react';
import { createStore, type StoreApi } from 'zustand/vanilla';
import type { ScreenName } from '../state/screens.ts';
import type { Kiosk } from '../state/services.ts';
import { hasSnapshot } from '../state/store.ts';

type Screens = Partial<Record<ScreenName, ComponentType>>;

export interface ShownScreen {
  name: ScreenName;
  Screen: ComponentType;
}

export interface ScreenFollower {
  shown: StoreApi<ShownScreen | undefined>;
  /** Fetches the rest of the screens before any is wanted. */
  loadAhead(): void;
}

interface ScreenSource {
  first: Screens;
  loadAll(): Promise<Screens>;
  /** Hears that a screen is wanted and will never come. */
  onFailure(error: unknown): void;
}

/** While a screen loads, the last one stays up, and presses wait for the new one. */
export function followScreen(
  { store, input }: Pick<Kiosk, 'store' | 'input'>,
  { first, loadAll, onFailure }: ScreenSource,
): ScreenFollower {
  const shown = createStore<ShownScreen | undefined>(() => undefined);
  let screens = first;
  let loading: Promise<Screens> | undefined;
  let isWaiting = false;

  const load = (): Promise<Screens> => (loading ??= loadAll().then((all) => (screens = all)));

  function follow(): void {
    const state = store.getState();
    const { screen: name } = state;
    const Screen = screens[name];
    if (Screen && hasSnapshot(state) && name !== shown.getState()?.name)
      shown.setState({ name, Screen }, true);
    if (Screen || isWaiting) return;
    isWaiting = true;
    input.waitFor(load().then(follow, onFailure));
  }

  store.subscribe(follow);
  follow();
  return { shown, loadAhead: () => void load().catch(() => undefined) };
}
