import { type ReactNode, useReducer, useState } from 'react';
import type { Text } from '../../../apps/kit/text.ts';
import { formatScore } from '../../../apps/kit/view/format.ts';
import type { Row } from '../../../apps/kit/view/module.ts';
import type { Session } from '../../state/session.ts';
import { useKiosk, useKioskState } from '../../ui/context.ts';
import { Rows, useRows } from '../../ui/Rows.tsx';
import { RowScreen } from '../../ui/RowScreen.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { useControls } from '../../ui/use-controls.ts';
import { words } from './words.ts';

interface PauseMenuProps {
  session: Session;
  /** Offers signing, with this row as the way to leave without. */
  offerSigning(otherwise: Row<Text>): void;
}

function PauseMenu({ session, offerSigning }: PauseMenuProps): ReactNode {
  const { games, go } = useKiosk();
  // Recentring is stored, so the lock keeps it for the operator.
  const canRecentre = useKioskState(
    ({ hasTilted, settings }) => hasTilted && settings.operatorCode.length === 0,
  );
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const { play, traits } = session;
  const { maySign, wantsInitials } = session.rank();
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

  /** A place on the board is not left unsigned without asking. */
  const leaveBy = (run: () => void, label: Text) => () =>
    wantsInitials ? offerSigning({ label, run }) : run();

  const list = useRows([
    { label: words('resume'), run: resume },
    { label: words('restart'), run: leaveBy(games.restart, words('restartUnsigned')) },
    {
      label: words('quit'),
      run: leaveBy(() => games.quit(), words(traits.resumable ? 'quitSaved' : 'quitUnsigned')),
    },
    ...(play.rows?.('paused') ?? []).map(adopt),
    ...(maySign ? [{ label: words('signAndFinish'), run: () => go('initials') }] : []),
    ...(canRecentre ? [{ label: words('recentre'), run: () => go('recentre') }] : []),
  ]);
  useControls({
    // What has really happened on a controller, such as a disc falling, cannot wait.
    controllerEvent(event) {
      if (!play.controllerEvent) return;
      resume();
      play.controllerEvent(event);
    },
    press(control, player) {
      if (control === 'start' || control === 'b') resume();
      else if (control === 'reset') games.restart();
      else if (control === 'startstop') games.quit();
      else if (control === 'ai' || control === 'difficulty') {
        resume();
        play.press(control, player);
      } else list.press(control);
    },
  });

  return (
    <Screen
      className="paused"
      title={words('paused')}
      hints={[...list.hints, { control: 'b', label: words('resume') }]}
    >
      <Rows list={list} />
    </Screen>
  );
}

export function Paused(): ReactNode {
  const { go } = useKiosk();
  const session = useKioskState((state) => state.session);
  const [otherwise, offerSigning] = useState<Row<Text>>();
  if (!session) return null;
  if (!otherwise) return <PauseMenu session={session} offerSigning={offerSigning} />;
  return (
    <RowScreen
      className="paused"
      title={words('signFirst')}
      note={formatScore(session.run.status().ranked)}
      rows={[{ label: words('sign'), run: () => go('initials') }, otherwise]}
      back={() => offerSigning(undefined)}
    />
  );
}
