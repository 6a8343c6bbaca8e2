import { type ReactNode, useReducer } from 'react';
import type { Row } from '../../../apps/kit/view/module.ts';
import { useKiosk, useKioskState } from '../../ui/context.ts';
import { useControls } from '../../ui/use-controls.ts';
import { Rows, useRows } from '../../ui/Rows.tsx';
import { Screen } from '../../ui/Screen.tsx';
import type { Text } from '../../../apps/kit/text.ts';

export function Paused(): ReactNode {
  const { games, go } = useKiosk();
  const session = useKioskState((state) => state.session);
  // Recentring is stored, so the lock keeps it for the operator.
  const canRecentre = useKioskState(
    ({ hasTilted, settings }) => hasTilted && settings.operatorCode.length === 0,
  );
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const resume = (): void => go('playing');

  function adopt(row: Row<Text>): Row<Text> {
    if ('run' in row) {
      return {
        ...row,
        run() {
          resume();
          row.run();
        },
      };
    }
    return {
      ...row,
      change(step) {
        row.change(step);
        // The game keeps the value, so nothing else would redraw it.
        redraw();
      },
    };
  }

  const gameRows = (session?.play.rows?.('paused') ?? []).map(adopt);
  const canSign = session?.persistence.rank().wantsInitials;

  const list = useRows([
    { label: 'Resume', run: resume },
    { label: 'Restart', run: games.restart },
    { label: 'Quit', run: () => games.quit() },
    ...(canSign ? [{ label: 'Sign my score and finish', run: () => go('initials') }] : []),
    ...gameRows,
    ...(canRecentre ? [{ label: 'Recentre tilt', run: () => go('recentre') }] : []),
  ]);
  useControls({
    // A disc that has really fallen cannot wait.
    column(column) {
      if (!session?.play.column) return;
      resume();
      session.play.column(column);
    },
    press(control, player) {
      if (control === 'start' || control === 'b') resume();
      else if (control === 'reset') games.restart();
      else if (control === 'startstop') games.quit();
      else if (control === 'ai' || control === 'difficulty') {
        resume();
        session?.play.press(control, player);
      } else list.press(control);
    },
  });

  return (
    <Screen className="paused" title="Paused" hints={[...list.hints, { control: 'b', label: 'Resume' }]}>
      <Rows list={list} />
    </Screen>
  );
}
