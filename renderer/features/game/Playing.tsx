import { type ReactNode, useEffect } from 'react';
import { useKiosk, useKioskState } from '../../ui/context.ts';
import { useControls } from '../../ui/use-controls.ts';
import { Hints } from '../../ui/Hints.tsx';
import { SOUNDS } from '../../platform/sounds.ts';

export function Playing(): ReactNode {
  const { games, input, sound } = useKiosk();
  const session = useKioskState((state) => state.session);
  const hints = useKioskState((state) => state.gameHints);
  const play = session?.play;

  useControls({
    mode: session?.mode,
    column: play?.column,
    key: play?.key,
    wantsTipping: play?.wantsTipping,
    press(control, player) {
      if (control === 'reset') games.restart();
      else if (control === 'startstop') games.quit();
      else if (control === 'start') {
        sound(SOUNDS.back);
        games.pause();
      } else if (control !== 'power') play?.press(control, player);
    },
  });
  // A finger that is down when play stops is never seen to lift.
  useEffect(() => () => queueMicrotask(() => input.releaseAll('pointer')), [input]);

  return (
    <div className="screen playing">
      <Hints mode={session?.mode} hints={[...hints, { control: 'start', label: 'Pause' }]} />
    </div>
  );
}
