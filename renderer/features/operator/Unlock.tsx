import type { ReactNode } from 'react';
import { useKiosk, useKioskState } from '../../ui/context.ts';
import { SOUNDS } from '../../platform/sounds.ts';
import { CodeEntry } from './CodeEntry.tsx';
import { words } from './words.ts';

/** One try a visit: each further guess costs the three-second hold again. */
export function Unlock(): ReactNode {
  const { go, sound, toast } = useKiosk();
  const code = useKioskState(({ settings }) => settings.operatorCode);
  return (
    <CodeEntry
      secret
      title={words('unlock.title')}
      note={words('unlock.prompt')}
      back={() => go('menu')}
      done={(tried) => {
        const right = tried.join() === code.join();
        sound(right ? SOUNDS.confirm : SOUNDS.refuse);
        if (!right) toast(words('unlock.wrong'));
        go(right ? 'operator' : 'menu');
      }}
    />
  );
}
