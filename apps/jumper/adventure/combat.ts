// Shooting, stomping and getting hurt. These functions change the new state that a step is making.
import { bounce, isFlying } from './body.ts';
import {
  ATTACKS,
  attackTicks,
  HAZARDS,
  hazardX,
  hazardY,
  isDangerous,
  isStomped,
  roundTicks,
  touches,
} from './hazards.ts';
import { addCoins } from './pickups.ts';
import { type AdventureState, type Happening, note, type Shot } from './state.ts';
import type { Hazard } from './things.ts';
import { BODY_MIDDLE, FIELD_HEIGHT, SIGHT_LINE } from './world.ts';

const SHOT_SPEED = 17;
const SHOT_MARGIN = 4;
const RELOAD_TICKS = 14;
const FIREWORK_RELOAD_TICKS = 7;
const STOMP_THROW = 1.25;
const STOMP_COINS = 3;
const SHIELD_THROW = 1.6;

function replace(state: AdventureState, hazard: Hazard, by: Hazard | undefined): void {
  const hazards = state.course.hazards.flatMap((other) => (other.id === hazard.id ? (by ?? []) : other));
  state.course = { ...state.course, hazards };
}

function noteAt(state: AdventureState, type: Happening['type'], hazard: Hazard): void {
  note(state, type, hazard.kind, hazardX(hazard, state.tick), hazardY(hazard, state.tick));
}

function defeat(state: AdventureState, hazard: Hazard, how: 'stomp' | 'shotDown' | 'ram'): void {
  replace(state, hazard, undefined);
  noteAt(state, how, hazard);
}

/** A shot goes straight up, unless there is something to shoot in the quarter of the sky overhead. */
export function targetOf(state: Pick<AdventureState, 'tick' | 'x' | 'y' | 'course'>): Hazard | undefined {
  let nearest: Hazard | undefined;
  for (const hazard of state.course.hazards) {
    if (hazard.seenAt === null || hazard.hitsLeft === 0 || (nearest && nearest.y < hazard.y)) continue;
    const up = hazardY(hazard, state.tick) - state.y - BODY_MIDDLE;
    if (up > 0 && Math.abs(hazardX(hazard, state.tick) - state.x) < up + 20) nearest = hazard;
  }
  return nearest;
}

export function shoot(state: AdventureState): void {
  if (state.tick < state.reloadingUntil) return;
  const { x, tick } = state;
  const y = state.y + BODY_MIDDLE;
  const target = targetOf(state);
  const across = target ? hazardX(target, tick) - x : 0;
  const up = target ? hazardY(target, tick) - y : 1;
  const perUnit = SHOT_SPEED / Math.sqrt(across * across + up * up);
  const carried = isFlying(state) ? state.speedY : 0;
  state.shots = [...state.shots, { x, y, speedX: across * perUnit, speedY: up * perUnit + carried }];
  state.reloadingUntil = tick + (tick < state.fireworkUntil ? FIREWORK_RELOAD_TICKS : RELOAD_TICKS);
  note(state, 'shoot', null);
}

/** Returns false if the shot is spent. */
function keepsFlying(state: AdventureState, { x, y }: Shot): boolean {
  const hit = state.course.hazards.find(
    (hazard) =>
      hazard.hitsLeft > 0 &&
      hazard.seenAt !== null &&
      touches(hazard, x, y - BODY_MIDDLE, state.tick, SHOT_MARGIN),
  );
  if (!hit)
    return y < state.viewBottom + FIELD_HEIGHT && y > state.viewBottom && Math.abs(x - state.x) < 1000;
  if (hit.hitsLeft === 1) defeat(state, hit, 'shotDown');
  else {
    replace(state, hit, { ...hit, hitsLeft: hit.hitsLeft - 1 });
    noteAt(state, 'wound', hit);
  }
  return false;
}

export function moveShots(state: AdventureState): void {
  if (state.shots.length === 0) return;
  state.shots = state.shots
    .map((shot) => ({ ...shot, x: shot.x + shot.speedX, y: shot.y + shot.speedY }))
    .filter((shot) => keepsFlying(state, shot));
}

/** Spends the shield on a throw to safety, or else ends the run. */
export function loseLife(state: AdventureState, type: 'hurt' | 'fall', cause: Happening['what']): void {
  if (state.hasShield) {
    state.hasShield = false;
    state.ticksSinceBest = 0;
    bounce(state, 'shield', SHIELD_THROW);
    note(state, 'saved', cause);
    return;
  }
  state.fellAtTick = state.tick;
  if (type === 'hurt') state.speedY = 4;
  note(state, type, cause);
}

/** Starts the clock of a hazard that has come into sight, and announces each of its attacks. */
function watch(state: AdventureState, hazard: Hazard): void {
  const { tick } = state;
  const sightLine = state.viewBottom + SIGHT_LINE;
  if (hazard.seenAt === null) {
    if (hazard.y + hazard.swingY > sightLine) return;
    replace(state, hazard, { ...hazard, seenAt: tick });
    return noteAt(state, 'warn', hazard);
  }
  if (!ATTACKS[hazard.kind] || hazard.y < state.viewBottom) return;
  const attacking = attackTicks(hazard, tick);
  if (roundTicks(hazard, tick) === 0) noteAt(state, 'warn', hazard);
  if (attacking === 0) noteAt(state, 'attack', hazard);
  // An icicle stays at the top of the view until it drops.
  if (hazard.kind === 'icicle' && attacking <= 0 && hazard.y < sightLine)
    replace(state, hazard, { ...hazard, y: sightLine });
}

function meet(state: AdventureState, hazard: Hazard): void {
  const { x, y, tick } = state;
  if (isStomped(hazard, x, y, state.speedY, tick)) {
    defeat(state, hazard, 'stomp');
    bounce(state, hazard.kind, STOMP_THROW);
    return addCoins(state, STOMP_COINS * HAZARDS[hazard.kind].hits);
  }
  if (!touches(hazard, x, y, tick)) return;
  if (state.lastBounce.isSafe || tick < state.starUntil) {
    if (hazard.hitsLeft > 0) defeat(state, hazard, 'ram');
  } else if (isDangerous(hazard, tick) && hazard.y >= state.viewBottom) {
    loseLife(state, 'hurt', hazard.kind);
  }
}

export function faceHazards(state: AdventureState): void {
  for (const hazard of state.course.hazards) {
    watch(state, hazard);
    if (hazard.seenAt !== null && state.fellAtTick === null) meet(state, hazard);
  }
}
