// Joins a running game to the screens, the clock and the store of scores.
import { TICKS_PER_SECOND } from '../../apps/kit/game.ts';
import type { GameTraits, RunningGame } from '../state/catalogue.ts';
import type { Services } from '../state/services.ts';
import type { LaunchRequest, RunResult, Session } from '../state/session.ts';
import { reportMatch } from './matches.ts';
import { runInRealTime } from './real-time.ts';
import { persistRun } from './run-persistence.ts';

/** With less of a turn left than this, another try is not worth starting. */
const SHORTEST_TRY_SECONDS = 5;

interface SessionStart {
  request: LaunchRequest;
  runId: string;
  traits: GameTraits;
  game: RunningGame;
  onClose(result: RunResult): void;
}

function withoutHelpRows(play: RunningGame['play']): RunningGame['play'] {
  return { ...play, rows: (menu) => play.rows?.(menu).filter(({ endsRanking }) => !endsRanking) ?? [] };
}

export function openSession(
  services: Services,
  { request, runId, traits, game, onClose }: SessionStart,
): Session {
  const { store, loop, input, go } = services;
  const { gameId, timeLimit, turn } = request;
  const { run } = game;
  const play = turn ? withoutHelpRows(game.play) : game.play;
  const [player, opponent] = turn?.match?.entrants ?? [];
  const persistence = persistRun(services, {
    gameId,
    runId: turn?.entryId ?? runId,
    run,
    resumable: !turn && (traits.resumable ?? false),
    event: turn?.event,
    best: turn?.best,
    player: opponent ? undefined : player,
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

  const secondsLeft = (): number | undefined =>
    timeLimit === undefined ? undefined : Math.max(0, Math.ceil(ticksLeft / TICKS_PER_SECOND));

  function mayRestart(): boolean {
    if (!turn || turn.match) return !turn;
    const left = secondsLeft();
    return left === undefined ? !end() : left >= SHORTEST_TRY_SECONDS;
  }

  /** A tournament hears of a run once, as soon as it has ended or been left. */
  let reported: Promise<unknown> | undefined;
  const report = (): Promise<unknown> =>
    (reported ??= reportMatch(services, request, runId, run, end() !== undefined));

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

  const boardMode = traits.usesAiButton && !turn ? 'autoplay' : 'board';
  return {
    run,
    play,
    request,
    runId,
    traits,
    mode: play.tick ? 'realtime' : boardMode,
    end,
    hasResumed: () => hasResumed,
    secondsLeft,
    mayRestart,
    counted: persistence.counted,
    rank: persistence.rank,
    store: async () => (await Promise.all([end() && report(), persistence.flush()]))[1],
    sign(signed, picture) {
      initials = signed;
      void persistence.sign(signed, picture);
    },
    close(reason) {
      for (const stop of stops) stop();
      if (reason !== 'failed') void report();
      persistence.close();
      const { score, ranked, winner } = run.status();
      onClose({ gameId, runId, end: reason ?? end() ?? 'left', score, ranked, winner, initials });
      play.dispose?.();
    },
  };
}
