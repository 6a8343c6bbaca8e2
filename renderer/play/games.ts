// What the menus can do with the game in focus. Every run goes through `launch`.
import { SOUNDS } from '../platform/sounds.ts';
import type { LoadedGame } from '../state/catalogue.ts';
import type { Games, Services } from '../state/services.ts';
import { createLauncher } from './launch.ts';
import { loadGame } from './load-game.ts';
import { stepped, withDefaults } from './options.ts';
import { restOfTurn } from './turns.ts';

export function createGames(services: Services, newSeed: () => number): Games {
  const { store, input, go, sound } = services;
  const launcher = createLauncher(services, newSeed);
  const { launch, abort } = launcher;

  /** Presses that come while the game's code loads wait for it. */
  function withGame(act: (game: LoadedGame, gameId: string) => void): void {
    const { gameId, loadedGames } = store.getState();
    const game = loadedGames[gameId];
    if (game) act(game, gameId);
    else input.waitFor(loadGame(store, gameId).then((loaded) => act(loaded, gameId), abort));
  }

  function start(): void {
    const { gameId, options } = store.getState();
    void launch({ gameId, options: options[gameId] });
  }

  return {
    ...launcher,
    start,
    stepDifficulty: () =>
      withGame(({ choices }, gameId) => {
        const difficulty = choices.find(({ isDifficulty }) => isDifficulty);
        if (!difficulty) return;
        const { options } = store.getState();
        const picked = stepped(withDefaults(choices, options[gameId]), difficulty, 1);
        store.setState({ options: { ...options, [gameId]: picked }, screen: 'start' });
        sound(SOUNDS.move);
      }),
    open: () =>
      withGame(({ choices }, gameId) => {
        if (choices.length === 0 && !store.getState().saves[gameId]) return start();
        sound(SOUNDS.confirm);
        go('start');
      }),
    restart() {
      const { session } = store.getState();
      if (!session) return start();
      const { request, play, run } = session;
      if (!session.mayRestart()) return sound(SOUNDS.refuse);
      void launch({
        ...request,
        ...restOfTurn(session),
        saved: undefined,
        options: play.options?.() ?? run.options,
      });
    },
    resume() {
      const { gameId, saves, options } = store.getState();
      void launch({ gameId, options: options[gameId], saved: saves[gameId] });
    },
  };
}
