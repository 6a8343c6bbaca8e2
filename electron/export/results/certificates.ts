// One page for each podium place, tournament winner and prize winner.
import type { Text } from '../../../apps/kit/text.ts';
import type { Translator } from '../../../apps/kit/translator.ts';
import { ordinal } from '../../../apps/kit/words.ts';
import { isDecided } from '../../ipc/bracket.ts';
import type { Results } from '../../ipc/event.ts';
import type { Prize } from '../../ipc/prizes.ts';
import type { Entrant, Tournament } from '../../ipc/tournament.ts';
import { BUNTING, type Emblem, LOGO, medal, picture } from './art.ts';
import { type Markup, markup } from './markup.ts';
import {
  type Board,
  boardsOf,
  entrantRows,
  formatName,
  type PageTranslator,
  tournamentsOf,
} from './standings.ts';
import { words } from './words.ts';

const PODIUM: Prize[] = ['gold', 'silver', 'bronze'];
/** A browser takes minutes to lay out more pages than this. */
const MOST_PRIZE_CERTIFICATES = 2000;

export interface Award {
  who: Entrant;
  metal: Prize;
  emblem: Emblem;
  title: Text;
  game: string;
  details: Text[];
  date: string;
}

const points = ({ number }: Translator, score: number): Text =>
  words('certificate.points', { count: score, amount: number(score) });

function tournamentAwards(tournament: Tournament, translator: Translator): Award[] {
  if (!isDecided(tournament)) return [];
  const { game, started, entrants } = tournament;
  return entrantRows(tournament).flatMap(({ initials, picture: drawn, number, place = 0, best }): Award[] => {
    const metal = PODIUM[place - 1];
    if (!metal) return [];
    const size = words('certificate.entrants', { amount: entrants.length });
    return [
      {
        who: { initials, picture: drawn, number: tournament.event ? number : undefined },
        metal,
        emblem: place === 1 ? 'cup' : place,
        title:
          place === 1 ? words('certificate.champion') : words('certificate.place', { place: ordinal(place) }),
        game,
        details: [formatName(tournament), best === undefined ? size : points(translator, best)],
        date: started,
      },
    ];
  });
}

/** A result that has both a place and a prize gets one certificate, which names both. */
function boardAwards({ game, rows }: Board, translator: Translator): Award[] {
  return rows.flatMap((row): Award[] => {
    const { place, prize, score, date } = row;
    const common = { who: row, game, date };
    const metal = PODIUM[place - 1];
    const prizeName = prize ? [words(`certificate.${prize}`)] : [];
    const details = [points(translator, score)];
    if (metal) {
      const title = words('certificate.place', { place: ordinal(place) });
      return [{ ...common, metal, emblem: place, title, details: [...details, ...prizeName] }];
    }
    return prize
      ? [{ ...common, metal: prize, emblem: 'star', title: words(`certificate.${prize}`), details }]
      : [];
  });
}

export function awardsOf(results: Results, translator: Translator): { podium: Award[]; prizes: Award[] } {
  const awards = [
    ...tournamentsOf(results).flatMap((tournament) => tournamentAwards(tournament, translator)),
    ...boardsOf(results).flatMap((board) => boardAwards(board, translator)),
  ];
  return {
    podium: awards.filter(({ emblem }) => emblem !== 'star'),
    prizes: awards.filter(({ emblem }) => emblem === 'star').slice(0, MOST_PRIZE_CERTIFICATES),
  };
}

/** A result that is unsigned or blocked has only the line for a name. */
function signature({ initials, picture: name }: Entrant, { say }: Translator): Markup {
  if (name) return picture(name, say(words(`picture.${name}`)));
  return markup`${/\w/.test(initials) && [...initials].map((letter) => markup`<b>${letter}</b>`)}`;
}

export function certificate(award: Award, heading: string, translator: PageTranslator): Markup {
  const { say, date } = translator;
  const { who, metal, emblem, title, game, details } = award;
  const number = who.number ?? (who.picture && Number(who.initials));
  return markup`<section class="certificate">${BUNTING}
<div><h2>${say(words('certificate'))}</h2><p class="occasion">${heading}</p></div>
${medal(metal, emblem)}
<div><p class="award">${say(title)}</p><p class="game">${translator.gameTitle(game)}</p><p class="details">${details.map(say).join(' · ')}</p></div>
<div class="who">${signature(who, translator)}</div>
<p class="line name">${say(words('certificate.name'))}</p>
<footer><p>${date(new Date(award.date))}${number ? markup`<br>${say(words('certificate.number', { number }))}` : ''}</p>${LOGO}<p class="line">${say(words('certificate.signature'))}</p></footer>
</section>
`;
}
