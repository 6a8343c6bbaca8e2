import './menu.css';
import { type DOMAttributes, type ReactNode, useEffect } from 'react';
import { titleOf } from '../../../apps/kit/listing.ts';
import { useKiosk, useKioskState } from '../../ui/context.ts';
import { useControls } from '../../ui/use-controls.ts';
import type { ShownHint } from '../../ui/Hints.tsx';
import { Bunting } from '../../ui/Languages.tsx';
import { Logo } from '../../ui/Logo.tsx';
import { Preview } from '../../ui/Preview.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { accentStyle } from '../../ui/Stage.tsx';
import { TopThree } from '../../ui/TopThree.tsx';
import { Warnings } from '../../ui/Warnings.tsx';
import { SOUNDS } from '../../platform/sounds.ts';
import { useListing } from '../../ui/use-catalogue.ts';
import { stepFocus } from '../../ui/step-focus.ts';
import { say, sayOnLcd } from '../../../apps/kit/say.ts';
import { uiWords } from '../../ui/words.ts';
import { words } from './words.ts';
import { Shelf } from './Shelf.tsx';
import { useTapUp } from './use-tap-up.ts';

/** A game that is only scrolled past shows its cover, and is never loaded. */
const DEMO_AFTER_MS = 400;

const HINTS: ShownHint[] = [
  { control: 'leftRight', label: uiWords('choose') },
  { control: 'a', label: uiWords('play') },
  { control: 'down', label: words('scores') },
  { control: 'up', label: words('language'), picture: <Bunting /> },
];

function Card(): ReactNode {
  const { games, link } = useKiosk();
  const gameId = useKioskState((state) => state.gameId);
  const isSaved = useKioskState(({ saves }) => gameId in saves);
  const listing = useListing(gameId);
  const { tagline, colour, cover, poster } = listing;
  const lcdTitle = sayOnLcd(titleOf(listing));
  useEffect(
    () => link.send({ type: 'output', output: { kind: 'text', lines: ['TILTBOX', '', lcdTitle] } }),
    [link, lcdTitle],
  );

  return (
    <section className="panel menu-card" onClick={games.open}>
      <Preview key={gameId} gameId={gameId} afterMs={DEMO_AFTER_MS} />
      <div className="menu-cover" style={accentStyle(colour)}>
        {cover && !poster && <img src={cover} alt="" draggable={false} />}
      </div>
      {isSaved && <span className="sticker menu-saved">{say(words('saved'))}</span>}
      <div className="menu-about">
        <h1 key={gameId} className="sticker" style={accentStyle(colour)}>
          {say(titleOf(listing))}
        </h1>
        <p>{say(tagline)}</p>
        <TopThree gameId={gameId} />
      </div>
    </section>
  );
}

interface MenuProps {
  /** For the logo, which is also the touch screen's way to the operator's menu. */
  logoHandlers: DOMAttributes<HTMLElement>;
  /** What to show beside the logo. */
  corner: ReactNode;
}

export function Menu({ logoHandlers, corner }: MenuProps): ReactNode {
  const kiosk = useKiosk();
  const { games } = kiosk;
  const pushUp = useTapUp(() => {
    kiosk.sound(SOUNDS.confirm);
    kiosk.go('language');
  });

  useControls({
    press(control) {
      if (control === 'left' || control === 'right') stepFocus(kiosk, control);
      else if (control === 'a') games.open();
      else if (control === 'difficulty') games.stepDifficulty();
      else if (control === 'startstop') games.start();
      else if (control === 'up') pushUp();
      else if (control === 'start' && kiosk.store.getState().phones) kiosk.go('join');
      else if (control === 'down') {
        kiosk.sound(SOUNDS.confirm);
        kiosk.go('scoreboard');
      }
    },
  });

  return (
    <Screen className="menu" hints={HINTS}>
      <header className="menu-header">
        <div {...logoHandlers}>
          <Logo />
        </div>
        {corner}
      </header>
      <Warnings />
      <Card />
      <Shelf />
    </Screen>
  );
}
