// How a bot decides where to roll and when to strike.
import { lerp } from '../kit/maths.ts';
import type { Random } from '../kit/random.ts';
import { ARENAS, safeRadius } from './arenas.ts';
import { type Command, STILL } from './events.ts';
import { BOMB } from './items.ts';
import { canMove, isSolid, isUsing, nearest } from './moves.ts';
import { styleOf } from './rivals.ts';
import {
  distance,
  dot,
  lengthOf,
  limited,
  MIDDLE,
  moved,
  scaled,
  sideways,
  towards,
  unit,
} from './vector.ts';
import type { Vector } from './vector.ts';
import { isPickUp, type Marble, othersOn, type Round } from './world.ts';

const ahead = (marble: Marble, ticks: number): Vector => moved(marble, marble.speed, ticks);

/** Where the marble would like to be. */
function goalOf(round: Round, marble: Marble, target: Marble, care: number): Vector {
  const treats = round.items.filter(({ kind }) => isPickUp(kind));
  const treat = nearest(marble, treats);
  if (treat && distance(marble, treat) < care * distance(target, treat)) return treat;
  const { stance } = styleOf(marble.rival);
  const aim = ahead(target, 12 * care);
  if (stance === 'middle') return lengthOf(aim) < 36 ? aim : MIDDLE;
  if (stance === 'circle' && !canMove(marble)) {
    const out = towards(target, marble);
    return moved(target, unit(moved(out, sideways(out))), 46);
  }
  // Whoever is nearer the middle pushes the other outwards, so a careful bot gets inside first.
  const isOutside = lengthOf(marble) > lengthOf(target) + 8;
  return isOutside ? scaled(aim, 1 - 0.7 * care) : aim;
}

/** A push away from whatever is about to hurt. */
function dangerAt(round: Round, marble: Marble, place: Vector, care: number): Vector {
  const { hole } = ARENAS[round.arena];
  const edge = safeRadius(round.age);
  const margin = Math.min(edge / 2, lerp(14, 34, care));
  let push = scaled(unit(place), -3 * Math.max(0, (lengthOf(place) - edge + margin) / margin));
  if (hole) {
    const nearness = Math.max(0, hole + 20 - Math.min(lengthOf(place), lengthOf(marble))) / 8;
    const round = sideways(unit(marble));
    push = moved(
      moved(push, unit(marble), nearness),
      round,
      Math.sign(dot(round, marble.speed)) * nearness * 0.3,
    );
  }
  for (const item of round.items) {
    const reach = item.kind === 'bomb' ? BOMB.reach + 6 : 32;
    if (!isPickUp(item.kind) && distance(item, place) < reach)
      push = moved(push, towards(item, marble), 1.4 * care);
  }
  return push;
}

function dodgeOf(marble: Marble, target: Marble): Vector {
  const across = sideways(towards(target, marble));
  return dot(across, marble) > 0 ? scaled(across, -1) : across;
}

function wantsToStrike(round: Round, marble: Marble, target: Marble, care: number): boolean {
  const { move, reach } = styleOf(marble.rival);
  if (!move || !canMove(marble) || !isSolid(target) || distance(marble, target) > reach) return false;
  // A careful bot does not dash where a miss would carry it off.
  const landing = lengthOf(moved(marble, towards(marble, target), Math.min(44, distance(marble, target))));
  const isSafe = landing < safeRadius(round.age) + 4 && landing > (ARENAS[round.arena].hole ?? 0);
  return move !== 'dash' || isSafe || care < 0.15;
}

/** What the marble should do now. `care` runs from 0, heedless, to 1, as good as these tactics get. */
export function decide(round: Round, marble: Marble, care: number): Command {
  const target = nearest(marble, othersOn(round, marble));
  if (!target) return STILL;
  const place = ahead(marble, lerp(8, 22, care) / (ARENAS[round.arena].grip ?? 1));
  const goal = goalOf(round, marble, target, care);
  const isThreatened = isUsing(target, 'dash') || (canMove(target) && distance(marble, target) < 44);
  const dash = wantsToStrike(round, marble, target, care);
  if (dash) return { steer: towards(marble, target), dash };
  const wish =
    styleOf(marble.rival).dodges && isThreatened
      ? dodgeOf(marble, target)
      : scaled(towards(marble, goal), Math.min(1, distance(marble, goal) / 12));
  return { steer: limited(moved(wish, dangerAt(round, marble, place, care))), dash };
}

/** A bot inside the rules. The less its skill, the more seldom it thinks, and the worse and softer it steers. */
export function botCommand(round: Round, marble: Marble, random: Random): Command {
  const care = Math.min(1, round.skill);
  const thinkEvery = Math.round(lerp(18, 5, care));
  if ((round.age + marble.seat * 3) % thinkEvery !== 0) return { steer: marble.steer, dash: false };
  const { steer, dash } = decide(round, marble, care);
  const slip = { x: random.next() - 0.5, y: random.next() - 0.5 };
  const strength = 0.62 + 0.38 * round.skill;
  return {
    steer: scaled(limited(moved(steer, slip, lerp(0.9, 0.1, care))), strength),
    dash: dash && random.next() < lerp(0.35, 0.8, care),
  };
}

/** How long a bot shows its move before making it. Even the best leaves a person time to answer. */
export const windUpTicks = (skill: number): number => Math.round(lerp(40, 16, Math.min(1, skill)));
