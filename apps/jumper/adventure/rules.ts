import type { Game } from '../../kit/game.ts';
import { PATIENCE_TICKS } from '../climber.ts';
import { NOT_STEERED, watchSteering } from '../waiting.ts';
import { bounce, fellThrough, fly, isFlying, land } from './body.ts';
import { faceHazards, loseLife, moveShots, shoot } from './combat.ts';
import { advanceCourse, startCourse } from './course.ts';
import { type Feature, stageAt } from './features.ts';
import { collect, FLIGHTS, openChest } from './pickups.ts';
import { type AdventureState, metresOf, nextState, note, NOTHING } from './state.ts';
import type { Platform } from './things.ts';
import { FIELD_WIDTH, MOON_PULL, ORDINARY_PULL, SCROLL_LINE, SIGHT_LINE } from './world.ts';

/** One tick's steering, from `-6` to `6`, with an `a` after it for a shot. */
export type AdventureEvent = `${number}` | `${number}a`;

export const toAdventureEvent = (steer: number, isShot: boolean): AdventureEvent =>
  isShot ? `${steer}a` : `${steer}`;

/** The game goes on this long after a fall, so that the fall is seen. */
const FALL_TICKS = 45;
export const START_VIEW_BOTTOM = -44;
const GOO = { overFloor: 12, floodSpeed: 2, chaseSpeed: 0.7, margin: 12 };
/** Up to this height a safety net catches a jumper that falls, so that a first go is not over at once. */
export const NET_HEIGHT = 4500;
const BOOT_THROW = 1.3;
const NET_THROW = 1.45;

export const isChased = (state: AdventureState): boolean => state.ticksSinceBest >= PATIENCE_TICKS;
/** The net is also there after a flight or a shield's throw, so that a helper is never the cause of a fall. */
export const isAfterHelp = ({ lastBounce: { from } }: AdventureState): boolean =>
  from in FLIGHTS || from === 'shield';
export const hasNet = (state: AdventureState): boolean =>
  (state.best < NET_HEIGHT || state.tick < state.netUntil || isAfterHelp(state)) && !isChased(state);
export const netHeightOf = (state: AdventureState): number => Math.max(state.viewBottom, state.goo) + 22;
const isOver = ({ tick, fellAtTick }: AdventureState): boolean =>
  tick >= (fellAtTick ?? Infinity) + FALL_TICKS;

function start(seed: number): AdventureState {
  return {
    tick: 0,
    x: FIELD_WIDTH / 2,
    y: 0,
    speedX: 0,
    speedY: ORDINARY_PULL.bounceSpeed,
    gravity: ORDINARY_PULL.gravity,
    flyingUntil: 0,
    lastBounce: { tick: 0, from: 'floor', isSafe: false },
    waiting: NOT_STEERED,
    viewBottom: START_VIEW_BOTTOM,
    best: 0,
    ticksSinceBest: 0,
    goo: START_VIEW_BOTTOM - GOO.margin,
    fellAtTick: null,
    coins: 0,
    hasShield: false,
    bootBounces: 0,
    magnetUntil: 0,
    starUntil: 0,
    netUntil: 0,
    fireworkUntil: 0,
    reloadingUntil: 0,
    shots: NOTHING,
    met: ['plain'],
    happenings: NOTHING,
    course: startCourse(seed),
  };
}

// The next five functions change the new copy that `step` makes. Earlier states are never changed.

function markUsed(state: AdventureState, used: Platform): void {
  const platforms = state.course.platforms.map((other) =>
    other === used ? { ...used, usedAt: state.tick } : other,
  );
  state.course = { ...state.course, platforms };
}

