import './event.css';
import { type ReactNode, useEffect, useState } from 'react';
import { titleOf } from '../../../apps/kit/listing.ts';
import { wrap } from '../../../apps/kit/maths.ts';
import { say } from '../../../apps/kit/say.ts';
import type { Text } from '../../../apps/kit/text.ts';
import { formatScore } from '../../../apps/kit/view/format.ts';
import { isDecided } from '../../../electron/ipc/bracket.ts';
import type { EventRecord } from '../../../electron/ipc/event.ts';
import type { Answer } from '../../../electron/ipc/requests.ts';
import { celebrate } from '../../play/celebrate.ts';
import type { CatalogueEntry } from '../../state/catalogue.ts';
import { useKiosk, useKioskState } from '../../ui/context.ts';
import { fairWords } from '../../ui/fair-words.ts';
import { type Placing, placingsOf, Podium } from '../../ui/Podium.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { accentStyle } from '../../ui/Stage.tsx';
import { useAnswer } from '../../ui/use-answer.ts';
import { useControls } from '../../ui/use-controls.ts';
import { useTimeout } from '../../ui/use-timeout.ts';
import { uiWords } from '../../ui/words.ts';
import { words } from './words.ts';

const SHOWN_MS = 8000;

interface Award {
  title: Text;
  note?: Text;
  colour: CatalogueEntry['colour'];
  placings: Placing[];
}

/** The tournaments that were played to the end, and then each game that anyone scored in. */
function awardsOf(podium: NonNullable<Answer['podium']>, catalogue: readonly CatalogueEntry[]): Award[] {
  const listingOf = (game: string): Pick<Award, 'title' | 'colour'> => {
    const listing = catalogue.find(({ id }) => id === game);
    return listing ? { title: titleOf(listing), colour: listing.colour } : { title: game, colour: 'sun' };
  };
  const ofTournaments = podium.tournaments.filter(isDecided).map((tournament): Award => {
    const { title, colour } = listingOf(tournament.game);
    return { title: fairWords('tournamentOf', { game: title }), colour, placings: placingsOf(tournament) };
  });
  const games = new Set([...catalogue.map(({ id }) => id), ...Object.keys(podium.leaders)]);
  const ofBoards = [...games]
    .filter((game) => Object.hasOwn(podium.leaders, game))
    .map((game): Award => {
      const { title, colour } = listingOf(game);
      const count = podium.counts[game] ?? 0;
      const placings = (podium.leaders[game] ?? []).map((entry, index) => ({ ...entry, place: index + 1 }));
      return { title, colour, placings, note: words('results', { count, amount: formatScore(count) }) };
    });
  return [...ofTournaments, ...ofBoards];
}

function Ceremony({ event }: { event: Pick<EventRecord, 'id' | 'name'> }): ReactNode {
  const { go, input, sound, store } = useKiosk();
  const catalogue = useKioskState((state) => state.catalogue);
  const podium = useAnswer({ type: 'podium', event: event.id })?.podium;
  const awards = podium ? awardsOf(podium, catalogue) : [];
  const [turns, setTurns] = useState(0);
  // Whoever is handing out the prizes sets the pace once they have touched the stick.
  const [isSteered, setSteered] = useState(false);
  const award = awards[wrap(turns, awards.length)];
  const isCheered = award !== undefined && (isSteered || turns < awards.length);

  useTimeout(() => !isSteered && awards.length > 1 && setTurns(turns + 1), SHOWN_MS, turns);
  useEffect(() => {
    if (isCheered) celebrate({ sound, store });
  }, [isCheered, turns, sound, store]);
  useControls({
    repeats: false,
    press(control) {
      // This screen is left for the hall to see, so it never leads back to the operator's menu.
      if (control === 'b' || control === 'start') return go('menu');
      if (input.isDoublePress() || control === 'up' || control === 'down') return;
      setSteered(true);
      setTurns(turns + (control === 'left' ? -1 : 1));
    },
  });

  return (
    <Screen
      className="ceremony"
      hints={[
        ...(awards.length > 1 ? [{ control: 'leftRight', label: words('otherGames') } as const] : []),
        { control: 'b', label: uiWords('menu') },
      ]}
    >
      <p className="caption ceremony-event">{event.name}</p>
      {award && (
        <h1 className="sticker screen-title" style={accentStyle(award.colour)}>
          {say(award.title)}
        </h1>
      )}
      {award?.note && <p className="screen-note">{say(award.note)}</p>}
      {award && <Podium key={turns} placings={award.placings} />}
      {podium && !award && <p className="screen-note">{say(words('noResults'))}</p>}
    </Screen>
  );
}

export function ClosingPodium(): ReactNode {
  const event = useKioskState((state) => state.podiumEvent);
  return event && <Ceremony event={event} />;
}
