import type { ReactNode } from 'react';
import { useKiosk } from '../../ui/context.ts';
import { Confirm } from '../../ui/Confirm.tsx';
import { saveWiring } from './save.ts';

export function Forget(): ReactNode {
  const kiosk = useKiosk();
  const question = {
    title: 'Forget set-up?',
    note: 'Pins, gamepads and tilt go back to the config file and the defaults. Scores stay.',
    yes: 'Yes, forget it',
    run() {
      saveWiring(kiosk, {});
      kiosk.go('menu');
    },
  };
  return <Confirm question={question} back={() => kiosk.go('operator')} />;
}
