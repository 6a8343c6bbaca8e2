// What is said across the screen, and when.
import { TICKS_PER_SECOND } from '../../kit/game.ts';
import type { Text } from '../../kit/text.ts';
import { formatScore } from '../../kit/view/format.ts';
import { PALETTE } from '../../kit/view/palette.ts';
import { ITEMS } from '../items.ts';
import { multiplierFor } from '../ladder.ts';
import { RIVAL_IDS } from '../rivals.ts';
import { isDecided } from '../standings.ts';
import { peopleOf, ROUNDS_TO_WIN, type SumoState } from '../state.ts';
import { words } from '../words.ts';
import { characterOf } from './characters.ts';

export interface Announcement {
  title?: Text;
  /** The colour of the title. */
  colour?: string;
  tip?: Text;
  /** How long each stays up. Until the next announcement, when left out. */
  titleMs?: number;
  tipMs?: number;
}

export const TIP_MS = 3200;

export const WAITING: Announcement = { tip: words('pressToJoin') };
export const CARRY_ON: Announcement = { tip: words('carryOn') };

export const secondsLeft = ({ ticks, lobbyTicks }: SumoState): number =>
  Math.ceil((lobbyTicks - ticks) / TICKS_PER_SECOND);

function opening(state: SumoState, fresh: readonly string[], isRetry: boolean): Announcement {
  const { arena } = state.round;
  const timing = { titleMs: 1600, tipMs: TIP_MS };
  const rival = RIVAL_IDS.find((id) => fresh.includes(id));
  if (rival) return { ...timing, title: words(`${rival}.name`), tip: words(`${rival}.tip`) };
  if (state.mode === 'ladder' && isRetry)
    return {
      ...timing,
      title: words(state.hearts === 1 ? 'lastChance' : 'again'),
      tip: words(`${arena}.tip`),
    };
  const isMatchPoint = state.mode === 'match' && state.seats.some((seat) => seat?.wins === ROUNDS_TO_WIN - 1);
  return {
    ...timing,
    title: words(isMatchPoint ? 'matchPoint' : `${arena}.name`),
    tip: words(`${arena}.tip`),
  };
}

export function result(before: SumoState, state: SumoState): Announcement {
  const seat = state.roundWinner ?? 0;
  const rival = state.seats[seat]?.rival ?? null;
  const { colour } = characterOf(seat, rival);
  if (state.mode === 'ladder' && !rival) {
    const points = state.score - before.score;
    const kind =
      state.hearts > before.hearts
        ? 'pointsAndHeart'
        : multiplierFor(state.winsInARow) > 1
          ? 'pointsAndStreak'
          : 'points';
    const tip = words(kind, { points: formatScore(points), wins: state.winsInARow });
    const isKingBeaten = state.seats.some((other) => other?.rival === 'king');
    return {
      title: words(isKingBeaten ? 'takesMatch' : 'youWin'),
      colour: PALETTE.sun,
      ...(points > 0 && { tip }),
    };
  }
  const title = rival
    ? words('rivalWins', { name: words(`${rival}.name`) })
    : words('playerWins', { player: seat + 1 });
  return { title, colour, ...(state.mode === 'match' && isDecided(state) && { tip: words('takesMatch') }) };
}

/** What to say because of one tick, if anything. */
export function announcementOf(
  before: SumoState,
  state: SumoState,
  isByTouch: boolean,
): Announcement | undefined {
  const { phase } = state;
  if (phase === 'lobby') {
    if (before.phase === 'lobby' && before.ticks > 0 && secondsLeft(before) === secondsLeft(state))
      return undefined;
    const tip = isByTouch
      ? peopleOf(state).length > 1
        ? 'dragByCorner'
        : 'tapToDash'
      : peopleOf(state).length < 4
        ? 'anyoneElse'
        : 'pushThemOff';
    return { title: String(secondsLeft(state)), tip: words(tip) };
  }
  const fresh = state.met === before.met ? [] : state.met.slice(before.met.length);
  if (phase !== before.phase) {
    if (phase === 'ready')
      return opening(state, fresh, before.phase === 'result' && before.roundNumber === state.roundNumber);
    if (phase === 'result') return result(before, state);
    return undefined;
  }
  const item = ITEMS.find((kind) => fresh.includes(kind));
  if (item) return { tip: words(`${item}.tip`), tipMs: TIP_MS };
  const gone = state.seats.findIndex((seat, index) => seat?.isAway && !before.seats[index]?.isAway);
  return gone >= 0 && state.mode === 'match'
    ? { tip: words('standIn', { player: gone + 1 }), tipMs: TIP_MS }
    : undefined;
}
