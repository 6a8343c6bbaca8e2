// The missions, in the order in which they are set, and the prize for each.
import { FLIGHTS } from './pickups.ts';
import { type AdventureState, type Happening, metresOf } from './state.ts';

export const HATS = [
  'party',
  'cap',
  'flower',
  'top',
  'pirate',
  'viking',
  'bobble',
  'wizard',
  'bunny',
  'crown',
] as const;
export const TRAILS = ['stars', 'bubbles', 'hearts', 'notes', 'flames', 'rainbow'] as const;
export type Hat = (typeof HATS)[number];
export type Trail = (typeof TRAILS)[number];
export type Prize = Hat | Trail;

export const isHat = (prize: Prize): prize is Hat => HATS.some((hat) => hat === prize);

export interface Outfit {
  hat: Hat | undefined;
  trail: Trail | undefined;
}

const is =
  (wantedType: Happening['type'], wanted?: Happening['what']) =>
  ({ type, what }: Happening) =>
    type === wantedType && (!wanted || what === wanted);

/** What counts towards each kind of mission. The counts add up over any number of runs. */
const COUNTED = {
  coins: is('collect', 'coin'),
  springs: is('bounce', 'spring'),
  trampolines: is('bounce', 'trampoline'),
  clouds: is('bounce', 'cloud'),
  ice: is('bounce', 'ice'),
  balloons: is('collect', 'balloon'),
  shots: is('shotDown'),
  stomps: is('stomp'),
  shields: is('saved'),
  flights: ({ type, what }: Happening) =>
    (type === 'collect' || type === 'prize') && what !== null && what in FLIGHTS,
};

/** A height must be reached in one run. */
export type Deed = keyof typeof COUNTED | 'height';

export interface Mission {
  deed: Deed;
  goal: number;
  prize: Prize | undefined;
}

/** Stored progress names a mission by its place here, so add new ones only at the end. */
const MISSIONS: readonly (readonly [Deed, goal: number, Prize])[] = [
  ['coins', 10, 'party'],
  ['height', 200, 'stars'],
  ['springs', 3, 'cap'],
  ['shots', 2, 'bubbles'],
  ['trampolines', 4, 'flower'],
  ['height', 500, 'top'],
  ['stomps', 2, 'pirate'],
  ['flights', 3, 'hearts'],
  ['clouds', 20, 'bunny'],
  ['coins', 150, 'notes'],
  ['height', 1200, 'viking'],
  ['balloons', 6, 'wizard'],
  ['shields', 5, 'flames'],
  ['ice', 15, 'bobble'],
  ['stomps', 15, 'rainbow'],
  ['height', 3000, 'crown'],
];

export const PRIZE_COUNT = MISSIONS.length;

/** Once every prize is won the missions come round again, a little longer each time. */
export function missionNumbered(number: number): Mission {
  const round = Math.floor(number / MISSIONS.length);
  const [deed, goal, prize] = MISSIONS[number % MISSIONS.length] ?? ['coins', 1, undefined];
  const longer = deed === 'height' ? goal + 100 * Math.min(round, 5) : goal * (1 + Math.min(round, 3));
  return { deed, goal: longer, prize: round === 0 ? prize : undefined };
}

/** The count after one more tick. */
export function countAfter({ deed, goal }: Mission, count: number, state: AdventureState): number {
  if (deed === 'height') return Math.min(goal, Math.max(count, metresOf(state)));
  return state.happenings.length === 0
    ? count
    : Math.min(goal, count + state.happenings.filter(COUNTED[deed]).length);
}
