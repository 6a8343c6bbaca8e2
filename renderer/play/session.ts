import type { Run } from '../../apps/kit/run.ts';
import type { Cabinet } from '../../apps/kit/view/cabinet.ts';
import type { GameModule, Play } from '../../apps/kit/view/module.ts';
import { EMPTY_BOARD } from '../../firmware-protocol/output.ts';
import type { Mode } from '../input/stand-ins.ts';
import type { Services } from '../kiosk.ts';
import type { Bank } from './bank.ts';
import { type Keeper, keepRun } from './keeper.ts';

/** A run in the cabinet, from its first frame to the menu. */
export interface Session {
  runId: string;
  run: Run;
  play: Play;
  mode: Mode;
  keeper: Keeper;
  close(): void;
}

interface Opening {
  gameId: string;
  runId: string;
  module: GameModule;
  run: Run;
  cabinet: Cabinet;
}

export function openSession(services: Services, bank: Bank, opening: Opening): Session {
  const { store, loop, go } = services;
  const { gameId, runId, module, run, cabinet } = opening;
  const play = module.play(run, cabinet);
  const keeper = keepRun(services, bank, {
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
      if (paused) void keeper.flush();
      play.setPaused?.(paused);
    }),
  ];
  if (play.tick) stops.push(loop.onTick(() => store.getState().screen === 'playing' && play.tick?.()));

  const boardMode = module.usesAiButton ? 'autoplay' : 'board';
  return {
    runId,
    run,
    play,
    keeper,
    mode: play.tick ? 'realtime' : boardMode,
    close() {
      for (const stop of stops) stop();
      keeper.close();
      cabinet.output(EMPTY_BOARD);
      play.dispose?.();
    },
  };
}
