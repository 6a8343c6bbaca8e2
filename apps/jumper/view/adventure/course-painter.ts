// Paints the platforms, the pickups, the wind and the safety net.
import { clamp, wrap } from '../../../kit/maths.ts';
import type { Drawing } from '../../../kit/view/drawing.ts';
import { PLATFORM_KINDS, stageAt, zoneAt, ZONES } from '../../adventure/features.ts';
import { hasNet, isAfterHelp, NET_HEIGHT, netHeightOf } from '../../adventure/rules.ts';
import type { AdventureState } from '../../adventure/state.ts';
import {
  CLOUD_GONE_TICKS,
  type Pickup,
  type Platform,
  ticksUntilBlink,
  widthAt,
  type Wind,
  xAt,
  yAt,
} from '../../adventure/things.ts';
import { redLeftHalf, redRightHalf, SPRING_COILED, SPRING_SPRUNG } from '../platform-art.ts';
import { dipAfter, paintHalves } from '../platform-painter.ts';
import type { Viewport } from '../viewport.ts';
import { CHEST_OPEN, CHEST_SHUT, COINS, PICKUP_ART, RAYS } from './pickup-art.ts';
import { drawStep, GUST, hasZoneLook, LEAF, NET } from './step-art.ts';

/** The moment that a frame shows, which lies between two ticks. */
export interface Moment {
  tick: number;
  viewBottom: number;
}

const MARGIN = 60;
const SPRUNG_TICKS = 24;
const BLINK_NOTICE_TICKS = 50;
const GONE_OPACITY = 0.16;
/** The net fades over this much of the climb, or of a lifebelt's time, before it is taken away. */
const NET_FADE = 400;
const NET_FADE_TICKS = 150;
const GUST_SPACING = 46;

export const isInSight = (viewport: Viewport, rise: number): boolean =>
  rise > -MARGIN && rise < viewport.top + MARGIN;

/** One that will not hold is faint, and one that is about to go out pulses. */
function opacityOf(platform: Platform, tick: number): number {
  if (platform.kind === 'blinking') {
    const left = ticksUntilBlink(platform, tick);
    if (left <= 0) return GONE_OPACITY;
    return left > BLINK_NOTICE_TICKS ? 1 : 0.65 + 0.3 * Math.cos(left / 3.5);
  }
  if (platform.kind !== 'cloud' || platform.usedAt === null) return 1;
  const since = tick - platform.usedAt;
  return since > CLOUD_GONE_TICKS ? 1 : Math.max(GONE_OPACITY, 1 - since / 10);
}

export function createCoursePainter(
  viewport: Viewport,
  reducedMotion: boolean,
): (state: AdventureState, now: Moment) => void {
  const { context, stretchX, fieldWidth } = viewport;
  const art = new Map<number, readonly [Drawing, Drawing]>();

  /** A crumbly platform has two halves, and the others one drawing twice. */
  function artOf({ kind, y, width }: Platform): readonly [Drawing, Drawing] {
    const look = hasZoneLook(kind)
      ? PLATFORM_KINDS.length + (stageAt(y) % ZONES.length)
      : PLATFORM_KINDS.indexOf(kind);
    const key = width * (PLATFORM_KINDS.length + ZONES.length) + look;
    let drawings = art.get(key);
    if (!drawings) {
      const half = (width / 2) * stretchX;
      const first = kind === 'crumbly' ? redLeftHalf(half) : drawStep(kind, zoneAt(y), half);
      art.set(key, (drawings = [first, kind === 'crumbly' ? redRightHalf(half) : first]));
    }
    return drawings;
  }

  function paintPlatform(platform: Platform, state: AdventureState, { tick, viewBottom }: Moment): void {
    const { kind } = platform;
    const x = xAt(platform, tick);
    const since = tick - (platform.usedAt ?? -Infinity);
    const restingRise = yAt(platform, tick) - viewBottom;
    if (!isInSight(viewport, restingRise)) return;
    const drawings = artOf(platform);
    if (kind === 'crumbly')
      return paintHalves(viewport, drawings, x, restingRise, platform.usedAt === null ? 0 : since);
    const rise = restingRise - (reducedMotion ? 0 : dipAfter(since) * (kind === 'trampoline' ? 2.5 : 1));
    if (kind === 'spring') {
      const isSprung = state.lastBounce.from === 'spring' && since < SPRUNG_TICKS;
      viewport.stamp(isSprung ? SPRING_SPRUNG : SPRING_COILED, x, rise);
    }
    if (kind === 'chest') viewport.stamp(platform.usedAt === null ? CHEST_SHUT : CHEST_OPEN, x, rise);
    context.globalAlpha = opacityOf(platform, tick);
    if (kind === 'shrinking')
      viewport.pose(drawings[0], x, rise, 0, widthAt(platform, tick) / platform.width, 1);
    else viewport.stamp(drawings[0], x, rise);
    context.globalAlpha = 1;
  }

  function paintPickup({ kind, x, y, id }: Pickup, viewBottom: number, beat: number): void {
    const rise = y - viewBottom;
    if (!isInSight(viewport, rise)) return;
    if (kind === 'coin')
      return viewport.stamp(
        COINS[reducedMotion ? 0 : Math.floor(beat / 7 + id) % COINS.length] ?? COINS[0],
        x,
        rise,
      );
    const bobbing = rise + 4 + 3 * Math.sin(beat / 14 + id);
    if (kind !== 'balloon') viewport.pose(RAYS, x, bobbing, beat / 50, 1, 1);
    viewport.stamp(PICKUP_ART[kind], x, bobbing);
  }

  function paintWind({ bottom, top, speed }: Wind, viewBottom: number, beat: number): void {
    for (let y = bottom + 10, row = 0; y < top; y += GUST_SPACING, row++) {
      if (!isInSight(viewport, y - viewBottom)) continue;
      const blown = row * 347 + beat * speed * (2.6 + (row % 3) * 0.7);
      viewport.pose(GUST, wrap(blown, fieldWidth + 120) - 60, y - viewBottom, 0, Math.sign(speed), 1);
      const leafRise = y - viewBottom + 10 * Math.sin(beat / 11 + row);
      viewport.pose(LEAF, wrap(blown + 300, fieldWidth + 120) - 60, leafRise, beat / 9 + row, 1, 1);
    }
  }

  function paintNet(state: AdventureState, { tick }: Moment): void {
    if (!hasNet(state) || state.lastBounce.from === 'floor') return;
    const dip = state.lastBounce.from === 'net' ? dipAfter(tick - state.lastBounce.tick) : 0;
    const left = Math.max((NET_HEIGHT - state.best) / NET_FADE, (state.netUntil - tick) / NET_FADE_TICKS);
    context.globalAlpha = isAfterHelp(state) ? 1 : clamp(left, 0.15, 1);
    viewport.tile(NET, 0, netHeightOf(state) - state.viewBottom - dip);
    context.globalAlpha = 1;
  }

  return (state, now) => {
    const beat = reducedMotion ? 0 : now.tick;
    for (const wind of state.course.winds) paintWind(wind, now.viewBottom, beat);
    for (const platform of state.course.platforms) paintPlatform(platform, state, now);
    for (const pickup of state.course.pickups) paintPickup(pickup, now.viewBottom, beat);
    paintNet(state, now);
  };
}
