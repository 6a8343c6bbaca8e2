// Pick-ups and hazards, which drop onto the floor during a round.
import type { Random } from '../kit/random.ts';
import { ARENAS, safeRadius } from './arenas.ts';
import { blast, isSolid, nearest } from './moves.ts';
import { overhang } from './physics.ts';
import { distance, lengthOf, MIDDLE, moved, scaled, sideways, towards, unit, type Vector } from './vector.ts';
import { isOn, type Item, type ItemKind, type Marble, note, othersOn, type Round } from './world.ts';

/** The order in which a player first meets them. */
export const ITEMS: readonly ItemKind[] = [
  'rice',
  'bomb',
  'chilli',
  'banana',
  'balloon',
  'gong',
  'whirlwind',
  'snowflake',
];

/** An item's shadow shows for this long before it lands and can be touched. */
export const LANDING_TICKS = 45;
export const BOMB = { ticks: LANDING_TICKS + 130, reach: 46 };
export const LIFE_TICKS = 540;
const ITEM_RADIUS = 8;
const POWER_TICKS = 420;

/** Drops it on the safe part of the floor, at the best of a few tries to land clear of everything. */
export function dropItem(round: Round, kind: ItemKind, random: Random): void {
  const { hole = 0, bumpers = [] } = ARENAS[round.arena];
  const things: Vector[] = [...round.marbles.filter(isOn), ...round.items, ...bumpers];
  const room = (place: Vector): number => distance(place, nearest(place, things) ?? place);
  const places = [0, 1, 2, 3].map(() => {
    const way = unit({ x: random.next() - 0.5, y: random.next() - 0.5 });
    return scaled(way, hole + (safeRadius(round.age) - hole) * (0.2 + 0.45 * random.next()));
  });
  round.items.push({ ...(places.sort((a, b) => room(b) - room(a))[0] ?? MIDDLE), kind, age: 0 });
}

function use(round: Round, item: Item, marble: Marble): void {
  const { timers } = marble;
  if (item.kind === 'rice') timers.big = POWER_TICKS;
  if (item.kind === 'chilli') Object.assign(timers, { hot: POWER_TICKS, recharge: 0 });
  if (item.kind === 'balloon') marble.hasBalloon = true;
  if (item.kind === 'gong') blast(round, item, Infinity, 1.7, marble.seat);
  if (item.kind === 'snowflake') for (const other of othersOn(round, marble)) other.timers.frozen = 100;
  if (item.kind === 'banana') {
    timers.dizzy = 40;
    marble.speed = scaled(unit(marble.speed), 1.3);
  }
  note(round, item.kind, item, marble.seat);
}

function whirl(round: Round, item: Item): void {
  if (lengthOf(item) > 1) Object.assign(item, moved(item, sideways(unit(item)), 0.45));
  for (const marble of round.marbles) {
    if (!isSolid(marble) || marble.timers.dizzy > 0 || distance(item, marble) > marble.radius + 9) continue;
    const away = towards(item, marble);
    marble.speed = scaled(moved(away, sideways(away)), 1.2);
    marble.timers.dizzy = 16;
    note(round, 'whirlwind', marble, marble.seat);
  }
}

/** Returns false once the item is used up or gone. */
function stepItem(round: Round, item: Item): boolean {
  if (++item.age < LANDING_TICKS) return true;
  if (item.age > LIFE_TICKS || overhang(round, item) > 0) return false;
  if (item.kind === 'whirlwind') {
    whirl(round, item);
    return true;
  }
  const marble = nearest(item, round.marbles.filter(isSolid));
  const gap = marble ? distance(item, marble) - marble.radius - ITEM_RADIUS : Infinity;
  if (item.kind !== 'bomb') {
    if (marble && gap < 0) use(round, item, marble);
    return gap >= 0;
  }
  // A bomb can be nudged towards somebody else.
  if (marble && gap < 0) Object.assign(item, moved(item, towards(marble, item), -gap));
  if (item.age < BOMB.ticks) return true;
  blast(round, item, BOMB.reach, 2.3, null);
  note(round, 'bomb', item, null);
  return false;
}

export function stepItems(round: Round): void {
  round.items = round.items.filter((item) => stepItem(round, item));
}
