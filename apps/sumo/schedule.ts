// Who meets whom in each round, on which floor, and what drops in.
import { TICKS_PER_SECOND } from '../kit/game.ts';
import type { Random } from '../kit/random.ts';
import { ARENA_IDS, type ArenaId, ringsLost } from './arenas.ts';
import { dropItem, ITEMS } from './items.ts';
import { rungAt } from './ladder.ts';
import { RIVAL_IDS } from './rivals.ts';
import { type Novelty, peopleOf, type SumoState } from './state.ts';
import { createMarble, createRound } from './world.ts';

/** On the ladder, a new item drops whenever nothing has been new for this long. */
const PATIENCE_TICKS = 19 * TICKS_PER_SECOND;
const ITEM_EVERY_TICKS = 5 * TICKS_PER_SECOND;
const FIRST_ITEM_TICKS = 150;

function meet(state: SumoState, things: readonly Novelty[]): void {
  const fresh = things.filter((thing) => !state.met.includes(thing));
  if (fresh.length === 0) return;
  state.met = [...state.met, ...fresh];
  state.ticksSinceNew = 0;
}

/** The empty seats, starting with the one across the ring from the first person. */
function freeSeats(state: SumoState): number[] {
  const [first = 0] = peopleOf(state);
  return [3, 1, 2].map((step) => first ^ step).filter((seat) => !state.seats[seat]);
}

export function fillWithBots(state: SumoState, random: Random): void {
  for (const seat of freeSeats(state).slice(0, Math.max(0, state.matchSize - peopleOf(state).length))) {
    const unseated = RIVAL_IDS.filter(
      (id) => id !== 'king' && !state.seats.some((taken) => taken?.rival === id),
    );
    state.seats[seat] = { rival: random.pick(unseated), wins: 0, isAway: false };
  }
}

function seatRivals(state: SumoState): ArenaId {
  const { arena, rivals } = rungAt(state.roundNumber);
  state.seats = state.seats.map((seat) => (seat?.rival === null ? seat : null));
  freeSeats(state).forEach((seat, index) => {
    const rival = rivals[index];
    if (rival) state.seats[seat] = { rival, wins: 0, isAway: false };
  });
  meet(state, rivals);
  return arena;
}

/** A match opens on the plain floor, and then visits every other before it repeats one. */
function matchArena(state: SumoState, random: Random): ArenaId {
  const unseen = ARENA_IDS.filter((arena) => !state.met.includes(arena));
  return state.roundNumber === 1 ? 'dojo' : random.pick(unseen.length > 0 ? unseen : ARENA_IDS);
}

export function beginRound(state: SumoState, random: Random): void {
  const isLadder = state.mode === 'ladder';
  const arena = isLadder ? seatRivals(state) : matchArena(state, random);
  const marbles = state.seats.flatMap((seat, index) => (seat ? [createMarble(index, seat.rival)] : []));
  meet(state, [arena]);
  state.round = createRound(arena, marbles, isLadder ? rungAt(state.roundNumber).skill : state.matchSkill);
  Object.assign(state, { phase: 'ready', ticks: 0, hitStop: 0, hasPlayed: false, roundWinner: null });
}

/** Drops an item if one is due. The ladder drops only those that it has introduced, and a match any. */
export function dropDueItem(state: SumoState, random: Random): void {
  const { round, mode, met } = state;
  const unmet = ITEMS.find((kind) => !met.includes(kind));
  const isFirstRound = state.roundNumber === 1;
  if (mode === 'ladder' && unmet && state.ticksSinceNew >= PATIENCE_TICKS) {
    meet(state, [unmet]);
    return dropItem(round, unmet, random);
  }
  if (round.age % ITEM_EVERY_TICKS !== FIRST_ITEM_TICKS || ringsLost(round.age) > 2 || isFirstRound) return;
  const kinds = mode === 'match' ? ITEMS : ITEMS.filter((kind) => met.includes(kind));
  if (kinds.length === 0) return;
  const kind = random.pick(kinds);
  meet(state, [kind]);
  dropItem(round, kind, random);
}
