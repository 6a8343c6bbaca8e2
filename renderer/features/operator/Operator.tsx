import { type ComponentType, type ReactNode, useState } from 'react';
import { useKiosk } from '../../ui/context.ts';
import { shutDown } from '../../app/power-button.ts';
import { RowScreen } from '../../ui/RowScreen.tsx';
import { SETUP_ENTRIES } from '../setup/screens.ts';
import { BlocklistPage } from './BlocklistPage.tsx';
import { Confirm } from '../../ui/Confirm.tsx';
import { LockPage } from './LockPage.tsx';
import { ScoresPage } from './ScoresPage.tsx';
import { GamesShown, IdleTimes, type PageProps, SoundAndScreen } from './SettingsPages.tsx';

function ShutDownPage({ back }: PageProps): ReactNode {
  const kiosk = useKiosk();
  return (
    <Confirm
      question={{ title: 'Shut down?', yes: 'Yes, shut down', run: () => shutDown(kiosk) }}
      back={back}
    />
  );
}

type Entry = { label: string; Page: ComponentType<PageProps> } | (typeof SETUP_ENTRIES)[number];

const ENTRIES: readonly Entry[] = [
  { label: 'Sound and screen', Page: SoundAndScreen },
  { label: 'Games shown', Page: GamesShown },
  { label: 'Idle times', Page: IdleTimes },
  { label: 'Scores', Page: ScoresPage },
  { label: 'Blocked initials', Page: BlocklistPage },
  { label: 'Lock code', Page: LockPage },
  ...SETUP_ENTRIES,
  { label: 'Shut down', Page: ShutDownPage },
];

export function Operator(): ReactNode {
  const { go } = useKiosk();
  const [{ index, open }, setPlace] = useState({ index: 0, open: false });
  const entry = ENTRIES[index];
  if (open && entry && 'Page' in entry) return <entry.Page back={() => setPlace({ index, open: false })} />;

  const rows = ENTRIES.map((each, at) => ({
    label: each.label,
    run: () => ('Page' in each ? setPlace({ index: at, open: true }) : go(each.screen)),
  }));
  return <RowScreen title="Operator" rows={rows} firstIndex={index} back={() => go('menu')} />;
}
