import './added-games.css';
import { type ReactNode, useState } from 'react';
import type { DroppedGame, RefusedGame } from '../../../electron/ipc/dropped-games.ts';
import { useKiosk, useKioskState } from '../../ui/context.ts';
import type { ListRow } from '../../ui/Rows.tsx';
import { RowScreen } from '../../ui/RowScreen.tsx';
import { GamePage, RefusedPage } from './GamePage.tsx';
import { mark } from './mark.tsx';
import { StickGames } from './StickGames.tsx';
import { words } from './words.ts';

const STICK = 'stick';
const keyOf = ({ origin, name }: DroppedGame | RefusedGame): string => `${origin}/${name}`;

/** The operator's list of dropped-in games. It follows the folders as they change. */
export function AddedGames(): ReactNode {
  const { go } = useKiosk();
  const { games, refused } = useKioskState((state) => state.dropped);
  const hidden = useKioskState(({ settings }) => settings.hiddenGames);
  const [{ key, isOpen }, setPlace] = useState({ key: STICK, isOpen: false });
  const back = (): void => setPlace({ key, isOpen: false });
  const opening = (chosen: string) => () => setPlace({ key: chosen, isOpen: true });

  const game = games.find((each) => keyOf(each) === key);
  const refusal = refused.find((each) => keyOf(each) === key);
  if (isOpen && key === STICK) return <StickGames back={back} />;
  if (isOpen && game) return <GamePage game={game} back={back} />;
  if (isOpen && refusal) return <RefusedPage game={refusal} back={back} />;

  function markOf({ id, warning, missingScript }: DroppedGame): ReactNode {
    if (hidden.includes(id)) return mark('hidden');
    return (warning ?? missingScript) && mark('problem');
  }
  const rows: ListRow[] = [
    { label: words('copy'), icon: 'plus', run: opening(STICK) },
    ...refused.map((each): ListRow => ({
      label: each.name,
      icon: 'no',
      content: mark('refused'),
      run: opening(keyOf(each)),
    })),
    ...games.map((each): ListRow => ({
      label: each.title,
      icon: 'gamepad',
      content: markOf(each),
      run: opening(keyOf(each)),
    })),
  ];
  return (
    <RowScreen
      className="centred added-games"
      title={words('title')}
      note={rows.length === 1 ? words('none') : undefined}
      rows={rows}
      firstIndex={[...refused, ...games].map(keyOf).indexOf(key) + 1}
      back={() => go('operator')}
    />
  );
}
