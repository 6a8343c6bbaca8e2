// The one way into a game, and the ways out of it.
import { titleOf } from '../../apps/kit/listing.ts';
import type { Cabinet } from '../../apps/kit/view/cabinet.ts';
import { logError } from '../platform/link.ts';
import { SOUNDS } from '../platform/sounds.ts';
import { entryOf, type LoadedGame } from '../state/catalogue.ts';
import { NO_INITIALS } from '../state/rank.ts';
import type { ScreenName } from '../state/screens.ts';
import type { Games, Services } from '../state/services.ts';
import type { LaunchRequest, RunResult } from '../state/session.ts';
import { liveCabinet, recordOf } from './cabinet.ts';
import { words as droppedWords } from './dropped/words.ts';
import { GameStopped } from './game-stopped.ts';
import { loadGame } from './load-game.ts';
import { withDefaults } from './options.ts';
import { openSession } from './session.ts';
import { afterTurn, asTurn, withoutHelp } from './turns.ts';
import { words } from './words.ts';

export type Launcher = Pick<Games, 'launch' | 'pause' | 'quit' | 'abort' | 'fail'>;

export function createLauncher(services: Services, newSeed: () => number): Launcher {
  const { store, link, input, go, toast } = services;

  function leave(screen: ScreenName, reason?: 'failed'): void {
    const { session } = store.getState();
    store.setState({ screen, session: undefined, gameHints: [], ...(session && afterTurn(session, screen)) });
    session?.close(reason);
    if (session) link.send({ type: 'level', on: false });
  }

  function log(error: unknown): void {
    const detail = error instanceof GameStopped ? error.message : error instanceof Error && error.stack;
    logError(link, detail || error);
  }

  function abort(error: unknown, gameId = store.getState().gameId): void {
    log(error);
    const entry = entryOf(store.getState().catalogue, gameId);
    const title = titleOf(entry);
    if (error instanceof GameStopped) toast(error.words);
    else toast(entry.isGone ? droppedWords('gone', { title }) : words('crashed', { title }));
    leave('menu', 'failed');
  }

  function pause(): void {
    if (store.getState().screen === 'playing') go('paused');
  }

  /** The run that is just ending may have taken the record, and the host cannot have said so yet. */
  function latestRecord(gameId: string): Cabinet['record'] {
    const { session } = store.getState();
    const stored = recordOf(services, gameId);
    if (session?.request.gameId !== gameId || session.rank().place !== 1) return stored;
    if (session.run.status().ranked < session.counted()) return stored;
    const initials = session.rank().maySign ? NO_INITIALS : (stored?.initials ?? NO_INITIALS);
    return { initials, score: session.run.status().ranked, replay: session.run.replay() };
  }

  function begin(
    game: LoadedGame,
    request: LaunchRequest,
    runId: string,
    onClose: (result: RunResult) => void,
  ): void {
    const isRetry = store.getState().session?.request.gameId === request.gameId;
    const record = latestRecord(request.gameId);
    leave(store.getState().screen);
    const cabinet = liveCabinet(services, request, { pause, fail: abort, record });
    const picked = request.turn ? withoutHelp(game.choices, request.options) : request.options;
    const options = withDefaults(game.choices, picked);
    const seed = request.seed ?? game.seedFor?.(options, record) ?? newSeed();
    const running = game.start(request.saved?.replay ?? { seed, options }, cabinet);
    const session = openSession(services, { request, runId, traits: game, game: running, onClose });
    store.setState({
      session,
      gameId: request.gameId,
      screen: session.end() ? 'gameover' : 'playing',
      usingSecondKeys: false,
      tiltTaught: isRetry,
    });
    if (game.levelsAtStart) cabinet.level();
    services.sound(SOUNDS.start);
  }

  function launch(asked: LaunchRequest): Promise<RunResult> {
    const request = asTurn(asked, store.getState().event);
    const { gameId, saved } = request;
    const runId = saved?.runId ?? crypto.randomUUID();
    return new Promise((resolve) => {
      function giveUp(error: unknown): void {
        abort(error, gameId);
        resolve({
          gameId,
          runId,
          end: 'failed',
          score: 0,
          ranked: 0,
          winner: undefined,
          initials: undefined,
        });
      }

      function start(game: LoadedGame): void {
        try {
          begin(game, request, runId, resolve);
        } catch (error) {
          giveUp(error);
          if (!saved) return;
          toast(words('damagedSave'));
          go('start');
        }
      }

      // A game that has loaded starts within the press. Presses that come while one loads wait for it.
      const loaded = store.getState().loadedGames[gameId];
      if (loaded) start(loaded);
      else input.waitFor(loadGame(store, gameId).then(start, giveUp));
    });
  }

  return {
    launch,
    pause,
    abort: (error) => abort(error),
    quit: (screen = 'menu') => leave(screen),
    fail: (error) => (store.getState().session ? abort(error) : log(error)),
  };
}
