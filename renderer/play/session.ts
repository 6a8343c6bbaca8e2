// Joins a running game to the screens, the clock and the store of scores.
import { TICKS_PER_SECOND } from '../../apps/kit/game.ts';
import type { GameTraits, RunningGame } from '../state/catalogue.ts';
import type { Services } from '../state/services.ts';
import type { LaunchRequest, RunResult, Session } from '../state/session.ts';
import { runInRealTime } from './real-time.ts';
import { persistRun } from './run-persistence.ts';

interface SessionStart {
  request: LaunchRequest;
  runId: string;
  traits: GameTraits;
  game: RunningGame;
  onClose(result: RunResult): void;
}

export function openSession(
  services: Services,
  { request, runId, traits, game, onClose }: SessionStart,
): Session {
  const { store, loop, input, go } = services;
  const { gameId, timeLimit } = request;
  const { run, play } = game;
  const persistence = persistRun(services, {
    gameId,
    runId,
    run,
    resumable: traits.resumable ?? false,
    isAutoplaying: () => play.isAutoplaying?.() ?? false,
  });
  let ticksLeft = (timeLimit ?? Infinity) * TICKS_PER_SECOND;
  let hasResumed = request.saved !== undefined;
  let initials: string | undefined;

  function end(): 'over' | 'timeUp' | undefined {
    if (run.status().over) return 'over';
    return ticksLeft <= 0 ? 'timeUp' : undefined;
  }

  /** A game-over row, such as training mode, may also bring a run back to life. */
  function followEnd(): void {
    const { screen } = store.getState();
    const hasEnded = end() !== undefined;
    if (hasEnded && (screen === 'playing' || screen === 'paused')) go('gameover');
    if (!hasEnded && screen === 'gameover') go('playing');
  }

  function countDown(): void {
    const { screen, standstill } = store.getState();
    if (screen === 'playing' && !standstill && --ticksLeft <= 0) followEnd();
  }

  const stops = [
    // This goes first, so that an unplugged controller pauses the game before the game hears of it.
    ...(play.tick ? [runInRealTime(services, play.tick)] : []),
    run.subscribe(followEnd),
    store.subscribe(({ screen, session }, before) => {
      const paused = screen !== 'playing';
      if (session !== before.session || paused === (before.screen !== 'playing')) return;
      if (paused) void persistence.flush();
      else hasResumed = true;
      play.setPaused?.(paused);
    }),
    input.onAction((action) => {
      if (action.type !== 'device' || action.connected) return;
      for (const player of action.players ?? []) play.playerLeft?.(player);
    }),
  ];
  if (timeLimit !== undefined) stops.push(loop.onTick(countDown));

  const boardMode = traits.usesAiButton ? 'autoplay' : 'board';
  return {
    ...game,
    request,
    runId,
    traits,
    mode: play.tick ? 'realtime' : boardMode,
    end,
    hasResumed: () => hasResumed,
    rank: persistence.rank,
    store: persistence.flush,
    sign(signed) {
      initials = signed;
      void persistence.sign(signed);
    },
    close(reason) {
      for (const stop of stops) stop();
      persistence.close();
      const { score, ranked, winner } = run.status();
      onClose({ gameId, runId, end: reason ?? end() ?? 'left', score, ranked, winner, initials });
      play.dispose?.();
    },
  };
}
