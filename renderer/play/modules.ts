import type { Options } from '../../apps/kit/game.ts';
import { cycle } from '../../apps/kit/maths.ts';
import type { Choice, GameModule } from '../../apps/kit/view/module.ts';
import type { KioskStore } from '../state/store.ts';
import type { Text } from '../../apps/kit/text.ts';

const LOADERS = import.meta.glob<GameModule>('../../apps/*/view/*.game.tsx', { import: 'default' });

/** Fetches a game's code into the store, the first time it is wanted. */
export async function loadModule(store: KioskStore, gameId: string): Promise<void> {
  if (store.getState().modules[gameId]) return;
  const load = Object.entries(LOADERS).find(([path]) => path.endsWith(`/${gameId}.game.tsx`))?.[1];
  if (!load) throw new Error(`There is no apps/*/view/${gameId}.game.tsx.`);
  const module = await load();
  store.setState(({ modules }) => ({ modules: { ...modules, [gameId]: module } }));
}

export function withDefaults(choices: readonly Choice<Text>[], picked: Options | undefined): Options {
  return Object.fromEntries(
    choices.map(({ key, values, initial }) => [key, picked?.[key] ?? initial ?? values[0]?.value ?? '']),
  );
}

/** The options with one choice moved along by that many values. */
export function stepped(options: Options, { key, values }: Choice<Text>, by: number): Options {
  const all = values.map(({ value }) => value);
  return { ...options, [key]: cycle(all, options[key] ?? '', by) };
}
