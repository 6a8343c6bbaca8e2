import './menu.css';
import { type DOMAttributes, memo, type ReactNode, useEffect, useState } from 'react';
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
import { useTimeout } from '../../ui/use-timeout.ts';
import { Warnings } from '../../ui/Warnings.tsx';
import { SOUNDS } from '../../platform/sounds.ts';
import { useListing } from '../../ui/use-catalogue.ts';
import { stepFocus } from '../../ui/step-focus.ts';
import { say, sayOnLcd } from '../../../apps/kit/say.ts';
import { uiWords } from '../../ui/words.ts';
import { words } from './words.ts';
import { Shelf } from './Shelf.tsx';
import { useTapUp } from './use-tap-up.ts';

const CARD_AFTER_MS = 25;
/** Starting a preview is slow, so a game that is only scrolled past gets none. */
const PREVIEW_AFTER_MS = 200;

const HINTS: ShownHint[] = [
  { control: 'leftRight', label: uiWords('choose') },
  { control: 'a', label: uiWords('play') },
  { control: 'down', label: words('scores') },
  { control: 'up', label: words('language'), picture: <Bunting /> },
];

const Card = memo(function Card({ gameId }: { gameId: string }): ReactNode {
  const { games, link } = useKiosk();
  const isSaved = useKioskState(({ saves }) => gameId in saves);
  const listing = useListing(gameId);
  const { tagline, colour } = listing;
  const lcdTitle = sayOnLcd(titleOf(listing));
  const [previewedId, setPreviewedId] = useState(gameId);
  useTimeout(() => setPreviewedId(gameId), PREVIEW_AFTER_MS, gameId);
  useEffect(
    () => link.send({ type: 'output', output: { kind: 'text', lines: ['TILTBOX', '', lcdTitle] } }),
    [link, lcdTitle],
  );

  return (
    <section className="panel menu-card" onClick={games.open}>
      <Preview key={previewedId} gameId={previewedId} />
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
});

/** The shelf answers a press at once. The card has text to lay out, and follows. */
function CardInFocus(): ReactNode {
  const gameId = useKioskState((state) => state.gameId);
  const [shownId, setShownId] = useState(gameId);
  useTimeout(() => setShownId(gameId), CARD_AFTER_MS, gameId);
  return <Card gameId={shownId} />;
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
      <CardInFocus />
      <Shelf />
    </Screen>
  );
}
