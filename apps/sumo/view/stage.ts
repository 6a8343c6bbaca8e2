// The parts of the picture that stay still: the scenery and the floor. The next floor is painted ahead.
import { createRandom } from '../../kit/random.ts';
import { sizedContext } from '../../kit/view/canvas.tsx';
import { paintShapes, rasterise } from '../../kit/view/drawing.ts';
import { PALETTE } from '../../kit/view/palette.ts';
import { type Job, paintNow, type Sliced, startJob } from '../../kit/view/slices.ts';
import { type ArenaId, ARENAS, RADII } from '../arenas.ts';
import type { Vector } from '../vector.ts';
import { ARENA_ART, type ArenaArt } from './arena-art.ts';
import { circle, createLens, fill, type Lens, stroke } from './lens.ts';
import { SHADE } from './shapes.ts';

export interface Stage {
  /** Where the crowd sits, from the back to the front. */
  fans: readonly Vector[];
  /** Paints one slice of a floor that will soon be wanted. Returns false once there is none left. */
  prepare(arena: ArenaId, radius: number): boolean;
  paint(arena: ArenaId, radius: number, shakeX: number, shakeY: number): void;
}

const { ink } = PALETTE;
const SIDE_DEPTH = 13;
/** Shading this many pixels takes about as long as the other slices do. */
const PIXELS_PER_SLICE = 40_000;

/** Places spread round the floor, `out` units from its edge, that are on the screen and clear of the cards. */
function placesAround({ left, right, top, bottom, slant }: Lens, out: number, gap: number): Vector[] {
  const { next } = createRandom(out);
  const count = 4 * Math.round(((100 + out) * (1 + slant) * Math.PI) / gap / 4);
  const places = Array.from({ length: count }, (_, index) => {
    const angle = ((index + 0.5) / count) * 2 * Math.PI;
    const distance = out + (next() - 0.5) * (gap / 4);
    return { x: (100 + distance) * Math.cos(angle), y: 10 + (100 * slant + distance + 6) * Math.sin(angle) };
  });
  const isOnScreen = ({ x, y }: Vector): boolean =>
    x > left + 7 && x < right - 7 && y > top + 18 && y < bottom - 4;
  const isClear = ({ x, y }: Vector): boolean =>
    Math.abs(x) < right - 80 || (y > top + 46 && y < bottom - 34);
  return places.filter((place) => isOnScreen(place) && isClear(place));
}

function* paintScenery(lens: Lens, art: ArenaArt, fans: readonly Vector[], props: readonly Vector[]): Sliced {
  const { context, scale, slant } = lens;
  const side = Math.round(40 * scale);
  const square = rasterise({ box: [0, 0, 40, 40], shapes: art.pattern }, side / 40).image;
  const { width, height } = context.canvas;
  yield;
  context.resetTransform();
  context.fillStyle = art.ground;
  context.imageSmoothingEnabled = false;
  for (let y = 0; y < height; y += side) {
    context.fillRect(0, y, width, side);
    for (let x = 0; x < width; x += side) context.drawImage(square, 0, 0, side, side, x, y, side, side);
    yield;
  }
  // A spotlight on the floor leaves the corners dim, so that a busy pattern does not draw the eye.
  const dimness = context.createRadialGradient(0, 0, 105, 0, 0, 230);
  dimness.addColorStop(0, 'rgb(22 13 46 / 0%)');
  dimness.addColorStop(1, 'rgb(22 13 46 / 45%)');
  const rows = Math.ceil(PIXELS_PER_SLICE / width);
  for (let y = 0; y < height; y += rows) {
    context.resetTransform();
    context.beginPath();
    context.rect(0, y, width, rows);
    lens.place(0, 8, slant);
    context.fillStyle = dimness;
    context.fill();
    yield;
  }
  // The pit under the floor darkens in steps, so that what has fallen away reads as a drop.
  for (const radius of [108, 90, 70, 50]) {
    lens.place(0, 12 + (108 - radius) / 5, slant);
    circle(context, radius);
    fill(context, radius === 108 ? 'rgb(22 13 46 / 45%)' : 'rgb(22 13 46 / 25%)');
    yield;
  }
  for (const [index, { x, y }] of props.entries()) {
    const prop = art.props[index % art.props.length];
    if (prop) lens.stamp(lens.sprite(prop, 0.66), x, y - 4);
    if (index < art.props.length) yield;
  }
  for (const [index, { x, y }] of fans.entries()) {
    if (index % 4 === 0) yield;
    for (const [down, colour] of [
      [2, SHADE],
      [0, art.perch],
    ] as const) {
      lens.place(x, y + down, 0.5);
      circle(context, 8.5);
      fill(context, colour);
    }
    stroke(context, ink, 1);
  }
}

