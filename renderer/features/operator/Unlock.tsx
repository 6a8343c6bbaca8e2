import type { ReactNode } from 'react';
import { useKiosk, useKioskState } from '../../ui/context.ts';
import { SOUNDS } from '../../platform/sounds.ts';
import { CodeEntry } from './CodeEntry.tsx';

/** One try a visit: each further guess costs the three-second hold again. */
export function Unlock(): ReactNode {
  const { go, sound, toast } = useKiosk();
  const code = useKioskState(({ settings }) => settings.operatorCode);
  return (
    <CodeEntry
      secret
      title="Locked"
      note="Enter the operator's code"
      back={() => go('menu')}
      done={(tried) => {
        const right = tried.join() === code.join();
        sound(right ? SOUNDS.confirm : SOUNDS.refuse);
        if (!right) toast('Wrong code');
        go(right ? 'operator' : 'menu');
      }}
    />
  );
}
