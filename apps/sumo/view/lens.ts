import { clamp } from '../../kit/maths.ts';
import { type Drawing, rasterise, type Sprite } from '../../kit/view/drawing.ts';
import { createLabel, type Label } from './labels.ts';
import { trim } from './trim.ts';

export interface Art extends Drawing {
  /** Adds what is no shape. */
  finish?(context: CanvasRenderingContext2D): void;
  /** True if it is turned on every frame, and worth trimming to its ink. */
  isTrimmed?: boolean;
}

/**
 * Draws on a canvas in the rules' units, with the origin at the floor's middle. The floor is seen at a slant,
 * so a place on it is drawn at `y * slant`, while the things that stand on it keep their shape.
 */
export interface Lens {
  context: CanvasRenderingContext2D;
  /** Device pixels to a unit. */
  scale: number;
  slant: number;
  /** True if there is room for words above and below the floor. */
  isTall: boolean;
  /** The canvas's edges. */
  left: number;
  right: number;
  top: number;
  bottom: number;
  /** Makes the context count in units. With `slant` as the squash, circles lie flat on the floor. */
  place(x: number, y: number, squash?: number): void;
  /** The drawing's pixels, made once for each size. */
  sprite(drawing: Art, size: number): Sprite;
  /** The words' pixels. The latest few are kept. */
  label(label: Label): Sprite;
  /** Copies a sprite onto whole pixels, which is the cheapest way to draw. */
  stamp(sprite: Sprite, x: number, y: number): void;
  /** Stretches a sprite about its origin, and turns it clockwise, in radians. */
  pose(sprite: Sprite, x: number, y: number, wide: number, tall?: number, turn?: number): void;
}

/** The room that the floor needs: its width, and what its side and the tallest marble add to its depth. */
const NEEDS = { width: 218, above: 27, below: 19 };

const MOST_LABELS = 32;

export function createLens(context: CanvasRenderingContext2D): Lens {
  const { width, height } = context.canvas;
  // A wide screen looks from lower down, so that the floor fills more of it.
  const slant = clamp((NEEDS.width * (height / width) - 70) / 200, 0.64, 0.92);
  const scale = Math.min(width / NEEDS.width, height / (200 * slant + NEEDS.above + NEEDS.below));
  const middleX = width / 2;
  const middleY = height / 2 + ((NEEDS.above - NEEDS.below) / 2) * scale;
  const bottom = (height - middleY) / scale;
  const sprites = new Map<Drawing, Map<number, Sprite>>();
  const labels = new Map<string, Sprite>();

  return {
    context,
    scale,
    slant,
    isTall: bottom > 140,
    left: -middleX / scale,
    right: middleX / scale,
    top: -middleY / scale,
    bottom,
    place(x, y, squash = 1) {
      context.setTransform(scale, 0, 0, scale * squash, middleX + x * scale, middleY + y * scale);
    },
    sprite(drawing, size) {
      const known = sprites.get(drawing)?.get(size);
      if (known) return known;
      const whole = rasterise(drawing, scale * size, drawing.finish);
      const sprite = drawing.isTrimmed ? trim(whole) : whole;
      sprites.set(drawing, (sprites.get(drawing) ?? new Map<number, Sprite>()).set(size, sprite));
      return sprite;
    },
    label(label) {
      const key = JSON.stringify(label);
      const sprite = labels.get(key) ?? createLabel(label.text, label.style, scale);
      // A map keeps its keys in the order that they were set.
      labels.delete(key);
      labels.set(key, sprite);
      if (labels.size > MOST_LABELS) labels.delete(labels.keys().next().value ?? key);
      return sprite;
    },
    stamp({ image, originX, originY }, x, y) {
      context.resetTransform();
      context.drawImage(
        image,
        Math.round(middleX + x * scale) - originX,
        Math.round(middleY + y * scale) - originY,
      );
    },
    pose({ image, originX, originY }, x, y, wide, tall = wide, turn = 0) {
      const sine = Math.sin(turn);
      const cosine = Math.cos(turn);
      context.setTransform(
        wide * cosine,
        tall * sine,
        -wide * sine,
        tall * cosine,
        middleX + x * scale,
        middleY + y * scale,
      );
      context.drawImage(image, -originX, -originY);
    },
  };
}

/** Starts a path with a circle round the context's origin. */
export function circle(context: CanvasRenderingContext2D, radius: number, from = 0, to = 2 * Math.PI): void {
  context.beginPath();
  context.arc(0, 0, Math.max(0, radius), from, to);
}

export function fill(context: CanvasRenderingContext2D, colour: string): void {
  context.fillStyle = colour;
  context.fill();
}

export function stroke(context: CanvasRenderingContext2D, colour: string, width: number): void {
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.stroke();
}
