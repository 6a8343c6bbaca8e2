import type { ReactNode } from 'react';
import { GAMES } from '../../../apps/index.ts';
import { wrap } from '../../../apps/kit/maths.ts';
import { useKiosk, useKioskState } from '../../ui/context.ts';
import { RowScreen } from '../../ui/RowScreen.tsx';
import { amountRow, switchRow, waitRow } from './rows.ts';

export interface PageProps {
  back(): void;
}

export function SoundAndScreen({ back }: PageProps): ReactNode {
  const { changeSettings: change } = useKiosk();
  const settings = useKioskState((state) => state.settings);
  const rows = [
    amountRow('Volume', settings.volume, 10, (volume) => change({ volume })),
    switchRow('Mute', settings.muted, (muted) => change({ muted })),
    {
      label: 'Rotation',
      value: `${settings.quarterTurns * 90}°`,
      change: (step: number) => change({ quarterTurns: wrap(settings.quarterTurns + step, 4) }),
    },
    amountRow('Margins', settings.marginPercent, 10, (marginPercent) => change({ marginPercent }), '%'),
    switchRow('Reduced motion', settings.reducedMotion, (reducedMotion) => change({ reducedMotion })),
  ];
  return <RowScreen title="Sound and screen" rows={rows} back={back} />;
}

export function GamesShown({ back }: PageProps): ReactNode {
  const { changeSettings, toast } = useKiosk();
  const hidden = useKioskState(({ settings }) => settings.hiddenGames);
  const rows = GAMES.map(({ id, title }) =>
    switchRow(title, !hidden.includes(id), (shown) => {
      const hiddenGames = shown ? hidden.filter((other) => other !== id) : [...hidden, id];
      if (GAMES.every((game) => hiddenGames.includes(game.id))) toast('One game has to stay.');
      else changeSettings({ hiddenGames });
    }),
  );
  return <RowScreen title="Games shown" rows={rows} back={back} />;
}

export function IdleTimes({ back }: PageProps): ReactNode {
  const { changeSettings: change } = useKiosk();
  const settings = useKioskState((state) => state.settings);
  const rows = [
    waitRow('Start demos', settings.attractAfterSeconds, (attractAfterSeconds) =>
      change({ attractAfterSeconds }),
    ),
    waitRow('End a left game', settings.abandonAfterSeconds, (abandonAfterSeconds) =>
      change({ abandonAfterSeconds }),
    ),
    waitRow('Dim the screen', settings.dimAfterSeconds, (dimAfterSeconds) => change({ dimAfterSeconds })),
  ];
  return <RowScreen title="Idle times" note="Counted from the last input" rows={rows} back={back} />;
}
