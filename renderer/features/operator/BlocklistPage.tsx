import { type ReactNode, useState } from 'react';
import { useKiosk, useKioskState } from '../../ui/context.ts';
import { useControls } from '../../ui/use-controls.ts';
import { LetterPicker, useLetters } from '../../ui/LetterPicker.tsx';
import { RowScreen } from '../../ui/RowScreen.tsx';
import { Screen } from '../../ui/Screen.tsx';
import type { PageProps } from './SettingsPages.tsx';

/** As many as the settings file takes. */
const LONGEST_LIST = 256;

function AddInitials({ add, back }: PageProps & { add(initials: string): void }): ReactNode {
  const letters = useLetters(add, back);
  useControls(letters);
  return (
    <Screen className="centred" title="Block initials" hints={letters.hints}>
      <LetterPicker letters={letters} />
    </Screen>
  );
}

export function BlocklistPage({ back }: PageProps): ReactNode {
  const { changeSettings, toast } = useKiosk();
  const blocked = useKioskState(({ settings }) => settings.blockedInitials);
  const [adding, setAdding] = useState(false);
  const without = (initials: string): string[] => blocked.filter((other) => other !== initials);

  function add(initials: string): void {
    setAdding(false);
    if (blocked.length >= LONGEST_LIST) toast(`The list holds ${LONGEST_LIST} at most.`);
    else changeSettings({ blockedInitials: [initials, ...without(initials)] });
  }

  if (adding) return <AddInitials add={add} back={() => setAdding(false)} />;
  const rows = [
    { label: 'Block more', run: () => setAdding(true) },
    ...blocked.map((initials) => ({
      // Children watch the operator, and these are the very words to keep off the screen.
      label: `Allow ${initials.charAt(0)}*${initials.slice(2)}`,
      run: () => changeSettings({ blockedInitials: without(initials) }),
    })),
  ];
  return <RowScreen title="Blocked initials" rows={rows} back={back} />;
}
