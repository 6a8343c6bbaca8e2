import './turn-bar.css';
import type { ReactNode } from 'react';
import type { Session } from '../../state/session.ts';
import { useListing } from '../../ui/use-catalogue.ts';
import { Who } from '../../ui/Who.tsx';

/** In a knockout match, shows which entrant has which colour. */
export function DuelSides({ session }: { session: Session }): ReactNode {
  const { gameId, turn } = session.request;
  const sides = useListing(gameId).duel?.sides;
  const entrants = turn?.match?.entrants ?? [];
  if (!sides || entrants.length < 2) return undefined;
  return (
    <div className="duel-sides">
      {sides.map(({ colour }, side) => (
        <span key={side} style={{ background: `var(--${colour})` }}>
          <Who {...entrants[side]} />
        </span>
      ))}
    </div>
  );
}
