import { ARENA_IDS, type ArenaId } from './arenas.ts';
import { RIVAL_IDS, type RivalId } from './rivals.ts';

export interface Rung {
  arena: ArenaId;
  rivals: readonly RivalId[];
  /** How well the rivals play, from 0. It never stops rising. */
  skill: number;
}

/** Each rung brings one new rival or one new arena, until the last two before the king. */
const RUNGS: readonly (readonly [ArenaId, ...RivalId[]])[] = [
  ['dojo', 'mochi'],
  ['dojo', 'peep'],
  ['ice', 'mochi', 'peep'],
  ['ice', 'buzz'],
  ['pancake', 'peep', 'buzz'],
  ['dojo', 'shelly'],
  ['pinball', 'mochi', 'shelly'],
  ['dojo', 'bruno'],
  ['ice', 'volt'],
  ['pancake', 'kit'],
  ['ice', 'puff'],
  ['doughnut', 'mochi', 'buzz', 'peep'],
  ['pinball', 'hopper'],
  ['record', 'buzz', 'bruno'],
  ['peak', 'shelly', 'puff'],
  ['record', 'wisp'],
  ['clock', 'kit', 'shelly'],
  ['peak', 'wisp', 'volt'],
  ['pancake', 'hopper', 'puff', 'mochi'],
  ['palace', 'king'],
];

/** Skill rises quickly over the first rungs, slowly up to the king, and then faster for ever. */
const skillAt = (rung: number): number =>
  0.19 * Math.min(rung - 1, 4) + 0.01 * Math.max(0, rung - 5) + 0.025 * Math.max(0, rung - RUNGS.length);

/** This many wins in a row give back a lost heart. */
export const WINS_PER_HEART = 3;

/** Rungs count from 1. Past the king, the rivals come back in twos and threes. */
export function rungAt(rung: number): Rung {
  const skill = skillAt(rung);
  const [arena, ...rivals] = RUNGS[rung - 1] ?? [];
  if (arena) return { arena, rivals, skill };
  const rivalAt = (place: number): RivalId => RIVAL_IDS[2 + ((rung + place * 4) % 9)] ?? 'king';
  return {
    arena: ARENA_IDS[(rung * 3) % ARENA_IDS.length] ?? 'dojo',
    rivals: (rung % 2 === 0 ? [0, 1, 2] : [0, 1]).map(rivalAt),
    skill,
  };
}

/** The rival that a rung introduces, if it does. */
export const newRivalAt = (rung: number): RivalId | undefined =>
  RIVAL_IDS.find((id) => RUNGS.findIndex((listed) => listed.includes(id)) === rung - 1);

export const pointsForPush = (rung: number): number => 50 + 10 * rung;

/** A win is worth double from the third in a row, treble from the sixth, and so on up to five times. */
export const multiplierFor = (winsInARow: number): number =>
  Math.min(5, 1 + Math.floor(winsInARow / WINS_PER_HEART));

/** A quick win earns up to 200 more. */
export const pointsForWin = (rung: number, winsInARow: number, seconds: number): number =>
  100 * rung * multiplierFor(winsInARow) + 10 * Math.max(0, 20 - Math.floor(seconds));
