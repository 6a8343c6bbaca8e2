import './tournament.css';
import { type DOMAttributes, type ReactNode, useEffect, useState } from 'react';
import { titleOf } from '../../../apps/kit/listing.ts';
import { wrap } from '../../../apps/kit/maths.ts';
import { say } from '../../../apps/kit/say.ts';
import type { Text } from '../../../apps/kit/text.ts';
import type { Hint } from '../../../apps/kit/view/cabinet.ts';
import { type Match, readyMatches, roundsOf } from '../../../electron/ipc/bracket.ts';
import type { Tournament } from '../../../electron/ipc/tournament.ts';
import { SOUNDS } from '../../platform/sounds.ts';
import { celebrate } from '../../play/celebrate.ts';
import { matchRequest } from '../../play/matches.ts';
import { useKiosk, useKioskState } from '../../ui/context.ts';
import { fairWords } from '../../ui/fair-words.ts';
import { placingsOf, Podium } from '../../ui/Podium.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { accentStyle } from '../../ui/Stage.tsx';
import { useListing } from '../../ui/use-catalogue.ts';
import { useChange } from '../../ui/use-change.ts';
import { useControls } from '../../ui/use-controls.ts';
import { useMashGuard } from '../../ui/use-mash-guard.ts';
import { uiWords } from '../../ui/words.ts';
import { Bracket, partsOf } from './Bracket.tsx';
import { pagesOf, Standings } from './Standings.tsx';
import { UpNext } from './UpNext.tsx';
import { words } from './words.ts';

interface View {
  content: ReactNode;
  caption?: Text;
  showsNext?: boolean;
}

function viewsOf(tournament: Tournament, next: Match | undefined): View[] {
  const podium = next ? [] : [{ content: <Podium placings={placingsOf(tournament)} /> }];
  if (tournament.format === 'bestOf') {
    const tables = pagesOf(tournament).map((lines, page, { length }) => ({
      content: <Standings {...{ tournament, lines, next }} />,
      caption: length > 1 ? `${page + 1} / ${length}` : undefined,
      showsNext: lines.some(({ entrant }) => entrant === next?.seats[0]),
    }));
    return [...podium, ...tables];
  }
  const parts = partsOf(roundsOf(tournament));
  const brackets = parts.map((rounds, part) => ({
    content: <Bracket tournament={tournament} rounds={rounds} nextId={next?.id} />,
    caption: parts.length > 1 ? words(`part.${part as 0 | 1 | 2}`) : undefined,
    // After the first round, the last 16 show all that is left.
    showsNext:
      next?.round === 0
        ? rounds[0]?.some(({ id }) => id === next.id)
        : part === parts.length - 1 && next !== undefined,
  }));
  return [...podium, ...brackets];
}

interface TournamentScreenProps {
  /** For the title, which is also the touch screen's way to the operator's menu. */
  titleHandlers: DOMAttributes<HTMLElement>;
}

function OpenTournament({
  tournament,
  titleHandlers,
}: TournamentScreenProps & { tournament: Tournament }): ReactNode {
  const { games, input, sound, store } = useKiosk();
  const change = useChange();
  const listing = useListing(tournament.game);
  const [next, after] = readyMatches(tournament);
  const views = viewsOf(tournament, next);
  const [turns, setTurns] = useState(0);
  const view =
    views[
      wrap(
        Math.max(
          0,
          views.findIndex(({ showsNext }) => showsNext),
        ) + turns,
        views.length,
      )
    ];
  // The last player's presses must not start the next player's match, or sweep the podium away.
  const listening = useMashGuard();
  const isDecided = next === undefined;

  useEffect(() => {
    if (isDecided) celebrate({ sound, store });
  }, [isDecided, sound, store]);
  useControls({
    press(control) {
      if ((control === 'left' || control === 'right') && views.length > 1) {
        sound(SOUNDS.move);
        setTurns(turns + (control === 'left' ? -1 : 1));
      }
      if (!listening || !['a', 'start', 'startstop'].includes(control)) return;
      if (next) void games.launch(matchRequest(store.getState(), tournament, next, listing));
      else if (!input.isDoublePress())
        void change({ type: 'showTournament', tournament: tournament.id, shown: false });
    },
  });

  const hints: Hint<Text>[] = [
    ...(views.length > 1 ? [{ control: 'leftRight', label: words('results') } as const] : []),
    { control: 'a', label: next ? uiWords('play') : words('finish') },
  ];
  return (
    <Screen className="tournament" hints={hints}>
      <div className="tournament-body" style={accentStyle(listing.colour)} data-listening={listening}>
        <header {...titleHandlers}>
          <p className="sticker">{say(fairWords('tournamentOf', { game: titleOf(listing) }))}</p>
          {view?.caption && <p className="caption">{say(view.caption)}</p>}
        </header>
        {view?.content}
        {next && <UpNext tournament={tournament} next={next} after={after} />}
      </div>
    </Screen>
  );
}

/** Takes the menu's place for as long as a tournament is open. */
export function TournamentScreen({ titleHandlers }: TournamentScreenProps): ReactNode {
  const tournament = useKioskState((state) => state.tournament);
  return tournament && <OpenTournament key={tournament.id} {...{ tournament, titleHandlers }} />;
}
