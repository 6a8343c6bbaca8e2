import { clamp } from '../../kit/maths.ts';
import { type Climber, isChased } from '../climber.ts';
import { type Platform, platformX } from '../course.ts';
import { FIELD_WIDTH, GRAVITY, PLATFORM_WIDTH } from '../world.ts';
import type { Lens } from './lens.ts';
import * as art from './platform-art.ts';

const DIP = { ticks: 14, depth: 7 };
const SPRUNG_TICKS = 24;

function paintRed(lens: Lens, x: number, rise: number, brokenTicks: number): void {
  if (brokenTicks <= 0) {
    lens.stamp(art.RED_LEFT, x, rise);
    lens.stamp(art.RED_RIGHT, x, rise);
    return;
  }
  const fallen = rise - brokenTicks * (2 + (GRAVITY * brokenTicks) / 2);
  if (fallen < -PLATFORM_WIDTH) return;
  lens.pose(art.RED_LEFT, x - brokenTicks * 0.9, fallen, brokenTicks * 0.05, 1, 1);
  lens.pose(art.RED_RIGHT, x + brokenTicks * 0.9, fallen, brokenTicks * -0.05, 1, 1);
}

function paintPlatform(lens: Lens, platform: Platform, now: Climber, isCalm: boolean): void {
  const x = platformX(platform, now.tick);
  const rise = platform.y - now.viewBottom;
  if (platform.kind === 'red') return paintRed(lens, x, rise, now.tick - (platform.brokenAtTick ?? Infinity));

  const sinceBounce = now.lastBounce.y === platform.y ? now.tick - now.lastBounce.tick : Infinity;
  const dip = isCalm ? 0 : DIP.depth * Math.sin(Math.PI * clamp(sinceBounce / DIP.ticks, 0, 1));
  if (platform.kind === 'green' && platform.spring !== undefined) {
    const isSprung = now.lastBounce.from === 'spring' && sinceBounce < SPRUNG_TICKS;
    lens.stamp(isSprung ? art.SPRING_SPRUNG : art.SPRING_COILED, x + platform.spring, rise - dip);
  }
  lens.stamp(platform.kind === 'green' ? art.GREEN : art.BLUE, x, rise - dip);
}

export function paintPlatforms(lens: Lens, now: Climber, isCalm: boolean): void {
  for (const platform of now.course.platforms) paintPlatform(lens, platform, now, isCalm);
}

export function paintGoo(lens: Lens, now: Climber, isCalm: boolean): void {
  const surface = now.goo - now.viewBottom;
  if (surface < -8) return;
  if (isChased(now)) lens.stamp(art.GOO_EYES, FIELD_WIDTH / 2, surface);
  lens.tile(art.GOO, isCalm ? 0 : now.tick * 0.6, surface);
  const [, top, , height] = art.GOO.box;
  const plainFrom = surface - (top + height) + 1;
  if (plainFrom > 0) lens.band(art.GOO_COLOUR, 0, plainFrom);
}
