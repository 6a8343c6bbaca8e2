import './event.css';
import { type ReactNode } from 'react';
import { titleOf } from '../../../apps/kit/listing.ts';
import { say } from '../../../apps/kit/say.ts';
import { formatScore } from '../../../apps/kit/view/format.ts';
import { prizeFor, thresholdsOf } from '../../../electron/ipc/prizes.ts';
import { SOUNDS } from '../../platform/sounds.ts';
import type { KioskState } from '../../state/store.ts';
import { useKiosk, useKioskState } from '../../ui/context.ts';
import { fairWords } from '../../ui/fair-words.ts';
import { Screen } from '../../ui/Screen.tsx';
import { useAnswer } from '../../ui/use-answer.ts';
import { useListing } from '../../ui/use-catalogue.ts';
import { useControls } from '../../ui/use-controls.ts';
import { useMashGuard } from '../../ui/use-mash-guard.ts';
import { Picture, PrizeMedal } from '../../ui/Who.tsx';
import { resetLanguage } from '../../state/language.ts';
import { NO_INITIALS } from '../../state/rank.ts';
import { ordinal } from '../../../apps/kit/words.ts';
import { words } from './words.ts';

/** What the last player takes away: their number, their place and their prize. */
function Ticket({ gameId, entryId }: NonNullable<KioskState['lastTurn']>): ReactNode {
  const event = useKioskState((state) => state.event);
  const title = titleOf(useListing(gameId));
  const wanted = { game: gameId, event: event?.id, today: true, around: entryId, from: 0, count: 1 };
  const page = useAnswer({ type: 'scorePage', ...wanted })?.page;
  const entry = page?.entries.find(({ id }) => id === entryId);
  if (!page) return <div className="ticket" data-empty />;
  if (!entry) {
    return (
      <p className="ticket screen-note" data-empty>
        {say(words('noPoints'))}
      </p>
    );
  }
  const prize = prizeFor(thresholdsOf(event?.prizes, gameId), entry.score);
  return (
    <section className="ticket">
      <div className="ticket-stub">
        {entry.picture && <Picture name={entry.picture} />}
        {!entry.picture && entry.initials !== NO_INITIALS && <span className="who">{entry.initials}</span>}
        <span className="caption">{say(words('yourNumber'))}</span>
        <span className="figure ticket-number">{entry.number}</span>
      </div>
      <div>
        <span className="caption">{say(title)}</span>
        <span className="figure">{formatScore(entry.score)}</span>
        <span>
          {say(words('placeToday', { place: ordinal(page.from + 1), of: formatScore(page.total) }))}
        </span>
        {prize && (
          <span className="ticket-prize">
            <PrizeMedal prize={prize} />
            {say(fairWords(`prize.${prize}`))}
          </span>
        )}
      </div>
    </section>
  );
}

/** Ends every turn of an event. */
export function NextPlayer(): ReactNode {
  const { go, sound, store } = useKiosk();
  const lastTurn = useKioskState((state) => state.lastTurn);
  const listening = useMashGuard();
  useControls({
    press(control) {
      if (!listening || control === 'left' || control === 'right' || control === 'up') return;
      sound(SOUNDS.confirm);
      resetLanguage(store);
      if (control === 'down') store.setState({ freshEntryId: lastTurn?.entryId });
      go(control === 'down' ? 'scoreboard' : 'menu');
    },
  });
  return (
    <Screen
      className="next-player centred"
      hints={[
        { control: 'a', label: words('go') },
        { control: 'down', label: words('scores') },
      ]}
    >
      <h1 className="sticker" data-listening={listening}>
        {say(words('nextPlayer'))}
      </h1>
      {lastTurn && <Ticket {...lastTurn} />}
    </Screen>
  );
}