function meetPlatforms(state: AdventureState): void {
  if (state.speedY > 0) return;
  for (const platform of state.course.platforms) {
    if (platform.kind !== 'crumbly' || platform.usedAt !== null || !fellThrough(state, platform)) continue;
    markUsed(state, platform);
    note(state, 'crumble', platform.kind);
  }
  const landed = land(state, state.course.platforms, state.viewBottom);
  if (landed) markUsed(state, landed);
  if (landed && state.bootBounces > 0 && !state.lastBounce.isSafe) {
    state.bootBounces--;
    bounce(state, 'boots', BOOT_THROW);
  }
  const { tick, from } = state.lastBounce;
  if (tick === state.tick) note(state, 'bounce', from === 'floor' || from === 'net' ? null : from);
  if (landed?.kind === 'chest' && landed.usedAt === null) openChest(state, landed);
}

function noteIfNew(state: AdventureState, feature: Feature, x: number, y: number): void {
  if (y > state.viewBottom + SIGHT_LINE || y < state.y || state.met.includes(feature)) return;
  state.met = [...state.met, feature];
  note(state, 'met', feature, x, y);
}

/** What rushes past in a flight has not been met, since there is no time to look at it. */
function lookAround(state: AdventureState): void {
  if (isFlying(state)) return;
  const { platforms, pickups, hazards, winds } = state.course;
  for (const { kind, x, y } of platforms) noteIfNew(state, kind, x, y);
  for (const { kind, x, y } of pickups) noteIfNew(state, kind, x, y);
  for (const { kind, x, y } of hazards) noteIfNew(state, kind, x, y);
  for (const { bottom } of winds) noteIfNew(state, 'wind', FIELD_WIDTH / 2, bottom + 40);
  if (state.gravity === MOON_PULL.gravity) noteIfNew(state, 'lowGravity', state.x, state.y);
}

function climb(state: AdventureState): void {
  state.ticksSinceBest++;
  if (state.y > state.best) {
    if (stageAt(state.y) > stageAt(state.best)) note(state, 'zone', null);
    state.best = state.y;
    state.ticksSinceBest = 0;
  }
  state.viewBottom = Math.max(state.viewBottom, state.y - SCROLL_LINE);
  state.course = advanceCourse(state.course, state.viewBottom);

  if (state.goo < GOO.overFloor) state.goo += GOO.floodSpeed;
  if (isChased(state)) state.goo = Math.max(state.goo, state.viewBottom - GOO.margin) + GOO.chaseSpeed;
  if (hasNet(state) && state.speedY < 0 && state.y < netHeightOf(state)) {
    bounce(state, 'net', NET_THROW);
    note(state, 'net', null);
  }
  const isLost = state.y < Math.max(state.goo, state.viewBottom - GOO.margin) - GOO.margin;
  if (isLost && state.speedY < 0) loseLife(state, 'fall', null);
}

/** Looking for new things ten times a second is often enough. */
const LOOK_EVERY_TICKS = 6;

function step(before: AdventureState, event: AdventureEvent): AdventureState {
  if (isOver(before)) return before;
  const steer = parseInt(event);
  const waiting = before.waiting && watchSteering(before.waiting, steer);
  if (waiting) return waiting === before.waiting ? before : { ...before, waiting };

  const state = nextState(before);
  fly(state, state.fellAtTick === null ? steer : 0, state.course);
  moveShots(state);
  if (state.fellAtTick !== null) return state;
  if (event.endsWith('a') || state.tick < state.fireworkUntil) shoot(state);
  meetPlatforms(state);
  collect(state);
  // The floor is safe, and scores nothing, until a platform is touched.
  if (state.lastBounce.from === 'floor') return state;
  climb(state);
  faceHazards(state);
  if (state.tick % LOOK_EVERY_TICKS === 0) lookAround(state);
  return state;
}

export const adventure: Game<AdventureState, AdventureEvent> = {
  start,
  step,
  status: (state) => ({ over: isOver(state), score: metresOf(state), ranked: metresOf(state) }),
  isEvent: (text): text is AdventureEvent => /^(0|-?[1-6])a?$/.test(text),
};
