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
import { createSky } from './sky.ts';
import { paintGoo, paintTerrain } from './terrain.ts';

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
const EDGE_SHADE = 'rgb(22 13 46 / 22%)';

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
function paintRival(lens: Lens, actor: Actor, rival: Contender, blend: number, viewBottom: number): void {
  const now = momentOf(rival, blend);
  if (hasFallen(now) || !rival.isMoving()) return;
  lens.context.globalAlpha = RIVAL_OPACITY;
  actor(lens, now, viewBottom, leanOf(rival, now));
  lens.context.globalAlpha = 0.8;
  const overhead = now.y - viewBottom + JUMPER_HEIGHT + 22;
  paintTag(lens, rival.tag, PALETTE.cream, now.x, clamp(overhead, 16, lens.top - 16));
  lens.context.globalAlpha = 1;
}

/** A preview may be wider than the field, whose edges must still show. */
function shadeMargins({ context, left, scale }: Lens): void {
  const margin = Math.round(-left * scale);
  if (margin < 2) return;
  context.fillStyle = EDGE_SHADE;
  context.fillRect(0, 0, margin, context.canvas.height);
  context.fillRect(context.canvas.width - margin, 0, margin, context.canvas.height);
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
      if (cabinet.record) paintRecord(lens, cabinet.record, now.viewBottom);
      paintTerrain(lens, now, isCalm);
      if (rival && rivalActor) paintRival(lens, rivalActor, rival, blend, now.viewBottom);
      playerActor(lens, now, now.viewBottom, leanOf(player, now));
      paintGoo(lens, now, isCalm);
      lens.inUnits(-now.viewBottom, () => particles.draw(context, elapsedMs));
      shadeMargins(lens);
    };
  };
}
