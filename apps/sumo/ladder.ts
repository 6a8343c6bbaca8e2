import { ARENA_IDS, type ArenaId } from './arenas.ts';
import { RIVAL_IDS, type RivalId } from './rivals.ts';

export interface Rung {
  arena: ArenaId;
  rivals: readonly RivalId[];
  /** How well the rivals play, from 0. It never stops rising. */
  skill: number;
}

/** Each rung brings one new rival or one new arena. */
const RUNGS: readonly (readonly [ArenaId, ...RivalId[]])[] = [
  ['dojo', 'mochi'],
  ['dojo', 'peep'],
  ['ice', 'mochi', 'peep'],
  ['ice', 'bruno'],
  ['pinball', 'peep', 'bruno'],
  ['dojo', 'shelly'],
  ['pancake', 'mochi', 'shelly', 'peep'],
  ['pancake', 'buzz'],
  ['record', 'buzz', 'bruno'],
  ['ice', 'puff'],
  ['peak', 'shelly', 'puff'],
  ['peak', 'kit'],
  ['doughnut', 'mochi', 'buzz', 'peep'],
  ['pinball', 'hopper'],
  ['clock', 'kit', 'shelly'],
  ['record', 'wisp'],
  ['pancake', 'hopper', 'puff', 'mochi'],
  ['dojo', 'volt'],
  ['peak', 'wisp', 'volt'],
  ['dojo', 'king'],
];

/** Skill rises quickly over the first rungs, and then slowly for ever. */
const skillAt = (rung: number): number => 0.17 * Math.min(rung - 1, 4) + 0.012 * Math.max(0, rung - 5);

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

export const pointsForPush = (rung: number): number => 50 + 10 * rung;

/** A win is worth double from the third in a row, and a quick one earns up to 200 more. */
export const pointsForWin = (rung: number, winsInARow: number, seconds: number): number =>
  100 * rung * (winsInARow >= WINS_PER_HEART ? 2 : 1) + 10 * Math.max(0, 20 - Math.floor(seconds));
