import { type ComponentType, type ReactNode, useEffect, useState } from 'react';
import { useKiosk } from '../../ui/context.ts';
import { shutDown } from '../../play/shut-down.ts';
import { RowScreen } from '../../ui/RowScreen.tsx';
import type { ScreenName } from '../../state/screens.ts';
import { BlocklistPage } from './BlocklistPage.tsx';
import { Confirm } from '../../ui/Confirm.tsx';
import { LockPage } from './LockPage.tsx';
import { ScoresPage } from './ScoresPage.tsx';
import { GamesShown, IdleTimes, type PageProps, SoundAndScreen } from './SettingsPages.tsx';
import { SoundOutputPage } from './SoundOutputPage.tsx';
import type { Text } from '../../../apps/kit/text.ts';
import { words } from './words.ts';
import type { IconName } from '../../../apps/kit/icons.ts';

function ShutDownPage({ back }: PageProps): ReactNode {
  const kiosk = useKiosk();
  return (
    <Confirm
      question={{ title: words('shutDown.question'), yes: words('shutDown.yes'), run: () => shutDown(kiosk) }}
      back={back}
    />
  );
}

/** A row that opens a screen of another feature. */
interface ScreenEntry {
  label: Text;
  icon?: IconName;
  screen: ScreenName;
}

type Entry = { label: Text; icon: IconName; Page: ComponentType<PageProps> } | ScreenEntry;

const SOUND_OUTPUT: Entry = { label: words('output'), icon: 'volume', Page: SoundOutputPage };

const PAGES: readonly Entry[] = [
  { label: words('soundAndScreen'), icon: 'screen', Page: SoundAndScreen },
  SOUND_OUTPUT,
  { label: words('gamesShown'), icon: 'grid', Page: GamesShown },
  { label: words('idleTimes'), icon: 'clock', Page: IdleTimes },
  { label: words('scores'), icon: 'trophy', Page: ScoresPage },
  { label: words('blockedInitials'), icon: 'block', Page: BlocklistPage },
  { label: words('lockCode'), icon: 'lock', Page: LockPage },
];

export function Operator({ otherScreens }: { otherScreens: readonly ScreenEntry[] }): ReactNode {
  const entries = [
    ...PAGES,
    ...otherScreens,
    { label: words('shutDown'), icon: 'power' as const, Page: ShutDownPage },
  ];
  const { go, store } = useKiosk();
  const [{ index, open }, setPlace] = useState(() => {
    const { operatorPage, previousScreen } = store.getState();
    if (operatorPage) return { index: PAGES.indexOf(SOUND_OUTPUT), open: true };
    const cameFrom = entries.findIndex((each) => 'screen' in each && each.screen === previousScreen);
    return { index: Math.max(0, cameFrom), open: false };
  });
  useEffect(() => store.setState({ operatorPage: undefined }), [store]);
  const entry = entries[index];
  if (open && entry && 'Page' in entry) return <entry.Page back={() => setPlace({ index, open: false })} />;

  const rows = entries.map((each, at) => ({
    label: each.label,
    icon: each.icon,
    run: () => ('Page' in each ? setPlace({ index: at, open: true }) : go(each.screen)),
  }));
  return <RowScreen title={words('title')} rows={rows} firstIndex={index} back={() => go('menu')} />;
}
