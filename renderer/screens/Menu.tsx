import './menu.css';
import { type CSSProperties, type ReactNode, useDeferredValue, useEffect } from 'react';
import type { Hint } from '../../apps/kit/view/cabinet.ts';
import { useKiosk, useKioskState } from '../context.ts';
import { useControls } from '../input/use-controls.ts';
import { useOperatorEntry } from '../operator/use-operator-entry.ts';
import { Alien } from '../parts/Alien.tsx';
import { Logo } from '../parts/Logo.tsx';
import { Preview } from '../parts/Preview.tsx';
import { Screen } from '../parts/Screen.tsx';
import { accentStyle } from '../parts/Stage.tsx';
import { TopThree } from '../parts/TopThree.tsx';
import { Warnings } from '../parts/Warnings.tsx';
import { SetupOffer } from '../setup/SetupOffer.tsx';
import { SOUNDS } from '../sounds.ts';
import { listingOf, shownGames } from '../store.ts';
import { stepFocus } from './focus.ts';

const HINTS: Hint[] = [
  { control: 'leftRight', label: 'Choose' },
  { control: 'a', label: 'Play' },
  { control: 'down', label: 'Scores' },
];

export function Menu(): ReactNode {
  const kiosk = useKiosk();
  const { games, link, store } = kiosk;
  const gameId = useKioskState((state) => state.gameId);
  const shown = shownGames(useKioskState(({ settings }) => settings.hiddenGames));
  const isSaved = useKioskState(({ saves }) => gameId in saves);
  const { title, tagline } = listingOf(gameId);
  // Taking a preview down is slow, so it waits until the press has been drawn.
  const previewedId = useDeferredValue(gameId);
  const logoHandlers = useOperatorEntry();

  useControls({
    press(control) {
      if (control === 'left' || control === 'right') stepFocus(kiosk, control);
      else if (control === 'a') games.open();
      else if (control === 'difficulty') games.stepDifficulty();
      else if (control === 'startstop') games.start();
      else if (control === 'down') {
        kiosk.sound(SOUNDS.confirm);
        kiosk.go('scoreboard');
      }
    },
  });
  useEffect(
    () => link.send({ type: 'output', output: { kind: 'text', lines: ['TILTBOX', '', title] } }),
    [link, title],
  );

  const position = { '--count': shown.length, '--index': shown.findIndex(({ id }) => id === gameId) };
  return (
    <Screen className="menu" hints={HINTS}>
      <header className="menu-header">
        <div {...logoHandlers}>
          <Logo />
        </div>
        <SetupOffer />
      </header>
      <Warnings />
      <section className="panel menu-card" onClick={games.open}>
        <Preview key={previewedId} gameId={previewedId} />
        {isSaved && <span className="sticker menu-saved">Game saved</span>}
        <div className="menu-about">
          <h1 key={gameId} className="sticker">
            {title}
          </h1>
          <p>{tagline}</p>
          <TopThree gameId={gameId} />
        </div>
      </section>
      <nav className="menu-games" style={position as CSSProperties}>
        <div className="menu-alien">
          <Alien />
        </div>
        {shown.map(({ id, title, colour }) => (
          <button
            key={id}
            style={accentStyle(colour)}
            aria-current={id === gameId}
            onClick={() => (id === gameId ? games.open() : store.setState({ gameId: id }))}
          >
            {title}
          </button>
        ))}
      </nav>
    </Screen>
  );
}
