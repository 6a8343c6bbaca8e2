import './shelf.css';
import { memo, type ReactNode, type UIEvent, useEffect, useRef, useState } from 'react';
import { titleOf } from '../../../apps/kit/listing.ts';
import { say } from '../../../apps/kit/say.ts';
import type { CatalogueEntry } from '../../state/catalogue.ts';
import { Alien } from '../../ui/Alien.tsx';
import { useKiosk, useKioskState } from '../../ui/context.ts';
import { accentStyle } from '../../ui/Stage.tsx';
import { useShownGames } from '../../ui/use-catalogue.ts';

const ALIEN = <Alien />;
/** Only this many covers are drawn on each side, so that a hundred games cost no more than two dozen. No screen shows as many. */
const NEAR_COVERS = 12;

const isNear = (place: number, to: number): boolean => Math.abs(place - to) <= NEAR_COVERS;

const Cover = memo(function Cover({
  game,
  isInFocus,
  place,
}: {
  game: CatalogueEntry;
  isInFocus: boolean;
  place: number;
}): ReactNode {
  const { games, store } = useKiosk();
  const { id, colour, cover } = game;
  const title = say(titleOf(game));
  return (
    <button
      style={{ ...accentStyle(colour), gridColumn: place + 1 }}
      aria-current={isInFocus}
      onClick={() => (isInFocus ? games.open() : store.setState({ gameId: id }))}
    >
      {cover ? (
        <span className="cover">
          <img src={cover} alt="" loading="lazy" draggable={false} />
        </span>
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
  const lastIndex = useRef(-Infinity);
  // Unset while the view is around the focus.
  const [draggedTo, setDraggedTo] = useState<number>();

  useEffect(() => {
    const cover = shelf.current?.querySelector<HTMLElement>('[aria-current="true"]');
    if (!shelf.current || !cover) return;
    const left = cover.offsetLeft + (cover.offsetWidth - shelf.current.clientWidth) / 2;
    const glides = isNear(index, lastIndex.current) && !reducedMotion;
    shelf.current.scrollTo({ left, behavior: glides ? 'smooth' : 'instant' });
    lastIndex.current = index;
  }, [index, reducedMotion]);

  function followScroll({ currentTarget: { scrollLeft, clientWidth, scrollWidth } }: UIEvent): void {
    const middle = Math.floor((shown.length * (scrollLeft + clientWidth / 2)) / scrollWidth);
    setDraggedTo(Math.abs(middle - index) > NEAR_COVERS / 2 ? middle : undefined);
  }

  return (
    <nav className="menu-games" ref={shelf} onScroll={shown.length > NEAR_COVERS ? followScroll : undefined}>
      <div className="shelf" style={{ gridTemplateColumns: `repeat(${shown.length}, var(--slot))` }}>
        <div className="menu-alien" style={{ translate: `${100 * index}%` }}>
          {ALIEN}
        </div>
        {shown.map(
          (game, place) =>
            (isNear(place, index) || isNear(place, draggedTo ?? index)) && (
              <Cover key={game.id} game={game} isInFocus={place === index} place={place} />
            ),
        )}
      </div>
    </nav>
  );
}
