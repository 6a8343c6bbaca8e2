import { FIELD_HEIGHT, FIELD_WIDTH } from '../world.ts';
import { type Drawing, rasterise, type Sprite } from '../../kit/view/drawing.ts';

/** Draws on a canvas in world units: x from the field's left edge, and `rise` above the view's bottom. */
export interface Lens {
  context: CanvasRenderingContext2D;
  /** Device pixels to a unit. */
  scale: number;
  /** The canvas's edges, which lie outside the field if the canvas is wider. */
  left: number;
  right: number;
  top: number;
  /** Copies the drawing onto whole pixels, which is the cheapest way to draw. */
  stamp(drawing: Drawing, x: number, rise: number): void;
  /** Repeats the drawing from edge to edge. */
  tile(drawing: Drawing, x: number, rise: number): void;
  /** Turns it clockwise, in radians, and stretches it about its origin. */
  pose(drawing: Drawing, x: number, rise: number, turn: number, wide: number, tall: number): void;
  /** Fills the whole width, between two heights. */
  band(colour: string, fromRise: number, toRise: number): void;
  /** Runs `draw` with the context in units, its origin on the field's left edge at this height, y downwards. */
  inUnits(rise: number, draw: () => void): void;
}

/** The jumper never rises above this, so a wide, low preview may cut off the rest. */
const LEAST_HEIGHT = 385;

export function createLens(context: CanvasRenderingContext2D): Lens {
  const { width, height } = context.canvas;
  const scale = Math.max(height / FIELD_HEIGHT, Math.min(width / FIELD_WIDTH, height / LEAST_HEIGHT));
  const left = (FIELD_WIDTH - width / scale) / 2;
  const right = FIELD_WIDTH - left;
  const pixelX = (x: number): number => (x - left) * scale;
  const pixelY = (rise: number): number => height - rise * scale;

  const sprites = new Map<Drawing, Sprite>();
  function spriteOf(drawing: Drawing): Sprite {
    const sprite = sprites.get(drawing) ?? rasterise(drawing, scale);
    sprites.set(drawing, sprite);
    return sprite;
  }

  function stamp(drawing: Drawing, x: number, rise: number): void {
    const { image, originX, originY } = spriteOf(drawing);
    context.drawImage(image, Math.round(pixelX(x)) - originX, Math.round(pixelY(rise)) - originY);
  }

  return {
    context,
    scale,
    left,
    right,
    top: height / scale,
    stamp,
    tile(drawing, x, rise) {
      const step = drawing.box[2];
      for (let at = x - Math.ceil((x - left) / step) * step; at < right; at += step) stamp(drawing, at, rise);
    },
    pose(drawing, x, rise, turn, wide, tall) {
      const { image, originX, originY } = spriteOf(drawing);
      const [sine, cosine] = [Math.sin(turn), Math.cos(turn)];
      context.setTransform(wide * cosine, wide * sine, -tall * sine, tall * cosine, pixelX(x), pixelY(rise));
      context.drawImage(image, -originX, -originY);
      context.resetTransform();
    },
    band(colour, fromRise, toRise) {
      const top = Math.round(pixelY(toRise));
      context.fillStyle = colour;
      context.fillRect(0, top, width, Math.round(pixelY(fromRise)) - top);
    },
    inUnits(rise, draw) {
      context.setTransform(scale, 0, 0, scale, pixelX(0), pixelY(rise));
      draw();
      context.resetTransform();
    },
  };
}
