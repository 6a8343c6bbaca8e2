import '../../ui/board-card.css';
import { type ReactNode, useEffect } from 'react';
import type { Hint } from '../../../apps/kit/view/cabinet.ts';
import { useKiosk, useKioskState } from '../../ui/context.ts';
import { useControls } from '../../ui/use-controls.ts';
import { Alien } from '../../ui/Alien.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { TopThree } from '../../ui/TopThree.tsx';
import { SOUNDS } from '../../platform/sounds.ts';
import { listingOf } from '../../state/store.ts';
import { stepFocus } from '../../ui/step-focus.ts';
import type { Text } from '../../../apps/kit/text.ts';

const HINTS: Hint<Text>[] = [
  { control: 'leftRight', label: 'Other games' },
  { control: 'a', label: 'Menu' },
];

export function Board({ gameId, freshId }: { gameId: string; freshId?: string }): ReactNode {
  return (
    <section className="panel scoreboard-card">
      <Alien />
      <h1 className="sticker">{listingOf(gameId).title}</h1>
      <p className="caption">High scores</p>
      <TopThree gameId={gameId} freshId={freshId} />
    </section>
  );
}

export function Scoreboard(): ReactNode {
  const kiosk = useKiosk();
  const gameId = useKioskState((state) => state.gameId);
  const freshId = useKioskState((state) => state.freshEntryId);
  useControls({
    press(control) {
      if (control === 'left' || control === 'right') stepFocus(kiosk, control);
      else if (control === 'startstop') kiosk.games.start();
      else if (control !== 'down') {
        kiosk.sound(SOUNDS.back);
        kiosk.go('menu');
      }
    },
  });
  useEffect(() => () => kiosk.store.setState({ freshEntryId: undefined }), [kiosk]);
  return (
    <Screen hints={HINTS}>
      <Board key={gameId} gameId={gameId} freshId={freshId} />
    </Screen>
  );
}
