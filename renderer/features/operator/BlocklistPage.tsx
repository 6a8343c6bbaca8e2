import { type ReactNode, useState } from 'react';
import { useKiosk, useKioskState } from '../../ui/context.ts';
import { useControls } from '../../ui/use-controls.ts';
import { LetterPicker, useLetters } from '../../ui/LetterPicker.tsx';
import { RowScreen } from '../../ui/RowScreen.tsx';
import { Screen } from '../../ui/Screen.tsx';
import type { PageProps } from './SettingsPages.tsx';
import { words } from './words.ts';

/** As many as the settings file takes. */
const LONGEST_LIST = 256;

function AddInitials({ add, back }: PageProps & { add(initials: string): void }): ReactNode {
  const letters = useLetters(add, back);
  useControls(letters);
  return (
    <Screen className="centred" title={words('block.title')} hints={letters.hints}>
      <LetterPicker letters={letters} />
    </Screen>
  );
}

export function BlocklistPage({ back }: PageProps): ReactNode {
  const { changeSettings, toast } = useKiosk();
  const blocked = useKioskState(({ settings }) => settings.blockedInitials);
  const [adding, setAdding] = useState(false);
  // A word that is allowed keeps its row for this visit, so that a second press cannot land on the next word.
  const [listed, setListed] = useState(blocked);
  const without = (initials: string): string[] => blocked.filter((other) => other !== initials);

  function add(initials: string): void {
    setAdding(false);
    if (blocked.length >= LONGEST_LIST) toast(words('block.full', { most: LONGEST_LIST }));
    else {
      const blockedInitials = [initials, ...without(initials)];
      setListed(blockedInitials);
      void changeSettings({ blockedInitials });
    }
  }

  if (adding) return <AddInitials add={add} back={() => setAdding(false)} />;
  const rows = [
    { label: words('block.more'), icon: 'plus' as const, run: () => setAdding(true) },
    ...listed.map((initials) => ({
      // Children watch the operator, and these are the very words to keep off the screen.
      label: words(blocked.includes(initials) ? 'block.allow' : 'block.allowed', {
        initials: `${initials.charAt(0)}*${initials.slice(2)}`,
      }),
      icon: blocked.includes(initials) ? ('block' as const) : ('yes' as const),
      run: () => changeSettings({ blockedInitials: without(initials) }),
    })),
  ];
  return <RowScreen title={words('blockedInitials')} rows={rows} back={back} />;
}
