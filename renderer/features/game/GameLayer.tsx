import './game.css';
import type { PointerEvent, ReactNode } from 'react';
import { clamp } from '../../../apps/kit/maths.ts';
import { useKiosk, useKioskState } from '../../ui/context.ts';
import { LEVEL } from '../../platform/input/input-state.ts';
import { Boundary } from '../../ui/Boundary.tsx';

/** Full tilt is this fraction of the way from the middle to the edge. */
const FULL_TILT_AT = 0.5;

/** The game's own view, which stays up under the pause and game-over screens. */
export function GameLayer(): ReactNode {
  const { games, input, store } = useKiosk();
  const session = useKioskState((state) => state.session);
  const screen = useKioskState((state) => state.screen);
  if (!session) return null;

  /** Holding a finger or the mouse to one side tilts the box that way. */
  function steer({ buttons, clientX, clientY }: PointerEvent): void {
    let tilt = LEVEL;
    if (buttons > 0 && session?.mode === 'realtime') {
      const across = (2 * clientX) / innerWidth - 1;
      const down = (2 * clientY) / innerHeight - 1;
      const sideways = [across, down, -across, -down][store.getState().settings.quarterTurns] ?? 0;
      tilt = { x: clamp(sideways / FULL_TILT_AT, -1, 1), y: 0 };
    }
    input.act({ type: 'tilt', player: 1, ...tilt }, 'pointer');
  }

  return (
    <div
      className="game-layer"
      data-under={screen}
      inert={screen !== 'playing'}
      onPointerDown={steer}
      onPointerMove={steer}
      onPointerUp={steer}
      onPointerLeave={() => input.releaseAll('pointer')}
    >
      <Boundary key={session.runId} onError={games.fail}>
        {session.play.view}
      </Boundary>
    </div>
  );
}
