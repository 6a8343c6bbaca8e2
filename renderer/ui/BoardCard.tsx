import './board-card.css';
import type { ReactNode } from 'react';
import { titleOf } from '../../apps/kit/listing.ts';
import { say } from '../../apps/kit/say.ts';
import { Alien } from './Alien.tsx';
import { TopThree } from './TopThree.tsx';
import { useListing } from './use-catalogue.ts';
import { uiWords } from './words.ts';

export function BoardCard({ gameId }: { gameId: string }): ReactNode {
  return (
    <section className="panel scoreboard-card">
      <Alien />
      <h1 className="sticker">{say(titleOf(useListing(gameId)))}</h1>
      <p className="caption">{say(uiWords('highScores'))}</p>
      <TopThree gameId={gameId} />
    </section>
  );
}
