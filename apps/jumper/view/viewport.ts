// Fits one field to any screen. Distances stretch to fill it while the art keeps its shape, so every
// screen shows exactly the same part of the course and none has an advantage.
import { type Drawing, rasterise, type Sprite } from '../../kit/view/drawing.ts';
import { paintNow, type Sliced } from '../../kit/view/slices.ts';

/** Places are in world units: x from the field's left edge, and `rise` above the view's bottom. */
export interface Viewport {
  context: CanvasRenderingContext2D;
  /** Device pixels to a unit of art. */
  scale: number;
  /** Units of art to a world unit, sideways and upwards. */
  stretchX: number;
  stretchY: number;
  fieldWidth: number;
  /** The canvas's edges. The sides lie outside the field on a very wide canvas. */
  left: number;
  right: number;
  top: number;
  pixelX(x: number): number;
  pixelY(rise: number): number;
  /** Turns a drawing into pixels, unless that has been done. */
  spriteOf(drawing: Drawing): Sprite;
  /** Has the browser paint the sprite now, and not when it is first wanted. */
  prepare(sprite: Sprite): void;
  /** Runs `paint` with nothing shown, to learn which drawings it needs, and then prepares one in each slice. */
  rehearse(paint: () => void): Sliced;
  /** Frees the pixels of a drawing that will not be wanted for a while. */
  forget(drawing: Drawing): void;
  /** Copies the drawing onto whole pixels, which is the cheapest way to draw. */
  stamp(drawing: Drawing, x: number, rise: number): void;
  /** Repeats the drawing from edge to edge. */
  tile(drawing: Drawing, x: number, rise: number): void;
  /** Turns it clockwise, in radians, and stretches it about its origin. */
  pose(drawing: Drawing, x: number, rise: number, turn: number, wide: number, tall: number): void;
  /** Fills the whole width, between two heights. */
  band(colour: string, fromRise: number, toRise: number): void;
  /** Runs `draw` with the context in units of art, with its origin at this place and y downwards. */
  inArtUnits(x: number, rise: number, draw: () => void): void;
}

/** On a canvas that would stretch the field more than this, the field stands between two poles. */
const MOST_STRETCH = 2.2;

export function createViewport(
  context: CanvasRenderingContext2D,
  fieldWidth: number,
  fieldHeight: number,
): Viewport {
  const { width, height } = context.canvas;
  const scaleY = height / fieldHeight;
  const scaleX = Math.min(width / fieldWidth, scaleY * MOST_STRETCH);
  const scale = Math.sqrt(scaleX * Math.min(scaleY, scaleX * MOST_STRETCH));
  const stretchX = scaleX / scale;
  const left = (fieldWidth - width / scaleX) / 2;
  const right = fieldWidth - left;
  const pixelX = (x: number): number => (x - left) * scaleX;
  const pixelY = (rise: number): number => height - rise * scaleY;

  const sprites = new Map<Drawing, Sprite>();
  let rehearsal: { wanted: Set<Drawing>; standIn: Sprite } | undefined;
  function spriteOf(drawing: Drawing): Sprite {
    if (rehearsal) {
      rehearsal.wanted.add(drawing);
      return rehearsal.standIn;
    }
    let sprite = sprites.get(drawing);
    if (!sprite) sprites.set(drawing, (sprite = rasterise(drawing, scale)));
    return sprite;
  }

  function stamp(drawing: Drawing, x: number, rise: number): void {
    const { image, originX, originY } = spriteOf(drawing);
    context.drawImage(image, Math.round(pixelX(x)) - originX, Math.round(pixelY(rise)) - originY);
  }

  return {
    context,
    scale,
    stretchX,
    stretchY: scaleY / scale,
    fieldWidth,
    left,
    right,
    top: fieldHeight,
    pixelX,
    pixelY,
    spriteOf,
    prepare: ({ image }) => paintNow(image, context),
    *rehearse(paint) {
      const wanted = new Set<Drawing>();
      yield;
      rehearsal = { wanted, standIn: rasterise({ box: [0, 0, 0, 0], shapes: [] }, 1) };
      context.save();
      context.clip(new Path2D());
      paint();
      context.restore();
      rehearsal = undefined;
      for (const drawing of wanted) {
        yield;
        const { image } = spriteOf(drawing);
        yield;
        paintNow(image, context);
      }
    },
    forget: (drawing) => void sprites.delete(drawing),
    stamp,
    tile(drawing, x, rise) {
      const step = drawing.box[2] / stretchX;
      for (let at = x - Math.ceil((x - left) / step) * step; at < right; at += step) stamp(drawing, at, rise);
    },
    pose(drawing, x, rise, turn, wide, tall) {
      const { image, originX, originY } = spriteOf(drawing);
      const sine = Math.sin(turn);
      const cosine = Math.cos(turn);
      context.setTransform(wide * cosine, wide * sine, -tall * sine, tall * cosine, pixelX(x), pixelY(rise));
      context.drawImage(image, -originX, -originY);
      context.resetTransform();
    },
    band(colour, fromRise, toRise) {
      const top = Math.round(pixelY(toRise));
      context.fillStyle = colour;
      context.fillRect(0, top, width, Math.round(pixelY(fromRise)) - top);
    },
    inArtUnits(x, rise, draw) {
      context.setTransform(scale, 0, 0, scale, pixelX(x), pixelY(rise));
      draw();
      context.resetTransform();
    },
  };
}
