import type { Run } from '../../apps/kit/run.ts';
import type { Cabinet } from '../../apps/kit/view/cabinet.ts';
import type { GameModule, Play } from '../../apps/kit/view/module.ts';
import { EMPTY_BOARD } from '../../firmware-protocol/output.ts';
import type { ControlMode } from '../platform/input/button-fallbacks.ts';
import type { Services } from '../state/services.ts';
import { type RunPersistence, persistRun } from './run-persistence.ts';
import type { PlayerNumber } from '../../firmware-protocol/action.ts';

/** A run in the cabinet, from its first frame to the menu. */
export interface Session {
  runId: string;
  run: Run;
  play: Play<PlayerNumber>;
  mode: ControlMode;
  persistence: RunPersistence;
  close(): void;
}

interface Opening {
  gameId: string;
  runId: string;
  module: GameModule;
  run: Run;
  cabinet: Cabinet;
}

export function openSession(services: Services, opening: Opening): Session {
  const { store, loop, go } = services;
  const { gameId, runId, module, run, cabinet } = opening;
  const play = module.play(run, cabinet);
  const persistence = persistRun(services, {
    gameId,
    runId,
    run,
    resumable: module.resumable ?? false,
    isAutoplaying: () => play.isAutoplaying?.() ?? false,
  });

  const stops = [
    run.subscribe(() => {
      const { screen } = store.getState();
      const { over } = run.status();
      if (over && (screen === 'playing' || screen === 'paused')) go('gameover');
      if (!over && screen === 'gameover') go('playing');
    }),
    store.subscribe(({ screen, session }, before) => {
      const paused = screen !== 'playing';
      if (session !== before.session || paused === (before.screen !== 'playing')) return;
      if (paused) void persistence.flush();
      play.setPaused?.(paused);
    }),
  ];
  if (play.tick) stops.push(loop.onTick(() => store.getState().screen === 'playing' && play.tick?.()));

  const boardMode = module.usesAiButton ? 'autoplay' : 'board';
  return {
    runId,
    run,
    play,
    persistence,
    mode: play.tick ? 'realtime' : boardMode,
    close() {
      for (const stop of stops) stop();
      persistence.close();
      cabinet.output(EMPTY_BOARD);
      play.dispose?.();
    },
  };
}
