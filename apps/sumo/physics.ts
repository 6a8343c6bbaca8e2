// How marbles roll, knock and fall. Every function changes the tick's own copy of the round.
import { clamp } from '../kit/maths.ts';
import { ARENAS, bumpersOf, floorRadius, TURN_PER_TICK, windAt } from './arenas.ts';
import { credit, isAirborne, isSolid, isUsing, massOf } from './moves.ts';
import { styleOf } from './rivals.ts';
import {
  between,
  distance,
  dot,
  lengthOf,
  MIDDLE,
  moved,
  scaled,
  sideways,
  towards,
  unit,
} from './vector.ts';
import type { Vector } from './vector.ts';
import { isOn, type Marble, note, type Round } from './world.ts';

/** Speed gained in a tick at full tilt. */
const ACCELERATION = 0.052;
/** The share of its speed that a marble loses in a tick. */
const DRAG = 0.034;
const SYRUP_DRAG = 0.1;
const WIND = 0.024;
/** The floor's edge is raised a little, so a marble that creeps onto it teeters and rolls back. */
const LIP = { width: 8, push: 0.036 };
/** Marbles part at least this fast, so that even a nudge is a bump. */
const LEAST_BOUNCE = 1.1;
/** And at most this fast, so that one knock from the middle of a full floor is not the end. */
const MOST_BOUNCE = 2;
const TOP_SPEED = 4;
const HAND_HALF_WIDTH = 3;
export const RESCUE_TICKS = 50;

export function accelerate(round: Round, marble: Marble): void {
  if (isUsing(marble, 'dash') || isAirborne(marble)) return;
  const { grip = 1, syrup, windy } = ARENAS[round.arena];
  const { dizzy, frozen, hot, windUp } = marble.timers;
  const control = dizzy + frozen > 0 ? 0 : windUp > 0 ? 0.3 : 1;
  const pace = styleOf(marble.rival).pace * (hot > 0 ? 1.3 : 1) * control;
  const isStuck = syrup?.some((patch) => distance(patch, marble) < patch.radius);
  let speed = scaled(marble.speed, 1 - (isStuck ? SYRUP_DRAG : DRAG * grip));
  speed = moved(speed, marble.steer, ACCELERATION * pace * (0.5 + grip / 2));
  if (windy) speed = moved(speed, windAt(round.age), WIND);
  if (lengthOf(marble) > floorRadius(round.age) - LIP.width) speed = moved(speed, unit(marble), -LIP.push);
  marble.speed = lengthOf(speed) > TOP_SPEED ? scaled(unit(speed), TOP_SPEED) : speed;
}

export function roll(round: Round, marble: Marble): void {
  Object.assign(marble, moved(marble, marble.speed));
  if (ARENAS[round.arena].spins && isSolid(marble)) {
    Object.assign(marble, moved(marble, sideways(marble), TURN_PER_TICK));
  }
  const growth = marble.timers.big > 0 ? 1.4 : isUsing(marble, 'puff') ? 1.8 : 1;
  marble.radius += clamp(styleOf(marble.rival).radius * growth - marble.radius, -0.4, 1.6);
}

function knock(round: Round, a: Marble, b: Marble): void {
  const overlap = a.radius + b.radius - distance(a, b);
  if (overlap <= 0) return;
  const way = towards(a, b);
  const share = massOf(a) / (massOf(a) + massOf(b));
  Object.assign(a, moved(a, way, -overlap * (1 - share)));
  Object.assign(b, moved(b, way, overlap * share));

  const closing = dot(between(b.speed, a.speed), way);
  const hitters = [a, b].filter((marble) => isUsing(marble, 'dash') || isUsing(marble, 'puff'));
  if (closing < -LEAST_BOUNCE / 2) return;
  const parting = hitters.length > 0 ? MOST_BOUNCE : clamp(closing, LEAST_BOUNCE, MOST_BOUNCE);
  // A dash spends itself on the hit, and the dasher stays about where it struck.
  const impulse = Math.min(closing, 1.6) + parting;
  a.speed = moved(a.speed, way, -impulse * (1 - share));
  b.speed = moved(b.speed, way, impulse * share);
  for (const marble of [a, b]) {
    const other = marble === a ? b : a;
    credit(marble, other.seat);
    if (hitters.includes(other) && !hitters.includes(marble)) marble.timers.dizzy = 12;
    if (!isUsing(marble, 'dash')) continue;
    marble.timers.move = 0;
    marble.speed = scaled(towards(marble, other), hitters.includes(other) ? -1.6 : -0.2);
  }
  const seat = (hitters[0] ?? a).seat;
  note(round, hitters.length > 0 ? 'smash' : 'bump', moved(a, way, a.radius), seat, impulse);
}

