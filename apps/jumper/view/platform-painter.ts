import { clamp } from '../../kit/maths.ts';
import type { Drawing } from '../../kit/view/drawing.ts';
import type { Climber } from '../climber.ts';
import { type Platform, platformX } from '../course.ts';
import { GRAVITY, PLATFORM_WIDTH } from '../world.ts';
import * as art from './platform-art.ts';
import type { Viewport } from './viewport.ts';

const DIP = { ticks: 14, depth: 7 };
const SPRUNG_TICKS = 24;

/** How far a platform sinks, this long after a bounce. */
export const dipAfter = (ticks: number): number =>
  DIP.depth * Math.sin(Math.PI * clamp(ticks / DIP.ticks, 0, 1));

/** Paints a platform in two halves, which fall apart once `brokenTicks` is above 0. */
export function paintHalves(
  viewport: Viewport,
  [left, right]: readonly [Drawing, Drawing],
  x: number,
  rise: number,
  brokenTicks: number,
): void {
  if (brokenTicks <= 0) {
    viewport.stamp(left, x, rise);
    viewport.stamp(right, x, rise);
    return;
  }
  const fallen = rise - brokenTicks * (2 + (GRAVITY * brokenTicks) / 2);
  if (fallen < -PLATFORM_WIDTH) return;
  viewport.pose(left, x - brokenTicks * 0.9, fallen, brokenTicks * 0.05, 1, 1);
  viewport.pose(right, x + brokenTicks * 0.9, fallen, brokenTicks * -0.05, 1, 1);
}

export function createPlatformPainter(viewport: Viewport, reducedMotion: boolean): (now: Climber) => void {
  const half = (PLATFORM_WIDTH / 2) * viewport.stretchX;
  const solid = { green: art.greenPlatform(half), blue: art.bluePlatform(half) };
  const red = [art.redLeftHalf(half), art.redRightHalf(half)] as const;

  function paint(platform: Platform, now: Climber): void {
    const x = platformX(platform, now.tick);
    const rise = platform.y - now.viewBottom;
    if (platform.kind === 'red') {
      return paintHalves(viewport, red, x, rise, now.tick - (platform.brokenAtTick ?? Infinity));
    }
    const sinceBounce = now.lastBounce.y === platform.y ? now.tick - now.lastBounce.tick : Infinity;
    const dip = reducedMotion ? 0 : dipAfter(sinceBounce);
    if (platform.kind === 'green' && platform.spring !== undefined) {
      const isSprung = now.lastBounce.from === 'spring' && sinceBounce < SPRUNG_TICKS;
      viewport.stamp(isSprung ? art.SPRING_SPRUNG : art.SPRING_COILED, x + platform.spring, rise - dip);
    }
    viewport.stamp(solid[platform.kind], x, rise - dip);
  }

  return (now) => {
    for (const platform of now.course.platforms) paint(platform, now);
  };
}

/** `surface` is the goo's height in the view, and `drift` how far its waves have rolled. */
export function paintGoo(viewport: Viewport, surface: number, drift: number, isChasing: boolean): void {
  if (surface < -8) return;
  if (isChasing) viewport.stamp(art.GOO_EYES, viewport.fieldWidth / 2, surface);
  viewport.tile(art.GOO, drift, surface);
  const [, top, , height] = art.GOO.box;
  const plainFrom = surface - (top + height - 1) / viewport.stretchY;
  if (plainFrom > 0) viewport.band(art.GOO_COLOUR, 0, plainFrom);
}
