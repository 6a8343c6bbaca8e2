import { type ReactNode, useState } from 'react';
import { titleOf } from '../../../apps/kit/listing.ts';
import { cycle } from '../../../apps/kit/maths.ts';
import { formatScore } from '../../../apps/kit/view/format.ts';
import type { EventRules } from '../../../electron/ipc/event.ts';
import { PRIZES, thresholdsOf } from '../../../electron/ipc/prizes.ts';
import { fairWords } from '../../ui/fair-words.ts';
import type { ListRow } from '../../ui/Rows.tsx';
import { RowScreen } from '../../ui/RowScreen.tsx';
import { useListing, useShownGames } from '../../ui/use-catalogue.ts';
import { stepThreshold } from './thresholds.ts';
import { words } from './words.ts';

interface PrizesPageProps {
  prizes: EventRules['prizes'];
  save(prizes: EventRules['prizes']): void;
  back(): void;
}

export function PrizesPage({ prizes, save, back }: PrizesPageProps): ReactNode {
  const games = useShownGames().map(({ id }) => id);
  const [game, setGame] = useState(games[0] ?? '');
  const title = titleOf(useListing(game));
  const thresholds = thresholdsOf(prizes, game);
  const rows: ListRow[] = [
    {
      label: words('prizes.game'),
      icon: 'gamepad',
      value: title,
      change: (step) => setGame(cycle(games, game, step)),
    },
    ...PRIZES.map((prize, at): ListRow => {
      const score = thresholds[at];
      return {
        label: fairWords(`prize.${prize}`),
        icon: 'medal',
        value: score ? formatScore(score) : words('prizes.none'),
        change: (step) => save({ ...prizes, [game]: stepThreshold(thresholds, at, step) }),
      };
    }),
  ];
  return <RowScreen title={fairWords('prizes')} note={words('prizes.note')} rows={rows} back={back} />;
}
