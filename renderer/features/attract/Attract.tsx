import './attract.css';
import { type ReactNode, useState } from 'react';
import { titleOf } from '../../../apps/kit/listing.ts';
import { formatScore } from '../../../apps/kit/view/format.ts';
import { useKiosk, useKioskState } from '../../ui/context.ts';
import { useControls } from '../../ui/use-controls.ts';
import { Logo } from '../../ui/Logo.tsx';
import { Preview } from '../../ui/Preview.tsx';
import { accentStyle } from '../../ui/Stage.tsx';
import { useTimeout } from '../../ui/use-timeout.ts';
import { recordOf } from '../../play/cabinet.ts';
import { useShownGames } from '../../ui/use-catalogue.ts';
import { BoardCard } from '../../ui/BoardCard.tsx';
import { say } from '../../../apps/kit/say.ts';
import { words } from './words.ts';
import { TiltPicture } from '../../ui/TiltPicture.tsx';

const DEMO_MS = 16_000;
const BOARD_MS = 6000;

function useWake(): void {
  const { go } = useKiosk();
  const wake = (): void => go('menu');
  useControls({ press: () => undefined, wake });
}

/** Each game plays itself, then shows its scores, in the menu's order, so the tilt games lead. Rounds alternate between the record run and the bot. */
export function Attract(): ReactNode {
  const kiosk = useKiosk();
  const shown = useShownGames();
  const [scene, setScene] = useState(0);
  const showsBoard = scene % 2 === 1;
  const turn = Math.floor(scene / 2);
  const game = shown[turn % shown.length];
  const axes = useKioskState(({ loadedGames }) => game && loadedGames[game.id]?.tilt);
  useWake();
  useTimeout(() => setScene(scene + 1), showsBoard ? BOARD_MS : DEMO_MS, scene);
  if (!game) return null;

  const record = Math.floor(turn / shown.length) % 2 === 0 ? recordOf(kiosk, game.id) : undefined;
  return (
    <div className="screen attract" style={accentStyle(game.colour)}>
      <main key={scene} className="screen-body">
        {showsBoard ? (
          <BoardCard gameId={game.id} />
        ) : (
          <>
            <header>
              <h1 className="sticker">{say(titleOf(game))}</h1>
              {record?.replay ? (
                <p>
                  {say(words('recordRun', { initials: record.initials, score: formatScore(record.score) }))}
                </p>
              ) : (
                <Logo />
              )}
            </header>
            <Preview gameId={game.id} replay={record?.replay} />
            {axes && (
              <div className="attract-tilt" data-leading={scene === 0}>
                <TiltPicture axes={axes} />
              </div>
            )}
          </>
        )}
      </main>
      <footer className="hints">
        <p>{say(words('invitation'))}</p>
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
      <p>{say(words('invitation'))}</p>
    </div>
  );
}
