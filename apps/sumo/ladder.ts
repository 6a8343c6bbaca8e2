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
  ['clock', 'volt'],
  ['peak', 'wisp', 'volt'],
  ['dojo', 'king'],
];

const SKILL_PER_RUNG = 0.04;
/** Winning every rung that is a multiple of this gives back a lost heart. */
export const RUNGS_PER_HEART = 3;

/** Rungs count from 1. Past the king, the rivals come back in twos and threes. */
export function rungAt(rung: number): Rung {
  const skill = (rung - 1) * SKILL_PER_RUNG;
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

/** A quick win earns up to 200 more. */
export const pointsForWin = (rung: number, seconds: number): number =>
  100 * rung + 10 * Math.max(0, 20 - Math.floor(seconds));
