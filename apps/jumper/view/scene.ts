import { clamp, lerp, wrap } from '../../kit/maths.ts';
import type { Cabinet } from '../../kit/view/cabinet.ts';
import type { Painter } from '../../kit/view/canvas.tsx';
import { PALETTE } from '../../kit/view/palette.ts';
import type { Particles } from '../../kit/view/particles.ts';
import { type Climber, hasFallen } from '../climber.ts';
import { FIELD_WIDTH, JUMPER_HEIGHT, sidewaysTo, UNITS_PER_METRE } from '../world.ts';
import { type Actor, createActor, paintTag } from './actors.ts';
import type { Character } from './characters.ts';
import { createLens, type Lens } from './lens.ts';
import { FLOOR, POINTER, POLE, POLE_LENGTH } from './platform-art.ts';
import { createSky } from './sky.ts';
import { paintGoo, paintPlatforms } from './terrain.ts';

/** Somebody on the course: a player, a bot or a ghost. */
export interface Contender {
  character: Character;
  /** A few letters to know it by. */
  tag: string;
  climber(): Climber;
  previous(): Climber;
  /** False once it has stopped for good, and must be drawn still. */
  isMoving(): boolean;
  /** The steering at this very moment, -1 to 1, if a person gives it. */
  steering?(): number;
}

const RIVAL_OPACITY = 0.5;
const TAG_OPACITY = 0.8;
/** A tag stays this far inside the view, and clear of a racer's card at the top. */
const TAG_MARGIN = { bottom: 28, top: 78 };

function momentOf(contender: Contender, frameBlend: number): Climber {
  const [from, to] = [contender.previous(), contender.climber()];
  const blend = contender.isMoving() ? frameBlend : 1;
  return {
    ...to,
    tick: lerp(from.tick, to.tick, blend),
    x: wrap(from.x + sidewaysTo(from.x, to.x) * blend, FIELD_WIDTH),
    y: lerp(from.y, to.y, blend),
    viewBottom: lerp(from.viewBottom, to.viewBottom, blend),
    goo: lerp(from.goo, to.goo, blend),
  };
}

const leanOf = (contender: Contender, now: Climber): number =>
  contender.steering?.() ?? clamp(now.speedX / 4, -1, 1);

function paintRecord(lens: Lens, record: NonNullable<Cabinet['record']>, viewBottom: number): void {
  const rise = record.score * UNITS_PER_METRE - viewBottom;
  if (rise < -20 || rise > lens.top + 20) return;
  lens.band(PALETTE.ink, rise - 3, rise + 3);
  lens.band(PALETTE.sun, rise - 1.5, rise + 1.5);
  paintTag(lens, `${record.initials} ${record.score} m`, PALETTE.sun, FIELD_WIDTH, rise);
}

/** A rival out of sight leaves its tag at the top or bottom edge. */
function paintRivalTag(lens: Lens, tag: string, rival: Climber, player: Climber): void {
  // Any closer, and it would seem to name the player.
  if (Math.hypot(sidewaysTo(player.x, rival.x), player.y - rival.y) < JUMPER_HEIGHT) return;
  const overhead = rival.y - player.viewBottom + JUMPER_HEIGHT + 22;
  const rise = clamp(overhead, TAG_MARGIN.bottom, lens.top - TAG_MARGIN.top);
  paintTag(lens, tag, PALETTE.cream, rival.x, rise);
  if (rise !== overhead) lens.pose(POINTER, rival.x, rise, rise < overhead ? 0 : Math.PI, 1, 1);
}

function paintRival(lens: Lens, actor: Actor, rival: Contender, blend: number, player: Climber): void {
  const now = momentOf(rival, blend);
  if (hasFallen(now) || !rival.isMoving()) return;
  lens.context.globalAlpha = RIVAL_OPACITY;
  actor(lens, now, player.viewBottom, leanOf(rival, now));
  lens.context.globalAlpha = TAG_OPACITY;
  paintRivalTag(lens, rival.tag, now, player);
  lens.context.globalAlpha = 1;
}

/** A preview may be wider than the field. Then two poles mark its edges, and nothing shows beyond them. */
function withinField(lens: Lens, viewBottom: number, paint: () => void): void {
  const { context, left, scale } = lens;
  if (left > -1) return paint();
  context.save();
  context.beginPath();
  context.rect(Math.round(-left * scale), 0, Math.round(FIELD_WIDTH * scale), context.canvas.height);
  context.clip();
  paint();
  context.restore();
  for (let rise = -wrap(viewBottom, POLE_LENGTH); rise < lens.top; rise += POLE_LENGTH) {
    lens.stamp(POLE, 0, rise);
    lens.stamp(POLE, FIELD_WIDTH, rise);
  }
}

/** Paints the course as `player` sees it, with any rival faint behind. */
export function createScene(
  cabinet: Cabinet,
  particles: Particles,
  player: Contender,
  rival: Contender | undefined,
): Painter {
  const isCalm = cabinet.reducedMotion;
  const playerActor = createActor(player.character, isCalm);
  const rivalActor = rival && createActor(rival.character, isCalm);

  return (context) => {
    const lens = createLens(context);
    const paintSky = createSky(lens);
    return (blend, elapsedMs) => {
      const now = momentOf(player, blend);
      paintSky(now.viewBottom);
      if (now.viewBottom < 0) lens.tile(FLOOR, 0, -now.viewBottom);
      withinField(lens, now.viewBottom, () => {
        if (cabinet.record) paintRecord(lens, cabinet.record, now.viewBottom);
        paintPlatforms(lens, now, isCalm);
        if (rival && rivalActor) paintRival(lens, rivalActor, rival, blend, now);
        playerActor(lens, now, now.viewBottom, leanOf(player, now));
      });
      paintGoo(lens, now, isCalm);
      lens.inUnits(-now.viewBottom, () => particles.draw(context, elapsedMs));
    };
  };
}
