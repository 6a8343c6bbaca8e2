import './attract.css';
import { type ReactNode, useState } from 'react';
import { formatScore } from '../../../apps/kit/view/format.ts';
import { useKiosk, useKioskState } from '../../ui/context.ts';
import { useControls } from '../../ui/use-controls.ts';
import { Logo } from '../../ui/Logo.tsx';
import { Preview } from '../../ui/Preview.tsx';
import { accentStyle } from '../../ui/Stage.tsx';
import { useTimeout } from '../../ui/use-timeout.ts';
import { recordOf } from '../../play/cabinet.ts';
import { shownGames } from '../../state/store.ts';
import { Board } from '../scores/Scoreboard.tsx';

const DEMO_MS = 16_000;
const BOARD_MS = 6000;
const INVITATION = 'Press any button to play';

function useWake(): void {
  const { go } = useKiosk();
  const wake = (): void => go('menu');
  useControls({ press: () => undefined, wake });
}

/** Each game plays itself, then shows its scores. The record run and the bot take a lap each. */
export function Attract(): ReactNode {
  const kiosk = useKiosk();
  const shown = shownGames(useKioskState(({ settings }) => settings.hiddenGames));
  const gameId = useKioskState((state) => state.gameId);
  const [scene, setScene] = useState(2 * shown.findIndex(({ id }) => id === gameId));
  const showsBoard = scene % 2 === 1;
  const turn = Math.floor(scene / 2);
  const game = shown[turn % shown.length];
  useWake();
  useTimeout(() => setScene(scene + 1), showsBoard ? BOARD_MS : DEMO_MS, scene);
  if (!game) return null;

  const record = Math.floor(turn / shown.length) % 2 === 0 ? recordOf(kiosk, game.id) : undefined;
  return (
    <div className="screen attract" style={accentStyle(game.colour)}>
      <main key={scene} className="screen-body">
        {showsBoard ? (
          <Board gameId={game.id} />
        ) : (
          <>
            <header>
              <h1 className="sticker">{game.title}</h1>
              {record?.replay ? (
                <p>{`Record run: ${record.initials} ${formatScore(record.score)}`}</p>
              ) : (
                <Logo />
              )}
            </header>
            <Preview gameId={game.id} replay={record?.replay} />
          </>
        )}
      </main>
      <footer className="hints">
        <p>{INVITATION}</p>
      </footer>
    </div>
  );
}

/** Nothing here moves, so nothing is drawn until someone comes. */
export function Dimmed(): ReactNode {
  useWake();
  return (
    <div className="screen dimmed">
      <Logo />
      <p>{INVITATION}</p>
    </div>
  );
}
