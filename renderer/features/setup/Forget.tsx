import type { ReactNode } from 'react';
import { Confirm } from '../../ui/Confirm.tsx';
import { useKiosk } from '../../ui/context.ts';
import { requestAndReport } from './save.ts';
import { words } from './words.ts';

export function Forget(): ReactNode {
  const kiosk = useKiosk();
  const question = {
    title: words('forget.question'),
    note: words('forget.note'),
    yes: words('forget.yes'),
    run() {
      // No button may work now. If the wizard is left, or the plug is pulled, a locked menu must still offer it.
      const isLocked = kiosk.store.getState().settings.operatorCode.length > 0;
      void requestAndReport(kiosk, { type: 'wiring', wiring: isLocked ? { wizard: 'wanted' } : {} });
      kiosk.go('wizard');
    },
  };
  return <Confirm question={question} back={() => kiosk.go('operator')} />;
}
