import { type ReactNode, useEffect } from 'react';
import { say } from '../../../apps/kit/say.ts';
import { SOUNDS } from '../../platform/sounds.ts';
import { useKiosk, useKioskState } from '../../ui/context.ts';
import { Hints } from '../../ui/Hints.tsx';
import { useControls } from '../../ui/use-controls.ts';
import { isUnmeant } from './double-press.ts';
import { DuelSides } from './DuelSides.tsx';
import { words } from './words.ts';
import { TiltLesson } from './TiltLesson.tsx';
import { TurnBar } from './TurnBar.tsx';

function Standstill(): ReactNode {
  const standstill = useKioskState((state) => state.standstill);
  if (standstill === 'holding') return <p className="toast">{say(words('holdToPause'))}</p>;
  return (
    standstill && (
      <p key={standstill} className="sticker standstill">
        {standstill}
      </p>
    )
  );
}

export function Playing(): ReactNode {
  const { games, input, sound } = useKiosk();
  const session = useKioskState((state) => state.session);
  const hints = useKioskState((state) => state.gameHints);
  const play = session?.play;

  useControls({
    mode: session?.mode,
    controllerEvent: play?.controllerEvent,
    key: play?.key,
    steers: play?.steers,
    wantsTipping: play?.wantsTipping,
    press(control, player) {
      if (!session || control === 'power') return;
      if (control === 'startstop') return games.quit();
      if (control === 'start') {
        sound(SOUNDS.back);
        return games.pause();
      }
      if (isUnmeant(input, session)) return;
      if (control === 'reset') games.restart();
      else if (session.request.players?.includes(player) ?? true) session.play.press(control, player);
    },
  });
  // A finger that is down when play stops is never seen to lift.
  useEffect(() => () => queueMicrotask(() => input.releaseAll('pointer')), [input]);

  return (
    <div className="screen playing">
      <TiltLesson />
      <Standstill />
      <div className="playing-bar">
        {session?.request.timeLimit !== undefined && <TurnBar session={session} />}
        {session && <DuelSides session={session} />}
        <Hints mode={session?.mode} hints={[...hints, { control: 'start', label: words('pause') }]} />
      </div>
    </div>
  );
}
