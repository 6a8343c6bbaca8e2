/** The medals in rising order, each with the score that earns it. */
export const MEDALS = [
  { name: 'bronze', score: 5 },
  { name: 'silver', score: 15 },
  { name: 'gold', score: 30 },
  { name: 'diamond', score: 50 },
] as const;

export type Medal = (typeof MEDALS)[number];

/** The best medal that this score earns. */
export const medalFor = (score: number): Medal | undefined =>
  MEDALS.filter((medal) => medal.score <= score).at(-1);

export const nextMedal = (score: number): Medal | undefined => MEDALS.find((medal) => medal.score > score);
