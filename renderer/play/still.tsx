// What the menu and attract mode show of a game that cannot play itself.
import './still.css';
import type { CSSProperties, ReactNode } from 'react';
import { titleOf } from '../../apps/kit/listing.ts';
import { say } from '../../apps/kit/say.ts';
import type { CatalogueEntry, Demo } from '../state/catalogue.ts';

export type Poster = Pick<CatalogueEntry, 'title' | 'shownTitle' | 'colour' | 'cover'>;

function Still({ poster }: { poster: Poster }): ReactNode {
  const { colour, cover } = poster;
  return (
    <div className="still" style={{ '--accent': `var(--${colour})` } as CSSProperties}>
      {cover ? (
        <img src={cover} alt="" draggable={false} />
      ) : (
        <span data-initial={[...say(titleOf(poster))][0]} aria-hidden />
      )}
    </div>
  );
}

/** The game's cover on rays of its colour. With no cover, its first letter, as on the shelf. */
export function posterDemo(poster: Poster): Demo {
  return { view: <Still poster={poster} />, tick: () => true };
}
