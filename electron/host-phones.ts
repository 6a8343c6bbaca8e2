// Joins the phones' driver to the page and the store. What it does not hand over, phones cannot reach.
import { GAMES } from '../apps/index.ts';
import { type Listing, titleOf } from '../apps/kit/listing.ts';
import type { Translator } from '../apps/kit/translator.ts';
import type { PhoneOutlet } from './bridge/drivers/phones/types.ts';
import type { BoardsView } from './ipc/phone-wire.ts';
import type { PhonesState } from './ipc/phones.ts';
import type { HostOptions } from './server/host-types.ts';
import type { Pages } from './server/pages.ts';
import type { Store, StoredState } from './storage/store.ts';
import { loadTranslator } from './system/translator.ts';

const PLACES_SHOWN = 10;

type Game = Pick<Listing, 'id' | 'title' | 'shownTitle'> & Partial<Pick<Listing, 'colour'>>;

/** The store has already masked the initials that are blocked. */
function boardsOf(
  { scores, settings, event, tournament }: StoredState,
  games: readonly Game[],
  { language, say }: Translator,
): BoardsView {
  const boards = games
    .filter(({ id }) => !settings.hiddenGames.includes(id))
    .map((game) => ({
      title: say(titleOf(game)),
      colour: game.colour ?? 'sun',
      entries: (scores[game.id] ?? [])
        .slice(0, PLACES_SHOWN)
        .map(({ initials, score, picture, number }) => ({ initials, score, picture, number })),
    }));
  const played = games.find(({ id }) => id === tournament?.game);
  return {
    language: language.tag,
    eventName: event?.name,
    boards,
    ...(tournament && {
      tournament: { ...tournament, title: played ? say(titleOf(played)) : tournament.game },
    }),
  };
}

export function connectPhones(
  { dataDir, phones: flag, log, print }: HostOptions,
  pages: Pages,
  store: Store,
  language: () => string,
  droppedGames: () => readonly Game[],
): { outlet: PhoneOutlet; state(): PhonesState | null } {
  let latest: PhonesState | null = null;
  let translator: Translator | undefined;
  return {
    state: () => latest,
    outlet: {
      dataDir,
      flag,
      log,
      language,
      wasSwitchedOn: store.settings().phones,
      action: (action) => pages.send({ type: 'action', action, source: 'phone' }),
      initials: (player, initials) => pages.send({ type: 'initials', player, initials }),
      async boards() {
        if (translator?.language.tag !== language()) translator = await loadTranslator(language());
        return boardsOf(store.state(), [...GAMES, ...droppedGames()], translator);
      },
      state(phones) {
        // Without the flag this would put the code in an installed box's log.
        if (flag && phones?.addresses && phones.addresses.join !== latest?.addresses?.join) {
          print?.(phones.addresses.join);
          print?.(`The boards, for a projector: ${phones.addresses.boards}`);
        }
        pages.update({ phones: (latest = phones) });
      },
    },
  };
}
