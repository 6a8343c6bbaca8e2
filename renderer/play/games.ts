import type { Options } from '../../apps/kit/game.ts';
import { resumeRun, type Run, startRun } from '../../apps/kit/run.ts';
import type { GameModule } from '../../apps/kit/view/module.ts';
import type { Games, Services } from '../state/services.ts';
import { SOUNDS } from '../platform/sounds.ts';
import { listingOf } from '../state/store.ts';
import type { ScreenName } from '../state/screens.ts';
import { liveCabinet, recordOf } from './cabinet.ts';
import { loadModule, stepped, withDefaults } from './modules.ts';
import { openSession } from './session.ts';

export function createGames(services: Services, newSeed: () => number): Games {
  const { store, link, input, go, toast } = services;

  function quit(screen: ScreenName = 'menu'): void {
    const { session } = store.getState();
    store.setState({ screen, session: undefined, gameHints: [] });
    session?.close();
  }

  function report(error: unknown): void {
    const message = (error instanceof Error && error.stack) || String(error);
    link.send({ type: 'error', message: message.slice(0, 2000) });
  }

  function abort(error: unknown): void {
    report(error);
    toast(`Sorry! ${listingOf(store.getState().gameId).title} hit a snag and had to stop.`);
    quit();
  }

  function pause(): void {
    if (store.getState().screen === 'playing') go('paused');
  }

  function begin(module: GameModule, run: Run, runId: string): void {
    const { gameId, session: earlier } = store.getState();
    earlier?.close();
    store.setState({ session: undefined, gameHints: [] });
    const cabinet = liveCabinet(services, gameId, { pause, fail: abort });
    const session = openSession(services, { gameId, runId, module, run, cabinet });
    store.setState({ session, screen: run.status().over ? 'gameover' : 'playing' });
    services.sound(SOUNDS.start);
  }

  function fresh(module: GameModule, options: Options): void {
    const seed = module.seedFor?.(options, recordOf(services, store.getState().gameId)) ?? newSeed();
    begin(module, startRun(module.rules, seed, options), crypto.randomUUID());
  }

  /** Presses that come while the game's code loads wait for it. */
  function withModule(act: (module: GameModule, gameId: string) => void): void {
    const { gameId, modules } = store.getState();
    const module = modules[gameId];
    if (!module) return input.waitFor(loadModule(store, gameId).then(() => withModule(act), abort));
    try {
      act(module, gameId);
    } catch (error) {
      abort(error);
    }
  }

  function start(): void {
    withModule((module, gameId) =>
      fresh(module, withDefaults(module.choices, store.getState().options[gameId])),
    );
  }

  return {
    start,
    pause,
    quit,
    abort,
    stepDifficulty: () =>
      withModule(({ choices }, gameId) => {
        const difficulty = choices.find(({ isDifficulty }) => isDifficulty);
        if (!difficulty) return;
        const { options } = store.getState();
        const picked = stepped(withDefaults(choices, options[gameId]), difficulty, 1);
        store.setState({ options: { ...options, [gameId]: picked }, screen: 'start' });
        services.sound(SOUNDS.move);
      }),
    open: () =>
      withModule((module, gameId) => {
        if (module.choices.length === 0 && !store.getState().saves[gameId]) return start();
        services.sound(SOUNDS.confirm);
        go('start');
      }),
    restart: () =>
      withModule((module) => {
        const { session } = store.getState();
        fresh(module, session?.play.options?.() ?? session?.run.options ?? {});
      }),
    resume: () =>
      withModule((module, gameId) => {
        const saved = store.getState().saves[gameId];
        if (!saved) return start();
        let run: Run;
        try {
          run = resumeRun(module.rules, saved.replay);
        } catch (error) {
          report(error);
          return toast('That saved game is damaged and cannot be continued.');
        }
        begin(module, run, saved.runId);
      }),
    fail: (error) => (store.getState().session ? abort(error) : report(error)),
  };
}
