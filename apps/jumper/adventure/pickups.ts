// What coins and helpers do. These functions change the new state that a step is making.
import { TICKS_PER_SECOND } from '../../kit/game.ts';
import { bounce, isFlying } from './body.ts';
import type { PickupKind } from './features.ts';
import { type AdventureState, note } from './state.ts';
import type { Pickup, Platform } from './things.ts';
import { BODY_MIDDLE, sidewaysTo } from './world.ts';

/** Every so many coins win a shield, or a propeller for a jumper that has one. */
export const COINS_PER_PRIZE = 25;
export const MAGNET_TICKS = 12 * TICKS_PER_SECOND;
export const STAR_TICKS = 8 * TICKS_PER_SECOND;
const LIFEBELT_TICKS = 20 * TICKS_PER_SECOND;
const FIREWORK_TICKS = 10 * TICKS_PER_SECOND;
export const BOOT_BOUNCES = 4;
const GEM_COINS = 10;
const CHEST_COINS = 5;
const REACH = 34;
const MAGNET_REACH = 190;
const BALLOON_THROW = 1.25;

export const FLIGHTS = {
  propeller: { speed: 7, ticks: 130 },
  kite: { speed: 5.5, ticks: 210 },
  rocket: { speed: 13, ticks: 110 },
  wormhole: { speed: 22, ticks: 60 },
  cannon: { speed: 27, ticks: 30 },
} as const;

function takeOff(state: AdventureState, kind: keyof typeof FLIGHTS): void {
  bounce(state, kind);
  state.lastBounce = { ...state.lastBounce, isSafe: true };
  state.speedY = FLIGHTS[kind].speed;
  state.flyingUntil = state.tick + FLIGHTS[kind].ticks;
}

export function addCoins(state: AdventureState, count: number): void {
  const isPrize = (state.coins % COINS_PER_PRIZE) + count >= COINS_PER_PRIZE;
  state.coins += count;
  if (!isPrize) return;
  const prize = state.hasShield ? 'propeller' : 'shield';
  note(state, 'prize', prize);
  if (prize === 'shield') state.hasShield = true;
  else if (isFlying(state)) state.flyingUntil += FLIGHTS.propeller.ticks / 3;
  else takeOff(state, prize);
}

export function openChest(state: AdventureState, { x, y }: Platform): void {
  note(state, 'collect', 'chest', x, y + BODY_MIDDLE);
  addCoins(state, CHEST_COINS);
}

function use(state: AdventureState, kind: PickupKind): void {
  if (kind === 'coin' || kind === 'gem') addCoins(state, kind === 'gem' ? GEM_COINS : 1);
  else if (kind === 'shield') state.hasShield = true;
  else if (kind === 'magnet') state.magnetUntil = state.tick + MAGNET_TICKS;
  else if (kind === 'star') state.starUntil = state.tick + STAR_TICKS;
  else if (kind === 'lifebelt') state.netUntil = state.tick + LIFEBELT_TICKS;
  else if (kind === 'firework') state.fireworkUntil = state.tick + FIREWORK_TICKS;
  else if (kind === 'boots') state.bootBounces = BOOT_BOUNCES;
  else if (kind === 'balloon') bounce(state, kind, Math.max(BALLOON_THROW, state.speedY / 9));
  else takeOff(state, kind);
}

function isReached(state: AdventureState, { kind, x, y }: Pickup): boolean {
  const isMoney = kind === 'coin' || kind === 'gem';
  const reach = isMoney && state.tick < state.magnetUntil ? MAGNET_REACH : REACH;
  if (Math.abs(y - state.y - BODY_MIDDLE) > reach || Math.abs(sidewaysTo(state.x, x)) > reach) return false;
  // One flight must end before the next can begin.
  return !isFlying(state) || !(kind in FLIGHTS || kind === 'balloon');
}

export function collect(state: AdventureState): void {
  for (const pickup of state.course.pickups) {
    if (!isReached(state, pickup)) continue;
    state.course = { ...state.course, pickups: state.course.pickups.filter((other) => other !== pickup) };
    note(state, 'collect', pickup.kind, pickup.x, pickup.y);
    use(state, pickup.kind);
  }
}
