import './shelf.css';
import { memo, type ReactNode, useEffect, useRef } from 'react';
import { titleOf } from '../../../apps/kit/listing.ts';
import { say } from '../../../apps/kit/say.ts';
import type { CatalogueEntry } from '../../state/catalogue.ts';
import { Alien } from '../../ui/Alien.tsx';
import { useKiosk, useKioskState } from '../../ui/context.ts';
import { accentStyle } from '../../ui/Stage.tsx';
import { useShownGames } from '../../ui/use-catalogue.ts';

const ALIEN = <Alien />;

const Cover = memo(function Cover({
  game,
  isInFocus,
}: {
  game: CatalogueEntry;
  isInFocus: boolean;
}): ReactNode {
  const { games, store } = useKiosk();
  const { id, colour, cover } = game;
  const title = say(titleOf(game));
  return (
    <button
      style={accentStyle(colour)}
      aria-current={isInFocus}
      onClick={() => (isInFocus ? games.open() : store.setState({ gameId: id }))}
    >
      {cover ? (
        <img className="cover" src={cover} alt="" loading="lazy" draggable={false} />
      ) : (
        <span className="cover" data-initial={[...title][0]} aria-hidden />
      )}
      <span className="cover-title">{title}</span>
    </button>
  );
});

/** The games' covers in a row, which scrolls to keep the one in focus in the middle. A finger can drag it too. */
export function Shelf(): ReactNode {
  const gameId = useKioskState((state) => state.gameId);
  const reducedMotion = useKioskState(({ settings }) => settings.reducedMotion);
  const shown = useShownGames();
  const index = shown.findIndex(({ id }) => id === gameId);
  const shelf = useRef<HTMLElement>(null);
  const hasScrolled = useRef(false);

  useEffect(() => {
    const cover = shelf.current?.querySelectorAll('button')[index];
    if (!shelf.current || !cover) return;
    const left = cover.offsetLeft + (cover.offsetWidth - shelf.current.clientWidth) / 2;
    shelf.current.scrollTo({ left, behavior: hasScrolled.current && !reducedMotion ? 'smooth' : 'instant' });
    hasScrolled.current = true;
  }, [index, reducedMotion]);

  return (
    <nav className="menu-games" ref={shelf}>
      <div className="shelf">
        <div className="menu-alien" style={{ translate: `${100 * index}%` }}>
          {ALIEN}
        </div>
        {shown.map((game) => (
          <Cover key={game.id} game={game} isInFocus={game.id === gameId} />
        ))}
      </div>
    </nav>
  );
}
