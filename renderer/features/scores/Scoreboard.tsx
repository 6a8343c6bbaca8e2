import { type ReactNode, useEffect } from 'react';
import type { Hint } from '../../../apps/kit/view/cabinet.ts';
import { useKiosk, useKioskState } from '../../ui/context.ts';
import { useControls } from '../../ui/use-controls.ts';
import { BoardCard } from '../../ui/BoardCard.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { SOUNDS } from '../../platform/sounds.ts';
import { stepFocus } from '../../ui/step-focus.ts';
import type { Text } from '../../../apps/kit/text.ts';
import { uiWords } from '../../ui/words.ts';
import { words } from './words.ts';

const HINTS: Hint<Text>[] = [
  { control: 'leftRight', label: words('otherGames') },
  { control: 'a', label: uiWords('menu') },
];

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
      <BoardCard key={gameId} gameId={gameId} freshId={freshId} />
    </Screen>
  );
}