function* paintRim({ context }: Lens, art: ArenaArt, radius: number): Sliced {
  circle(context, radius);
  stroke(context, ink, 7);
  yield;
  stroke(context, art.rim[0], 4.2);
  yield;
  const dash = (2 * Math.PI * radius) / Math.round(radius / 4) / 3;
  context.setLineDash([dash, 2 * dash]);
  stroke(context, art.rim[1], 4.2);
  context.setLineDash([]);
}

function* paintSide(lens: Lens, art: ArenaArt, radius: number): Sliced {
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
    yield;
  }
  band(SIDE_DEPTH);
  stroke(context, ink, 1.8);
}

function* paintFloor(lens: Lens, scenery: CanvasImageSource, arena: ArenaId, radius: number): Sliced {
  const { context, slant } = lens;
  const art = ARENA_ART[arena];
  const { hole } = ARENAS[arena];
  context.resetTransform();
  context.drawImage(scenery, 0, 0);
  yield;
  yield* paintSide(lens, art, radius + 2.6);
  yield;
  context.save();
  circle(context, radius);
  fill(context, art.top);
  context.clip();
  context.lineCap = context.lineJoin = 'round';
  yield;
  for (const shape of art.markings) {
    paintShapes(context, [{ strokeWidth: 1, ...shape }]);
    yield;
  }
  // The raised edge casts a shadow.
  lens.place(0, 3.5, slant);
  circle(context, radius + 4);
  stroke(context, 'rgb(22 13 46 / 12%)', 13);
  yield;
  lens.place(0, 0, slant);
  // Faint seams show where the floor will break.
  for (const seam of RADII) {
    circle(context, seam);
    stroke(context, 'rgb(22 13 46 / 9%)', 0.9);
    yield;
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
  yield* paintRim(lens, art, radius);
}

export function createStage({ context }: Lens): Stage {
  const { width, height } = context.canvas;
  const createLayer = (): Lens =>
    createLens(sizedContext(document.createElement('canvas'), width, height, { alpha: false }));
  const scenery = createLayer();
  let [shown, spare] = [createLayer(), createLayer()];
  const fans = placesAround(shown, 20, 22);
  const props = [50, 86, 122].flatMap((out) => placesAround(shown, out, 42));
  /** The arena whose scenery is whole on its layer. */
  let sceneryArena: ArenaId | undefined;
  let painted: { arena: ArenaId; radius: number } | undefined;
  /** The floor that is being painted on the spare layer. */
  let next: { arena: ArenaId; radius: number; job: Job<void> } | undefined;

  function* paintLayers(arena: ArenaId, radius: number): Sliced {
    if (sceneryArena !== arena) {
      sceneryArena = undefined;
      yield* paintScenery(scenery, ARENA_ART[arena], fans, props);
      yield;
      sceneryArena = arena;
    }
    // A job that is dropped half way leaves its clip behind.
    spare.context.reset();
    yield* paintFloor(spare, scenery.context.canvas, arena, radius);
  }

  function jobFor(arena: ArenaId, radius: number): Job<void> {
    if (next?.arena !== arena || next.radius !== radius)
      next = { arena, radius, job: startJob(paintLayers(arena, radius)) };
    return next.job;
  }

  const isShown = (arena: ArenaId, radius: number): boolean =>
    painted?.arena === arena && painted.radius === radius;

  return {
    fans: fans.sort((a, b) => a.y - b.y),
    prepare(arena, radius) {
      if (isShown(arena, radius) || jobFor(arena, radius).isDone()) return false;
      jobFor(arena, radius).step();
      context.resetTransform();
      paintNow((sceneryArena ? spare : scenery).context.canvas, context);
      return true;
    },
    paint(arena, radius, shakeX, shakeY) {
      if (!isShown(arena, radius)) {
        jobFor(arena, radius).finish();
        [shown, spare, painted, next] = [spare, shown, { arena, radius }, undefined];
      }
      context.resetTransform();
      context.drawImage(
        shown.context.canvas,
        Math.round(shakeX * shown.scale),
        Math.round(shakeY * shown.scale),
      );
    },
  };
}