/** Bounces a marble off something fixed, whose surface is `radius` from `centre`. */
function rebound(round: Round, marble: Marble, centre: Vector, radius: number, kick: number): void {
  const overlap = radius + marble.radius - distance(centre, marble);
  if (overlap <= 0) return;
  const way = towards(centre, marble);
  Object.assign(marble, moved(marble, way, overlap));
  const leaving = dot(marble.speed, way);
  if (leaving >= kick) return;
  marble.speed = moved(marble.speed, way, kick - leaving);
  note(round, 'bumper', moved(centre, way, radius), marble.seat, kick - leaving);
}

export function collide(round: Round): void {
  const solid = round.marbles.filter(isSolid);
  const bumpers = bumpersOf(round.arena, round.age);
  solid.forEach((marble, index) => {
    for (const other of solid.slice(index + 1)) knock(round, marble, other);
    for (const bumper of bumpers) rebound(round, marble, bumper, bumper.radius, 1.5);
    if (!ARENAS[round.arena].hand) return;
    const along = clamp(dot(marble, round.turn), 0, floorRadius(round.age) - 6);
    rebound(round, marble, scaled(round.turn, along), HAND_HALF_WIDTH, 0.7 + along * TURN_PER_TICK);
  });
}

/** In the lobby, a wall stands where the floor ends. */
export function keepIn(round: Round, marble: Marble): void {
  const beyond = lengthOf(marble) - (floorRadius(round.age) - 4);
  if (beyond <= 0) return;
  const way = unit(marble);
  Object.assign(marble, moved(marble, way, -beyond));
  marble.speed = moved(marble.speed, way, -1.5 * Math.max(0, dot(marble.speed, way)));
}

/** How far the marble's middle is past an edge. It is negative while there is floor under it. */
export function overhang({ arena, age }: Round, marble: Vector): number {
  return Math.max(lengthOf(marble) - floorRadius(age), (ARENAS[arena].hole ?? -Infinity) - lengthOf(marble));
}

function rescue(round: Round, marble: Marble): void {
  const hole = ARENAS[round.arena].hole ?? 0;
  const landing = moved(MIDDLE, unit(marble), (hole + floorRadius(round.age + RESCUE_TICKS)) / 2);
  marble.speed = scaled(between(marble, landing), 1 / RESCUE_TICKS);
  marble.hasBalloon = false;
  marble.timers.rescue = RESCUE_TICKS;
  marble.timers.move = 0;
  note(round, 'rescue', marble, marble.seat);
}

/** Drops the marbles that have left the floor, furthest first. The last one on never falls, so there is no draw. */
export function dropMarbles(round: Round): void {
  const over = round.marbles
    .filter((marble) => isOn(marble) && !isAirborne(marble) && overhang(round, marble) > 0)
    .sort((a, b) => overhang(round, b) - overhang(round, a));
  for (const marble of over) {
    if (round.marbles.filter(isOn).length === 1) return;
    if (marble.hasBalloon) {
      rescue(round, marble);
      continue;
    }
    marble.ticksFalling = 0;
    note(round, 'fall', marble, marble.timers.credit > 0 ? marble.pushedBy : null);
  }
}
