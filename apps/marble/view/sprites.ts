import { type Drawing, paintShapes } from '../../kit/view/drawing.ts';

/** Drawings are made in units of which a cell has this many. */
export const UNITS_PER_CELL = 40;
/** Sprites come in sizes this far apart, so that most levels share one set. */
const SIZE_STEP = 1.06;

export interface Sprite {
  image: ImageBitmap;
  originX: number;
  originY: number;
}

export interface Sprites {
  /** Device pixels to a unit. */
  scale: number;
  has(drawing: Drawing): boolean;
  of(drawing: Drawing): Sprite;
}

let sharedPen: OffscreenCanvasRenderingContext2D | undefined;

function offscreenPen(): OffscreenCanvasRenderingContext2D {
  const pen = new OffscreenCanvas(1, 1).getContext('2d');
  if (!pen) throw new Error('The browser gave no canvas to draw on.');
  return pen;
}

/**
 * Chromium puts off painting a canvas until it is first copied, but paints a bitmap at once. Making a canvas
 * takes longer than painting a sprite, so one is shared.
 */
export function paintBitmap(
  width: number,
  height: number,
  paint: (pen: OffscreenCanvasRenderingContext2D) => void,
): ImageBitmap {
  const pen = (sharedPen ??= offscreenPen());
  pen.canvas.width = Math.max(1, Math.round(width));
  pen.canvas.height = Math.max(1, Math.round(height));
  pen.reset();
  paint(pen);
  return pen.canvas.transferToImageBitmap();
}

export function createSprites(scale: number): Sprites {
  const made = new Map<Drawing, Sprite>();
  function make(drawing: Drawing): Sprite {
    const [left, top, width, height] = drawing.box;
    const [originX, originY] = [Math.round(-left * scale), Math.round(-top * scale)];
    const image = paintBitmap(width * scale + 1, height * scale + 1, (pen) => {
      pen.setTransform(scale, 0, 0, scale, originX, originY);
      paintShapes(pen, drawing.shapes);
    });
    const sprite = { image, originX, originY };
    made.set(drawing, sprite);
    return sprite;
  }
  return { scale, has: (drawing) => made.has(drawing), of: (drawing) => made.get(drawing) ?? make(drawing) };
}

/** The sprites for cells of this many pixels: the `earlier` ones, if they are near enough in size. */
export function spritesFor(cellPixels: number, earlier?: Sprites): Sprites {
  const scale = SIZE_STEP ** Math.round(Math.log(cellPixels) / Math.log(SIZE_STEP)) / UNITS_PER_CELL;
  return earlier?.scale === scale ? earlier : createSprites(scale);
}

/** Draws a sprite with its origin on the nearest whole pixel. */
export function copySprite(context: CanvasRenderingContext2D, sprite: Sprite, x: number, y: number): void {
  context.drawImage(sprite.image, Math.round(x) - sprite.originX, Math.round(y) - sprite.originY);
}
