// The dash, and the moves that some rivals have in its place.
import { type Move, styleOf } from './rivals.ts';
import { distance, dot, lengthOf, moved, scaled, towards, unit, type Vector } from './vector.ts';
import { isOn, type Marble, note, othersOn, type Round } from './world.ts';

export const MOVE_TICKS: Readonly<Record<Move, number>> = { dash: 11, puff: 50, hop: 40, fade: 45, pull: 80 };
export const RECHARGE_TICKS = 100;
const HOT_RECHARGE_TICKS = 30;
const DASH_SPEED = 3.5;
/** A dash that hits nothing slows to this, so that a miss is a scare and seldom a fall. */
const SPEED_AFTER_DASH = 1;
/** A dash homes in on a marble that is this near, and within about 45 degrees of the way it is steered. */
const HOMING = { reach: 90, cosine: 0.7 };
const CREDIT_TICKS = 180;

export const isUsing = (marble: Marble, move: Move): boolean =>
  marble.timers.move > 0 && styleOf(marble.rival).move === move;

export const isAirborne = (marble: Marble): boolean => marble.timers.rescue > 0 || isUsing(marble, 'hop');

export const isSolid = (marble: Marble): boolean =>
  isOn(marble) && !isAirborne(marble) && !isUsing(marble, 'fade');

export const canMove = ({ timers }: Marble): boolean =>
  timers.recharge + timers.windUp + timers.frozen + timers.rescue === 0;

export function massOf(marble: Marble): number {
  const isBraced = isUsing(marble, 'dash') || isUsing(marble, 'puff');
  return styleOf(marble.rival).mass * (marble.timers.big > 0 ? 2 : 1) * (isBraced ? 2 : 1);
}

export function credit(marble: Marble, seat: number | null): void {
  marble.pushedBy = seat;
  marble.timers.credit = CREDIT_TICKS;
}

export function nearest<Thing extends Vector>(from: Vector, things: readonly Thing[]): Thing | undefined {
  return [...things].sort((a, b) => distance(from, a) - distance(from, b))[0];
}

/** The marble that a dash would go for. With no steering, that is simply the nearest. */
export function dashTarget(round: Round, marble: Marble): Marble | undefined {
  const others = othersOn(round, marble);
  if (lengthOf(marble.steer) < 0.25) return nearest(marble, others);
  const isAhead = (other: Marble): boolean =>
    distance(marble, other) < HOMING.reach && dot(towards(marble, other), unit(marble.steer)) > HOMING.cosine;
  return nearest(marble, others.filter(isAhead));
}

/** Throws every marble within `reach` away from a place, except the one that caused it. */
export function blast(round: Round, from: Vector, reach: number, force: number, seat: number | null): void {
  for (const marble of round.marbles) {
    if (marble.seat === seat || !isSolid(marble) || distance(from, marble) > reach) continue;
    marble.speed = moved(marble.speed, towards(from, marble), force / massOf(marble));
    marble.timers.dizzy = 10;
    if (seat !== null) credit(marble, seat);
  }
}

export function startMove(round: Round, marble: Marble): void {
  const { move } = styleOf(marble.rival);
  if (!move) return;
  marble.timers.move = MOVE_TICKS[move];
  marble.timers.recharge = marble.timers.hot > 0 ? HOT_RECHARGE_TICKS : MOVE_TICKS[move] + RECHARGE_TICKS;
  note(round, move === 'dash' ? 'dash' : 'move', marble, marble.seat);
  const target = dashTarget(round, marble);
  const way = target ? towards(marble, moved(target, target.speed, 4)) : unit(marble.steer);
  if (move === 'dash') marble.speed = scaled(way, DASH_SPEED);
  if (move === 'hop') marble.speed = scaled(way, 0.9);
}

/** One tick of a move that is under way. */
export function continueMove(round: Round, marble: Marble): void {
  const isEnding = marble.timers.move === 1;
  if (isUsing(marble, 'dash') && isEnding) marble.speed = scaled(unit(marble.speed), SPEED_AFTER_DASH);
  if ((isUsing(marble, 'hop') || isUsing(marble, 'fade')) && isEnding) {
    blast(round, marble, 42, 1.7, marble.seat);
    note(round, 'stomp', marble, marble.seat);
  }
  if (!isUsing(marble, 'pull')) return;
  for (const other of othersOn(round, marble)) other.speed = moved(other.speed, towards(other, marble), 0.04);
  if (isEnding) {
    blast(round, marble, 46, 2, marble.seat);
    note(round, 'stomp', marble, marble.seat);
  }
}
