/** What `a` does. People always dash; some rivals have a move of their own. */
export type Move = 'dash' | 'puff' | 'hop' | 'fade' | 'pull';

/** How a marble is built, and how a bot plays it. */
export interface Style {
  radius: number;
  mass: number;
  /** The share of the usual acceleration. */
  pace: number;
  /** Where it likes to be: at its target, in the middle, or circling its target. */
  stance: 'chase' | 'middle' | 'circle';
  move?: Move;
  /** It makes its move at a target this close. */
  reach: number;
  /** It steps out of the way of a dash. */
  dodges?: boolean;
}

export const PLAYER_STYLE: Style = { radius: 13, mass: 1, pace: 1, stance: 'chase', move: 'dash', reach: 52 };

/** In the order of the ladder. */
const TABLE = {
  mochi: { radius: 14, mass: 0.9, pace: 0.7, stance: 'chase', reach: 0 },
  peep: { radius: 10.5, mass: 0.75, pace: 1.2, stance: 'chase', reach: 0 },
  buzz: { radius: 11.5, mass: 0.85, pace: 1.15, stance: 'circle', move: 'dash', reach: 58 },
  shelly: { radius: 15, mass: 1.7, pace: 0.85, stance: 'middle', reach: 0 },
  bruno: { radius: 14, mass: 1.1, pace: 0.9, stance: 'chase', move: 'dash', reach: 78 },
  volt: { radius: 14, mass: 1.5, pace: 1.05, stance: 'chase', move: 'pull', reach: 60 },
  kit: { radius: 12.5, mass: 1, pace: 1.1, stance: 'middle', move: 'dash', reach: 46, dodges: true },
  puff: { radius: 12, mass: 1.15, pace: 1.05, stance: 'chase', move: 'puff', reach: 44 },
  hopper: { radius: 13, mass: 1, pace: 1, stance: 'chase', move: 'hop', reach: 60 },
  wisp: { radius: 13, mass: 0.95, pace: 1, stance: 'middle', move: 'fade', reach: 56 },
  king: { radius: 17, mass: 1.2, pace: 0.85, stance: 'chase', move: 'dash', reach: 56 },
} satisfies Record<string, Style>;

export type RivalId = keyof typeof TABLE;
export const RIVALS: Readonly<Record<RivalId, Style>> = TABLE;
export const RIVAL_IDS = Object.keys(TABLE) as RivalId[];

export const styleOf = (rival: RivalId | null): Style => (rival ? RIVALS[rival] : PLAYER_STYLE);
