import { type ReactNode, useReducer, useState } from 'react';
import type { Text } from '../../../apps/kit/text.ts';
import { formatScore } from '../../../apps/kit/view/format.ts';
import type { Row } from '../../../apps/kit/view/module.ts';
import { isPlayersMove } from '../../../firmware-protocol/action.ts';
import type { Session } from '../../state/session.ts';
import { useKiosk, useKioskState } from '../../ui/context.ts';
import { type ListRow, Rows, useRows } from '../../ui/Rows.tsx';
import { RowScreen } from '../../ui/RowScreen.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { useControls } from '../../ui/use-controls.ts';
import { words } from './words.ts';
import type { IconName } from '../../../apps/kit/icons.ts';
import { uiWords } from '../../ui/words.ts';

/** A child should take a pause menu in at a glance, so any further rows are under More. */
const FIRST_ROWS = 5;

const asCostly = (row: Row<Text>): ListRow => ({ ...row, isCostly: true });

interface PauseMenuProps {
  session: Session;
  showsMore: boolean;
  showMore(shown: boolean): void;
  /** Offers signing, with this row as the way to leave without. */
  offerSigning(otherwise: Row<Text>): void;
}

function PauseMenu({ session, showsMore, showMore, offerSigning }: PauseMenuProps): ReactNode {
  const { games, go } = useKiosk();
  // Recentring is stored, so the lock and an event keep it for the operator.
  const canRecentre = useKioskState(
    ({ hasTilted, settings }) => hasTilted && settings.operatorCode.length === 0 && !session.request.turn,
  );
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const { play, traits } = session;
  const { turn } = session.request;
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
  function wayOut(label: Text, icon: IconName, run: () => void, unsignedLabel: Text): Row<Text> {
    return {
      label,
      icon,
      run: wantsInitials ? () => offerSigning({ label: unsignedLabel, icon, run }) : run,
    };
  }

  const quit = (): void => games.quit();
  const everydayRows = (): Row<Text>[] => [
    asCostly(wayOut(words('restart'), 'restart', games.restart, words('restartUnsigned'))),
    wayOut(words('quit'), 'home', quit, words(traits.resumable ? 'quitSaved' : 'quitUnsigned')),
  ];
  // A turn is signed once, at its end, so a restart has nothing to ask.
  const turnRows = (): Row<Text>[] => [
    ...(session.mayRestart()
      ? [asCostly({ label: words('restart'), icon: 'restart', run: games.restart })]
      : []),
    asCostly(
      wayOut(
        words(turn?.match?.players.length === 2 ? 'playLater' : 'endTurn'),
        'players',
        quit,
        words('quitUnsigned'),
      ),
    ),
  ];

  const rows: Row<Text>[] = [
    { label: words('resume'), icon: 'play', run: resume },
    ...(turn ? turnRows() : everydayRows()),
    ...(play.rows?.('paused') ?? []).map(adopt),
    ...(maySign
      ? [{ label: words('signAndFinish'), icon: 'pencil' as const, run: () => go('initials') }]
      : []),
    ...(canRecentre
      ? [{ label: words('recentre'), icon: 'target' as const, run: () => go('recentre') }]
      : []),
  ];
  const more: Row<Text>[] =
    rows.length > FIRST_ROWS ? [{ label: words('more'), icon: 'more', run: () => showMore(true) }] : [];
  // A second press on More would land on its first row, which may be autoplay or a change of level.
  const list = useRows(
    showsMore ? rows.slice(FIRST_ROWS).map(asCostly) : [...rows.slice(0, FIRST_ROWS), ...more],
  );
  useControls({
    // What has really happened on a controller, such as a disc falling, cannot wait.
    controllerEvent(event) {
      if (!play.controllerEvent) return;
      if (isPlayersMove(event)) resume();
      play.controllerEvent(event);
    },
    press(control, player) {
      if (control === 'b' && showsMore) showMore(false);
      else if (control === 'start' || control === 'b') resume();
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
      hints={[...list.hints, { control: 'b', label: showsMore ? uiWords('back') : words('resume') }]}
    >
      <Rows list={list} />
    </Screen>
  );
}

export function Paused(): ReactNode {
  const { go } = useKiosk();
  const session = useKioskState((state) => state.session);
  const [otherwise, offerSigning] = useState<Row<Text>>();
  const [showsMore, showMore] = useState(false);
  if (!session) return null;
  if (!otherwise)
    return <PauseMenu key={String(showsMore)} {...{ session, showsMore, showMore, offerSigning }} />;
  return (
    <RowScreen
      className="paused"
      title={words('signFirst')}
      note={formatScore(session.counted())}
      rows={[{ label: words('sign'), icon: 'pencil', run: () => go('initials') }, asCostly(otherwise)]}
      back={() => offerSigning(undefined)}
    />
  );
}
