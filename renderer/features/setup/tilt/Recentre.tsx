import '../wizard/wizard.css';
import type { ReactNode } from 'react';
import { useKiosk } from '../../../ui/context.ts';
import { useControls } from '../../../ui/use-controls.ts';
import { Screen } from '../../../ui/Screen.tsx';
import { SOUNDS } from '../../../platform/sounds.ts';
import { feedOf } from '../feed.ts';
import { amendTilt } from '../save.ts';
import { BoxPicture } from '../wizard/Picture.tsx';

export function Recentre(): ReactNode {
  const kiosk = useKiosk();

  function recentre(): void {
    const poses = feedOf(kiosk).poses.now();
    for (const { player, milliG } of poses) amendTilt(kiosk, player, { neutral: milliG });
    kiosk.sound(poses.length > 0 ? SOUNDS.confirm : SOUNDS.refuse);
    kiosk.toast(poses.length > 0 ? 'That is level now' : 'No tilt sensor is sending. See the input test.');
  }

  useControls({
    press(control) {
      if (control === 'a') recentre();
      if (control === 'a' || control === 'b') kiosk.go(kiosk.store.getState().session ? 'paused' : 'tilt');
    },
  });
  return (
    <Screen
      title="Recentre"
      hints={[
        { control: 'a', label: 'This is level' },
        { control: 'b', label: 'Back' },
      ]}
    >
      <section className="panel wizard-question">
        <BoxPicture dipped={false} />
        <div>
          <h1>Hold it how you like</h1>
          <p>and press the button</p>
        </div>
      </section>
    </Screen>
  );
}
