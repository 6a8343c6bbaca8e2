import type { ReactNode } from 'react';
import { SOUNDS } from '../../../platform/sounds.ts';
import { useKiosk } from '../../../ui/context.ts';
import { Screen } from '../../../ui/Screen.tsx';
import { useControls } from '../../../ui/use-controls.ts';
import { uiWords } from '../../../ui/words.ts';
import { sensorName } from '../names.ts';
import { BoxPicture } from '../parts/Pictures.tsx';
import { Prompt } from '../parts/Prompt.tsx';
import { rawInputOf } from '../raw-input.ts';
import { saveWiring } from '../save.ts';
import { words } from '../words.ts';

export function Recentre(): ReactNode {
  const kiosk = useKiosk();
  const back = (): void => kiosk.go(kiosk.store.getState().session ? 'paused' : 'tilt');

  function recentre(): void {
    const { sensors } = rawInputOf(kiosk);
    const steady = sensors.steady();
    const unsteady = sensors.list
      .getState()
      .find(({ sensor }) => !steady.some((one) => one.sensor === sensor));
    const name = unsteady && sensorName(unsteady, kiosk.store.getState().devices);
    const problem = name ? words('recentre.unsteady', { name }) : undefined;
    kiosk.sound(steady.length > 0 && !problem ? SOUNDS.confirm : SOUNDS.refuse);
    if (steady.length === 0) {
      kiosk.toast(problem ?? words('tilt.noSensor'));
    } else {
      const neutrals = Object.fromEntries(steady.map(({ sensor, milliG }) => [sensor, { neutral: milliG }]));
      void saveWiring(
        kiosk,
        { sensors: neutrals },
        problem ?? words('recentre.done', { count: steady.length }),
      );
    }
    if (!problem) back();
  }

  useControls({
    press(control) {
      if (control === 'a') recentre();
      else if (control === 'b') back();
    },
  });
  return (
    <Screen
      title={words('tilt.recentre')}
      hints={[
        { control: 'a', label: words('recentre.hint') },
        { control: 'b', label: uiWords('back') },
      ]}
    >
      <Prompt
        picture={<BoxPicture dipped={false} />}
        order={words('ask.level')}
        detail={words('recentre.detail')}
      />
    </Screen>
  );
}
