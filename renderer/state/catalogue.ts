// The games that the box offers. The rest of the page knows a game only through these interfaces.
import type { ReactNode } from 'react';
import type { Options } from '../../apps/kit/game.ts';
import type { Listing } from '../../apps/kit/listing.ts';
import type { Replay } from '../../apps/kit/replay.ts';
import type { Run } from '../../apps/kit/run.ts';
import type { Cabinet } from '../../apps/kit/view/cabinet.ts';
import type { GameModule, Play } from '../../apps/kit/view/module.ts';
import type { PlayerNumber } from '../../firmware-protocol/action.ts';

export interface CatalogueEntry extends Listing {
  /** The address of its picture on the menu, if it has one. */
  cover?: string;
  /** Shown in place of a demo, for a game whose code must not run until it is chosen. */
  poster?: ReactNode;
  /** True for the stand-in of a game that is not on the box, which its scores or a tournament may still name. */
  isGone?: boolean;
  load(): Promise<LoadedGame>;
}

/** What a game says about itself, as opposed to how it runs. */
export type GameTraits = Omit<GameModule, 'rules' | 'play' | 'demo'>;

export interface LoadedGame extends GameTraits {
  /** Starts afresh from a seed, or carries on from a replay. Throws if the replay is damaged. */
  start(from: { seed: number; options: Options } | Replay, cabinet: Cabinet): RunningGame;
  /** The game played by its bot, or by a replay. */
  demo(seed: number, cabinet: Cabinet, replay?: Replay): Demo;
}

/** What the box needs of a run in order to score it and save it. */
export type RunProgress = Pick<Run, 'seed' | 'options' | 'status' | 'subscribe' | 'replay'>;

export interface RunningGame {
  run: RunProgress;
  play: Play<PlayerNumber>;
}

export interface Demo {
  view: ReactNode;
  /** False once the demo has ended and lingered. */
  tick(): boolean;
}

/** Never empty: hiding every game hides none. With no screen, only games that need none are offered. */
export function shownGames(
  catalogue: readonly CatalogueEntry[],
  hiddenGames: readonly string[],
  hasNoScreen = false,
): readonly CatalogueEntry[] {
  const playable = catalogue.filter(({ playsWithNoScreen }) => playsWithNoScreen || !hasNoScreen);
  const shown = playable.filter(({ id }) => !hiddenGames.includes(id));
  return [shown, playable].find((games) => games.length > 0) ?? catalogue;
}

/** Kept, so that a selector gets the same one each time. */
const goneEntries = new Map<string, CatalogueEntry>();

/** A game that has gone is known by its id alone, and cannot be loaded. */
export function entryOf(catalogue: readonly CatalogueEntry[], gameId: string): CatalogueEntry {
  const known = catalogue.find(({ id }) => id === gameId) ?? goneEntries.get(gameId);
  if (known) return known;
  const load = (): Promise<never> => Promise.reject(new Error(`No game is listed as "${gameId}".`));
  const gone: CatalogueEntry = {
    id: gameId,
    title: gameId,
    tagline: '',
    colour: 'lilac',
    isGone: true,
    load,
  };
  goneEntries.set(gameId, gone);
  return gone;
}
