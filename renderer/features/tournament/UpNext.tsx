import { Fragment, type ReactNode } from 'react';
import { say } from '../../../apps/kit/say.ts';
import type { Match } from '../../../electron/ipc/bracket.ts';
import type { Tournament } from '../../../electron/ipc/tournament.ts';
import { drawsOf } from '../../play/matches.ts';
import { useKioskState } from '../../ui/context.ts';
import { useListing } from '../../ui/use-catalogue.ts';
import { Who } from '../../ui/Who.tsx';
import { roundName } from './round-name.ts';
import { words } from './words.ts';

function Players({
  tournament,
  match,
  showsSides,
}: {
  tournament: Tournament;
  match: Match;
  showsSides?: boolean;
}): ReactNode {
  const { duel } = useListing(tournament.game);
  const sides = showsSides && tournament.format === 'knockout' ? duel?.sides : undefined;
  return (
    <div className="players">
      {match.seats.map((seat, side) => (
        <Fragment key={side}>
          {side > 0 && <span className="versus">{say(words('versus'))}</span>}
          <span className="player">
            <Who {...tournament.entrants[seat ?? 0]} />
            {sides?.[side] && (
              <span className="side" style={{ background: `var(--${sides[side].colour})` }}>
                {say(sides[side].label)}
              </span>
            )}
          </span>
        </Fragment>
      ))}
    </div>
  );
}

/** Who plays now, and who should get ready. */
export function UpNext({
  tournament,
  next,
  after,
}: {
  tournament: Tournament;
  next: Match;
  after: Match | undefined;
}): ReactNode {
  const isDrawn = useKioskState((state) => drawsOf(state, tournament, next) > 0);
  return (
    <section className="panel up-next">
      <div className="up-next-round">
        <h1>{say(words(isDrawn ? 'drawn' : 'upNext'))}</h1>
        <p>{say(roundName(tournament, next.round))}</p>
      </div>
      <div className="up-next-now">
        <Players tournament={tournament} match={next} showsSides />
      </div>
      <div className="up-next-then">
        {after && <p>{say(words('then'))}</p>}
        {after && <Players tournament={tournament} match={after} />}
      </div>
    </section>
  );
}
