// The results as rows, for the spreadsheets and the page alike.
import { GAMES } from '../../../apps/index.ts';
import { titleOf } from '../../../apps/kit/listing.ts';
import type { Text } from '../../../apps/kit/text.ts';
import type { Translator } from '../../../apps/kit/translator.ts';
import { isDecided, type Match, roundsOf, type Seat, standingsOf } from '../../ipc/bracket.ts';
import type { Results } from '../../ipc/event.ts';
import { type Prize, prizeFor, thresholdsOf } from '../../ipc/prizes.ts';
import type { ScoreEntry } from '../../ipc/scores.ts';
import type { Entrant, Tournament } from '../../ipc/tournament.ts';
import { words } from './words.ts';

export interface Board {
  game: string;
  rows: (ScoreEntry & { place: number; prize?: Prize })[];
}

export interface EntrantRow extends Entrant {
  number: number;
  place?: number;
  best?: number;
  note?: Text;
}

export interface MatchRow {
  /** From 1. */
  round: number;
  players: (Entrant | undefined)[];
  winner?: Entrant;
  score?: number;
  note?: Text;
}

/** Of the dropped-in games, by id. One that has been removed is known by its id alone. */
export type Titles = ReadonlyMap<string, string>;

/** A translator that can also name any game from its id. */
export interface PageTranslator extends Translator {
  gameTitle(game: string): string;
}

export function withGameTitles(translator: Translator, titles: Titles): PageTranslator {
  const gameTitle = (game: string): string =>
    translator.say(titleOf(GAMES.find(({ id }) => id === game) ?? { title: titles.get(game) ?? game }));
  return { ...translator, gameTitle };
}

export function formatName({ format, tries }: Tournament): Text {
  return format === 'knockout' ? words('knockout') : words('bestOf', { tries });
}

/** The boards that have a result, in the menu's order. On a tie the earlier result stays ahead, as on the box. */
export function boardsOf({ boards, event }: Results): Board[] {
  const order = [...new Set([...GAMES.map(({ id }) => id), ...Object.keys(boards)])];
  return Object.entries(boards)
    .filter(([, entries]) => entries.length > 0)
    .sort(([a], [b]) => order.indexOf(a) - order.indexOf(b))
    .map(([game, entries]) => ({
      game,
      rows: entries.map((entry, index) => ({
        ...entry,
        place: index + 1,
        prize: prizeFor(thresholdsOf(event?.prizes, game), entry.score),
      })),
    }));
}

/** The first one played comes first. */
export function tournamentsOf({ tournaments }: Results): Tournament[] {
  return [...tournaments].reverse();
}

/** Every entrant: those still in, then those with a place, then those who never played. */
export function entrantRows(tournament: Tournament): EntrantRow[] {
  const standings = standingsOf(tournament);
  const isOpen = !isDecided(tournament) && tournament.format === 'knockout';
  const rows = tournament.entrants.map((entrant, index) => {
    const { place, best } = standings.find((standing) => standing.entrant === index) ?? {};
    const isDropped = tournament.dropped.includes(index);
    const isStillIn = isOpen && !isDropped && place === undefined;
    const unplaced = place === undefined ? words(isStillIn ? 'note.stillIn' : 'note.notPlayed') : undefined;
    const row = {
      ...entrant,
      number: entrant.number ?? index + 1,
      place,
      best,
      note: isDropped ? words('note.dropped') : unplaced,
    };
    return { row, order: place ?? (isStillIn ? 0 : Number.MAX_SAFE_INTEGER) };
  });
  return rows.sort((a, b) => a.order - b.order).map(({ row }) => row);
}

function noteOn({ state, seats }: Match): Text | undefined {
  if (state === 'played') return undefined;
  if (state !== 'skipped') return words('note.notPlayed');
  if (seats.length === 1) return words('note.dropped');
  return words(seats.includes(null) ? 'note.bye' : 'note.walkover');
}

export function matchRows(tournament: Tournament): MatchRow[] {
  const at = (seat: Seat): Entrant | undefined =>
    typeof seat === 'number' ? tournament.entrants[seat] : undefined;
  return roundsOf(tournament)
    .flat()
    .map((match) => ({
      round: match.round + 1,
      players: match.seats.map(at),
      winner: at(match.winner),
      score: match.result?.score,
      note: noteOn(match),
    }));
}
