import './scoreboard.css';
import { type ReactNode, useEffect } from 'react';
import type { Hint } from '../../apps/kit/view/cabinet.ts';
import { useKiosk, useKioskState } from '../context.ts';
import { useControls } from '../input/use-controls.ts';
import { Alien } from '../parts/Alien.tsx';
import { Screen } from '../parts/Screen.tsx';
import { TopThree } from '../parts/TopThree.tsx';
import { SOUNDS } from '../sounds.ts';
import { listingOf } from '../store.ts';
import { stepFocus } from './focus.ts';

const HINTS: Hint[] = [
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
