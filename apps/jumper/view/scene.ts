import { clamp, lerp, wrap } from '../../kit/maths.ts';
import { say } from '../../kit/say.ts';
import type { Cabinet } from '../../kit/view/cabinet.ts';
import type { Draw, SlicedPainter } from '../../kit/view/canvas.tsx';
import { PALETTE } from '../../kit/view/palette.ts';
import { type Burst, createParticles } from '../../kit/view/particles.ts';
import { type Climber, hasFallen, isChased } from '../climber.ts';
import { words } from '../words.ts';
import { FIELD_HEIGHT, FIELD_WIDTH, JUMPER_HEIGHT, sidewaysTo, UNITS_PER_METRE } from '../world.ts';
import { paintFloor, paintMark, paintTag, withinField } from './field-parts.ts';
import { createJumperPainter } from './jumper-painter.ts';
import { POINTER } from './platform-art.ts';
import { createPlatformPainter, paintGoo } from './platform-painter.ts';
import type { Racer } from './racers.ts';
import { createSky } from './sky.ts';
import { createViewport, type Viewport } from './viewport.ts';

export interface Scene {
  painter: SlicedPainter;
  /** Throws particles from a place on the course. */
  burst(x: number, y: number, burst: Burst): void;
}

const MAX_PARTICLES = 96;
const RIVAL_OPACITY = 0.5;
const TAG_OPACITY = 0.8;
/** A tag stays this far inside the view, and clear of the cards at the top. */
const TAG_MARGIN = { bottom: 28, top: 90 };

/** Where a racer is in a frame that lies between two ticks. */
function blended(racer: Racer, frameBlend: number): Climber {
  const [from, to] = [racer.previous(), racer.climber()];
  const blend = racer.isMoving() ? frameBlend : 1;
  return {
    ...to,
    tick: lerp(from.tick, to.tick, blend),
    x: wrap(from.x + sidewaysTo(from.x, to.x) * blend, FIELD_WIDTH),
    y: lerp(from.y, to.y, blend),
    viewBottom: lerp(from.viewBottom, to.viewBottom, blend),
    goo: lerp(from.goo, to.goo, blend),
  };
}

const leanOf = (racer: Racer, now: Climber): number => racer.steering?.() ?? clamp(now.speedX / 4, -1, 1);

/** A rival out of sight leaves its tag at the top or bottom edge. */
function paintRivalTag(viewport: Viewport, tag: string, rival: Climber, player: Climber): void {
  // A tag this near the player would seem to name the player.
  if (Math.hypot(sidewaysTo(player.x, rival.x), player.y - rival.y) < JUMPER_HEIGHT) return;
  const overhead = rival.y - player.viewBottom + (JUMPER_HEIGHT + 22) / viewport.stretchY;
  const rise = clamp(overhead, TAG_MARGIN.bottom, viewport.top - TAG_MARGIN.top);
  paintTag(viewport, tag, PALETTE.cream, rival.x, rise);
  if (rise !== overhead) viewport.pose(POINTER, rival.x, rise, rise < overhead ? 0 : Math.PI, 1, 1);
}

/** Returns a function that paints the rival faintly, in the player's view. */
function createRivalPainter(
  rival: Racer,
  reducedMotion: boolean,
): (viewport: Viewport, blend: number, player: Climber) => void {
  const paintJumper = createJumperPainter(rival.character, reducedMotion);
  const tag = say(rival.tag);
  return (viewport, blend, player) => {
    const now = blended(rival, blend);
    if (hasFallen(now) || !rival.isMoving()) return;
    viewport.context.globalAlpha = RIVAL_OPACITY;
    paintJumper(viewport, now, player.viewBottom, leanOf(rival, now));
    viewport.context.globalAlpha = TAG_OPACITY;
    paintRivalTag(viewport, tag, now, player);
    viewport.context.globalAlpha = 1;
  };
}

/** The course as `player` sees it. */
export function createScene({ record, reducedMotion }: Cabinet, player: Racer, rival?: Racer): Scene {
  const particles = createParticles(MAX_PARTICLES);
  const paintPlayer = createJumperPainter(player.character, reducedMotion);
  const paintRival = rival && createRivalPainter(rival, reducedMotion);
  const recordTag = record && say(words('heightMark', { initials: record.initials, metres: record.score }));
  let shown: Viewport | undefined;

  const painter: SlicedPainter = function* (context) {
    const viewport = (shown = createViewport(context, FIELD_WIDTH, FIELD_HEIGHT));
    const paintSky = createSky(viewport);
    const paintPlatforms = createPlatformPainter(viewport, reducedMotion);
    const draw: Draw = (blend, elapsedMs) => {
      const now = blended(player, blend);
      paintSky(now.viewBottom);
      paintFloor(viewport, now.viewBottom);
      withinField(viewport, now.viewBottom, () => {
        if (record && recordTag) {
          const rise = record.score * UNITS_PER_METRE - now.viewBottom;
          paintMark(viewport, recordTag, PALETTE.sun, FIELD_WIDTH / 2, rise);
        }
        paintPlatforms(now);
        paintRival?.(viewport, blend, now);
        paintPlayer(viewport, now, now.viewBottom, leanOf(player, now));
      });
      paintGoo(viewport, now.goo - now.viewBottom, reducedMotion ? 0 : now.tick * 0.6, isChased(now));
      viewport.inArtUnits(0, -now.viewBottom, () => particles.draw(context, elapsedMs));
    };
    yield* viewport.rehearse(() => draw(1, 0));
    return draw;
  };

  return {
    painter,
    burst(x, y, burst) {
      if (shown && !reducedMotion) particles.burst(x * shown.stretchX, -y * shown.stretchY, burst);
    },
  };
}
