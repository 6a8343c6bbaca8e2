import { clamp } from '../kit/maths.ts';
import type { Climber } from './climber.ts';
import { platformX } from './course.ts';
import type { JumperState } from './rules.ts';
import { FULL_STEER, type JumperEvent, toEvent } from './steering.ts';
import { steerToStart } from './waiting.ts';
import { GRAVITY, PLATFORM_REACH, sidewaysTo, STEERED_GLIDE, STEERING_PUSH } from './world.ts';

const TOP_SPEED = STEERING_PUSH / (1 - STEERED_GLIDE);
/** Getting up to top speed from rest loses this many ticks of travel, at most. */
const RUN_UP_TICKS = STEERED_GLIDE / (1 - STEERED_GLIDE);

/** Ticks until the feet come down through this height; NaN if the jump does not reach it. */
function ticksToLand({ y, speedY }: Climber, height: number): number {
  const speed = speedY - GRAVITY / 2;
  return (speed + Math.sqrt(speed * speed + 2 * GRAVITY * (y - height - 0.1))) / GRAVITY;
}

/** A little less than the jumper can travel in that time. */
function range(speedTowards: number, ticks: number): number {
  const runUp = (RUN_UP_TICKS * ticks) / (ticks + RUN_UP_TICKS / 2);
  return Math.max(0, TOP_SPEED * ticks - (TOP_SPEED - Math.max(0, speedTowards)) * Math.min(ticks, runUp));
}

function steerTowards({ speedX }: Climber, distance: number, ticks: number): number {
  const wantedSpeed = distance / Math.max(1, ticks * 0.6);
  const push = (wantedSpeed - speedX * STEERED_GLIDE) / STEERING_PUSH;
  // Letting go slows it gently, where steering back would stop it dead.
  if (push * distance <= 0) return 0;
  return Math.round(clamp(push, -1, 1) * FULL_STEER);
}

/** Heads for the highest solid platform that this jump can reach. */
export function steerClimber(climber: Climber): number {
  const { platforms } = climber.course;
  for (let index = platforms.length - 1; index >= 0; index--) {
    const platform = platforms[index];
    if (!platform || platform.kind === 'red') continue;
    const ticks = Math.ceil(ticksToLand(climber, platform.y));
    if (!(ticks > 0)) continue;
    const spring = platform.kind === 'green' ? (platform.spring ?? 0) : 0;
    const distance = sidewaysTo(climber.x, platformX(platform, climber.tick + ticks));
    if (Math.abs(distance) - PLATFORM_REACH < range(climber.speedX * Math.sign(distance), ticks)) {
      return steerTowards(climber, distance + spring, ticks);
    }
  }
  return 0;
}

export function jumperBot({ climbers, waiting }: JumperState): JumperEvent {
  return toEvent(
    climbers.map((climber, racer) => {
      const range = waiting[racer];
      return range ? steerToStart(range) : steerClimber(climber);
    }),
  );
}
