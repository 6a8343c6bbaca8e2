import type { Thresholds } from './event.ts';

/** In the order of a game's thresholds. */
export const PRIZES = ['bronze', 'silver', 'gold'] as const;
export type Prize = (typeof PRIZES)[number];

export const NO_PRIZES: Thresholds = [0, 0, 0];

export function thresholdsOf(prizes: Record<string, Thresholds> | undefined, game: string): Thresholds {
  return (prizes && Object.hasOwn(prizes, game) && prizes[game]) || NO_PRIZES;
}

const onOffer = (thresholds: Thresholds): { prize: Prize; score: number }[] =>
  PRIZES.map((prize, at) => ({ prize, score: thresholds[at] ?? 0 })).filter(({ score }) => score > 0);

/** The best prize that a score wins. */
export function prizeFor(thresholds: Thresholds, score: number): Prize | undefined {
  return onOffer(thresholds)
    .reverse()
    .find((offer) => score >= offer.score)?.prize;
}

/** The nearest prize that is better than the one that a score wins. */
export function nextPrize(
  thresholds: Thresholds,
  score: number,
): { prize: Prize; score: number } | undefined {
  const offers = onOffer(thresholds);
  const won = offers.findIndex(({ prize }) => prize === prizeFor(thresholds, score));
  return offers.slice(won + 1).sort((a, b) => a.score - b.score)[0];
}
