import type { ReactNode } from 'react';
import { titleOf } from '../../../apps/kit/listing.ts';
import { wrap } from '../../../apps/kit/maths.ts';
import { useKiosk, useKioskState } from '../../ui/context.ts';
import { RowScreen } from '../../ui/RowScreen.tsx';
import { useSwitchShown } from '../../ui/use-switch-shown.ts';
import { amountRow, switchRow, waitRow } from './rows.ts';
import { words } from './words.ts';

export interface PageProps {
  back(): void;
}

export function SoundAndScreen({ back }: PageProps): ReactNode {
  const { changeSettings: change } = useKiosk();
  const settings = useKioskState((state) => state.settings);
  const rows = [
    amountRow(words('volume'), 'volume', settings.volume, 10, (volume) => change({ volume })),
    amountRow(words('music'), 'music', settings.musicVolume, 10, (musicVolume) => change({ musicVolume })),
    switchRow(words('mute'), 'mute', settings.muted, (muted) => change({ muted })),
    {
      label: words('rotation'),
      icon: 'rotate' as const,
      value: words('degrees', { amount: settings.quarterTurns * 90 }),
      change: (step: number) => change({ quarterTurns: wrap(settings.quarterTurns + step, 4) }),
    },
    amountRow(
      words('margins'),
      'margins',
      settings.marginPercent,
      10,
      (marginPercent) => change({ marginPercent }),
      'percent',
    ),
    switchRow(words('reducedMotion'), 'motion', settings.reducedMotion, (reducedMotion) =>
      change({ reducedMotion }),
    ),
  ];
  return <RowScreen title={words('soundAndScreen')} rows={rows} back={back} />;
}

export function GamesShown({ back }: PageProps): ReactNode {
  const switchShown = useSwitchShown();
  const hidden = useKioskState(({ settings }) => settings.hiddenGames);
  const catalogue = useKioskState((state) => state.catalogue);
  const rows = catalogue.map(({ id, ...names }) =>
    switchRow(titleOf(names), 'eye', !hidden.includes(id), () => switchShown(id)),
  );
  return <RowScreen title={words('gamesShown')} rows={rows} back={back} />;
}

export function IdleTimes({ back }: PageProps): ReactNode {
  const { changeSettings: change } = useKiosk();
  const settings = useKioskState((state) => state.settings);
  const rows = [
    waitRow(words('idle.attract'), 'play', settings.attractAfterSeconds, (attractAfterSeconds) =>
      change({ attractAfterSeconds }),
    ),
    waitRow(words('idle.abandon'), 'home', settings.abandonAfterSeconds, (abandonAfterSeconds) =>
      change({ abandonAfterSeconds }),
    ),
    waitRow(words('idle.dim'), 'moon', settings.dimAfterSeconds, (dimAfterSeconds) =>
      change({ dimAfterSeconds }),
    ),
  ];
  return <RowScreen title={words('idleTimes')} note={words('idle.note')} rows={rows} back={back} />;
}
