// The parts of the picture that stay still: the scenery and the floor. They are painted once for each ring.
import { createRandom } from '../../kit/random.ts';
import { sizedContext } from '../../kit/view/canvas.tsx';
import { rasterise } from '../../kit/view/drawing.ts';
import { PALETTE } from '../../kit/view/palette.ts';
import { type ArenaId, ARENAS, RADII } from '../arenas.ts';
import type { Vector } from '../vector.ts';
import { ARENA_ART, type ArenaArt } from './arena-art.ts';
import { circle, createLens, fill, type Lens, stroke } from './lens.ts';
import { SHADE } from './shapes.ts';

export interface Stage {
  /** Where the crowd sits, from the back to the front. */
  fans: readonly Vector[];
  paint(arena: ArenaId, radius: number, shakeX: number, shakeY: number): void;
}

const { ink } = PALETTE;
export const SIDE_DEPTH = 13;
const MOST_FANS = 22;

/** Loose rows of places round the floor, nearest first. */
function placesAround({ left, right, top, bottom, slant }: Lens): Vector[] {
  const { next } = createRandom(5);
  const places: Vector[] = [];
  for (let out = 21; out < Math.max(right, bottom) + 40; out += out < 40 ? 21 : 31) {
    const count = 2 * Math.round((100 + out) / (out < 50 ? 8.5 : 13));
    for (let index = 0; index < count; index++) {
      const angle = ((index + (out % 2) / 2) / count) * 2 * Math.PI;
      const x = (100 + out) * Math.cos(angle) + 6 * (next() - 0.5);
      const y = 9 + (100 * slant + out + 6) * Math.sin(angle) + 6 * (next() - 0.5);
      if (x > left + 4 && x < right - 4 && y > top + 16 && y < bottom - 2) places.push({ x, y });
    }
  }
  return places;
}

function paintScenery(lens: Lens, art: ArenaArt, fans: readonly Vector[], props: readonly Vector[]): void {
  const { context, scale, slant } = lens;
  const side = Math.round(40 * scale);
  const square = rasterise({ box: [0, 0, 40, 40], shapes: art.pattern }, side / 40).image;
  context.resetTransform();
  context.fillStyle = art.ground;
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  for (let y = 0; y < context.canvas.height; y += side) {
    for (let x = 0; x < context.canvas.width; x += side) context.drawImage(square, 0, 0, side, side, x, y, side, side);
  }
  // The pit under the floor darkens in steps, so that what has fallen away reads as a drop.
  for (const radius of [108, 90, 70, 50]) {
    lens.place(0, 12 + (108 - radius) / 5, slant);
    circle(context, radius);
    fill(context, radius === 108 ? 'rgb(22 13 46 / 45%)' : 'rgb(22 13 46 / 25%)');
  }
  props.forEach(({ x, y }, index) => {
    const prop = art.props[index % art.props.length];
    if (prop) lens.stamp(lens.sprite(prop, 0.58), x, y - 4);
  });
  for (const { x, y } of fans) {
    for (const [down, colour] of [[2, SHADE], [0, art.perch]] as const) {
      lens.place(x, y + down, 0.5);
      circle(context, 8.5);
      fill(context, colour);
    }
    stroke(context, ink, 1);
  }
}

function paintRim({ context }: Lens, art: ArenaArt, radius: number): void {
  circle(context, radius);
  stroke(context, ink, 7);
  stroke(context, art.rim[0], 4.2);
  const dash = (2 * Math.PI * radius) / Math.round(radius / 4) / 3;
  context.setLineDash([dash, 2 * dash]);
  stroke(context, art.rim[1], 4.2);
  context.setLineDash([]);
}

function paintSide(lens: Lens, art: ArenaArt, radius: number): void {
  const { context, slant } = lens;
  const band = (depth: number): void => {
    lens.place(0, 0, slant);
    context.beginPath();
    context.arc(0, 0, radius, Math.PI, 0);
    context.arc(0, depth / slant, radius, 0, Math.PI);
    context.closePath();
  };
  for (let index = art.side.length; index > 0; index--) {
    band((SIDE_DEPTH * index) / art.side.length);
    fill(context, art.side[index - 1] ?? ink);
  }
  band(SIDE_DEPTH);
  stroke(context, ink, 1.8);
}

function paintFloor(lens: Lens, arena: ArenaId, radius: number): void {
  const { context, slant } = lens;
  const art = ARENA_ART[arena];
  const { hole } = ARENAS[arena];
  paintSide(lens, art, radius + 2.6);
  context.save();
  circle(context, radius);
  fill(context, art.top);
  context.clip();
  context.lineCap = context.lineJoin = 'round';
  for (const shape of art.markings) {
    const path = new Path2D(shape.path);
    context.fillStyle = shape.fill ?? 'transparent';
    context.fill(path);
    context.strokeStyle = shape.stroke ?? 'transparent';
    context.lineWidth = shape.strokeWidth ?? 1;
    context.stroke(path);
  }
  // Faint seams show where the floor will break.
  for (const seam of RADII) {
    circle(context, seam);
    stroke(context, 'rgb(22 13 46 / 9%)', 0.9);
  }
  if (hole && hole < radius) {
    circle(context, hole);
    fill(context, art.side[0] ?? ink);
    stroke(context, ink, 3);
    context.clip();
    lens.place(0, SIDE_DEPTH * 0.6, slant);
    circle(context, hole);
    fill(context, ink);
  }
  context.restore();
  paintRim(lens, art, radius);
}

export function createStage({ context }: Lens): Stage {
  const { width, height } = context.canvas;
  const lens = createLens(sizedContext(document.createElement('canvas'), width, height, { alpha: false }));
  const places = placesAround(lens);
  const isNear = ({ x, y }: Vector): boolean => Math.hypot(x / 148, (y - 9) / (100 * lens.slant + 54)) < 1;
  // The corners are left to the players' cards.
  const isClear = ({ x, y }: Vector): boolean => Math.abs(x) < lens.right - 84 || (y > lens.top + 48 && y < lens.bottom - 34);
  const fans = places.filter((place) => isNear(place) && isClear(place)).slice(0, MOST_FANS);
  const props = places.filter((place) => !isNear(place));
  let paintedArena: ArenaId | undefined;
  let paintedRadius = 0;

  return {
    fans: fans.sort((a, b) => a.y - b.y),
    paint(arena, radius, shakeX, shakeY) {
      if (arena !== paintedArena || radius !== paintedRadius) {
        paintScenery(lens, ARENA_ART[arena], fans, props);
        paintFloor(lens, arena, radius);
        paintedArena = arena;
        paintedRadius = radius;
      }
      context.resetTransform();
      context.drawImage(lens.context.canvas, Math.round(shakeX * lens.scale), Math.round(shakeY * lens.scale));
    },
  };
}
