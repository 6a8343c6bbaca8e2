import { ICONS } from '../../../apps/kit/icons.ts';
import { say } from '../../../apps/kit/say.ts';
import { type Match, readyMatches, roundsOf, type Seat, standingsOf } from '../../../electron/ipc/bracket.ts';
import type { BoardsView } from '../../../electron/ipc/phone-wire.ts';
import { html, icon } from '../dom.ts';
import { placeRow, who } from './parts.ts';
import { words } from './words.ts';

type Shown = NonNullable<BoardsView['tournament']>;

function nameOf({ entrants }: Shown, seat: Seat): HTMLElement {
  const entrant = typeof seat === 'number' && entrants[seat];
  return entrant ? who(entrant) : html('span', { class: 'who vacant' }, seat === null ? '–' : '?');
}

/** The two halves meet in the middle, so that 32 entrants still fit on a wide screen. */
function bracket(tournament: Shown, next: Match | undefined): HTMLElement {
  function matchBox({ id, seats, winner }: Match): HTMLElement {
    const lines = seats.map((seat) =>
      html('p', { 'data-out': winner !== undefined && seat !== winner }, nameOf(tournament, seat)),
    );
    return html('li', {}, html('div', { class: 'panel match', 'aria-current': id === next?.id }, ...lines));
  }
  const rounds = roundsOf(tournament);
  const earlier = rounds.slice(0, -1);
  const columns = [
    ...earlier.map((round) => round.slice(0, round.length / 2)),
    ...rounds.slice(-1),
    ...earlier.map((round) => round.slice(round.length / 2)).reverse(),
  ];
  const drawn = columns.map((matches, at) =>
    html('ol', { 'data-side': at < earlier.length ? 'left' : 'right' }, ...matches.map(matchBox)),
  );
  drawn[earlier.length]?.querySelector('.match')?.append(icon(ICONS.trophy));
  return html('div', { class: 'bracket', 'data-rounds': rounds.length }, ...drawn);
}

function table(tournament: Shown): HTMLElement {
  const standings = standingsOf(tournament);
  const { entrants, dropped } = tournament;
  const placed = standings.flatMap(({ entrant, place, best }) =>
    entrants[entrant] ? placeRow(place, { ...entrants[entrant], score: best }) : [],
  );
  const toCome = entrants
    .filter((_, index) => !dropped.includes(index) && !standings.some(({ entrant }) => entrant === index))
    .map((entrant) => placeRow(undefined, entrant));
  return html('ol', { class: 'panel standings' }, ...placed, ...toCome);
}

export function tournamentView(tournament: Shown): HTMLElement {
  const [next] = readyMatches(tournament);
  const winners = standingsOf(tournament).filter(({ place }) => place === 1);
  const seats = next?.seats ?? winners.map(({ entrant }) => entrant);
  const line = [
    say(words(next ? 'next' : 'winner')),
    ...seats.slice(0, 4).map((seat) => nameOf(tournament, seat)),
  ];
  return html(
    'main',
    { class: 'tournament' },
    html(
      'header',
      {},
      html('h2', { class: 'sticker' }, tournament.title),
      seats.length > 0 && html('p', {}, ...line),
    ),
    tournament.format === 'knockout' ? bracket(tournament, next) : table(tournament),
  );
}
