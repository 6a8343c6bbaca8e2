import './game.css';
import { type PointerEvent, type ReactNode, type SyntheticEvent, useMemo } from 'react';
import { createTouchSteering, type Spot, spotIn, WHOLE_VIEW } from '../../platform/input/touch.ts';
import type { Session } from '../../state/session.ts';
import { Boundary } from '../../ui/Boundary.tsx';
import { useKiosk, useKioskState } from '../../ui/context.ts';
import { isUnmeant } from './double-press.ts';

function GameView({ session }: { session: Session }): ReactNode {
  const { games, input, store } = useKiosk();
  const screen = useKioskState((state) => state.screen);
  const isPlaying = screen === 'playing';
  // A finger that is down when play stops is never seen to lift, so each spell of play starts with none.
  const fingers = useMemo(
    () =>
      isPlaying && session.mode === 'realtime'
        ? createTouchSteering((player, tilt) => input.act({ type: 'tilt', player, ...tilt }, 'pointer'))
        : undefined,
    [input, session, isPlaying],
  );

  function spotOf({ currentTarget, clientX, clientY }: PointerEvent): Spot {
    const { quarterTurns } = store.getState().settings;
    return spotIn(currentTarget.getBoundingClientRect(), clientX, clientY, quarterTurns);
  }

  function onPointerDown(event: PointerEvent): void {
    if (!fingers || session.play.steers?.() === false) return;
    const spot = spotOf(event);
    fingers.down(event.pointerId, spot, session.play.touchArea?.(spot.x, spot.y) ?? WHOLE_VIEW);
  }

  // The second tap of a double tap on a menu's row would land on the game.
  function dropDoubleTap(event: SyntheticEvent): void {
    if (event.isTrusted && session.mode !== 'realtime' && isUnmeant(input, session)) event.stopPropagation();
  }

  const lift = ({ pointerId }: PointerEvent): void => fingers?.up(pointerId);
  return (
    <div
      className="game-layer"
      data-under={screen}
      inert={!isPlaying}
      onPointerDownCapture={dropDoubleTap}
      onClickCapture={dropDoubleTap}
      onPointerDown={onPointerDown}
      onPointerMove={(event) => event.buttons > 0 && fingers?.move(event.pointerId, spotOf(event))}
      onPointerUp={lift}
      onPointerCancel={lift}
      onPointerLeave={lift}
    >
      <Boundary key={session.runId} onError={games.fail}>
        {session.play.view}
      </Boundary>
    </div>
  );
}

/** The game's own view, which stays up under the pause and game-over screens. */
export function GameLayer(): ReactNode {
  const session = useKioskState((state) => state.session);
  return session && <GameView session={session} />;
}
