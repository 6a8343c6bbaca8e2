import './tilt-lesson.css';
import { type ReactNode, useEffect, useState, useSyncExternalStore } from 'react';
import { steering } from '../../../apps/kit/view/steering.ts';
import { type PlayerNumber, PLAYERS, type Tilt } from '../../../firmware-protocol/action.ts';
import { strongerTilt } from '../../platform/input/input-state.ts';
import { useKiosk, useKioskState } from '../../ui/context.ts';
import { TiltPicture } from '../../ui/TiltPicture.tsx';
import { useTimeout } from '../../ui/use-timeout.ts';

/** A change of tilt this large means that the player has understood. */
const UNDERSTOOD_AT = 0.25;
/** Less than this is a box at rest, and the picture rocks by itself. */
const RESTING_BELOW = 0.04;
const ASIDE_MS = 2500;

const never = () => (): void => undefined;

function Lesson({ axes }: { axes: 'sideways' | 'both' }): ReactNode {
  const { input, store } = useKiosk();
  const byFinger = useKioskState(({ usingPointer, hasTilted }) => usingPointer && !hasTilted);
  const [isUnderstood, setUnderstood] = useState(false);
  const finish = (): void => store.setState({ tiltTaught: true });

  useEffect(() => {
    const first = new Map<PlayerNumber, Tilt>(PLAYERS.map((player) => [player, input.inGame.tilt(player)]));
    return input.inGame.onAction((action) => {
      if (action.type === 'button' && action.pressed && !input.isDoublePress()) setUnderstood(true);
      if (action.type !== 'tilt') return;
      const { x = 0, y = 0 } = first.get(action.player) ?? {};
      // Levelling at the start of a run changes the tilt too, but towards none.
      const change = Math.min(Math.hypot(action.x - x, action.y - y), Math.hypot(action.x, action.y));
      if (change > UNDERSTOOD_AT) setUnderstood(true);
    });
  }, [input]);
  useTimeout(() => isUnderstood && finish(), ASIDE_MS, isUnderstood);

  function read(): Tilt | undefined {
    const tilt = PLAYERS.map((player) => steering(input.inGame, player)).reduce(strongerTilt);
    return isUnderstood || Math.hypot(tilt.x, tilt.y) > RESTING_BELOW ? tilt : undefined;
  }

  return (
    <div className="tilt-lesson" data-aside={isUnderstood}>
      <TiltPicture axes={axes} read={read} byFinger={byFinger} />
    </div>
  );
}

/** Lies over a tilt game until the player steers, and then moves aside and goes. A retry has none. */
export function TiltLesson(): ReactNode {
  const axes = useKioskState(({ session, tiltTaught }) =>
    tiltTaught || session?.hasResumed() ? undefined : session?.traits.tilt,
  );
  const { loop, store } = useKiosk();
  const isSteering = (): boolean => store.getState().session?.play.steers?.() ?? true;
  const isDue = useSyncExternalStore(axes ? loop.onTick : never, isSteering);
  return axes && isDue && <Lesson axes={axes} />;
}
