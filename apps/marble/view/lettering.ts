// Outlined lettering is slow to draw, so each word and each digit is drawn once and then copied.
import { sizedContext } from '../../kit/view/canvas.tsx';
import { DISPLAY_FONT, PALETTE } from '../../kit/view/palette.ts';
import type { Sliced } from './slices.ts';
import { toBitmap } from './sprites.ts';

const OUTLINE = 0.2;
const DIGIT_WIDTH = 0.58;
const NARROW_WIDTH = 0.28;

/** Letters of one size and colour, which keep the picture of whatever they have spelt. */
export interface Font {
  picture(text: string): ImageBitmap;
  /** Makes these pictures ahead, one in each slice. */
  warmUp(texts: Iterable<string>): Sliced;
  /** Draws a figure digit by digit. `anchor` is the share of its width that lies left of `x`. */
  figure(text: string, x: number, y: number, anchor: number): void;
  figureWidth(text: string): number;
}

export interface Lettering {
  /** The size of small print, in pixels. Other sizes are multiples of it. */
  unit: number;
  /** A new picture of some words, shrunk if they would be wider than `widest` pixels. */
  letter(text: string, size: number, colour: string, widest?: number): ImageBitmap;
  font(size: number, colour: string): Font;
  /** Draws a picture round a point. */
  draw(image: ImageBitmap, x: number, y: number, zoom?: number): void;
}

export function createLettering(context: CanvasRenderingContext2D): Lettering {
  const unit = Math.round(Math.max(Math.min(context.canvas.width, context.canvas.height) / 21, 11));

  function letter(text: string, size: number, colour: string, widest = Infinity): ImageBitmap {
    const wanted = Math.round(size * unit);
    context.font = `${wanted}px ${DISPLAY_FONT}`;
    const width = context.measureText(text).width + wanted / 2;
    const share = Math.min(1, widest / width);
    const pixels = Math.floor(wanted * share);
    const pen = sizedContext(document.createElement('canvas'), width * share, pixels * 1.6);
    const [x, y] = [pen.canvas.width / 2, pixels * 0.8];
    Object.assign(pen, { font: `${pixels}px ${DISPLAY_FONT}`, textAlign: 'center', textBaseline: 'middle' });
    Object.assign(pen, {
      lineJoin: 'round',
      lineWidth: pixels * OUTLINE,
      strokeStyle: PALETTE.ink,
      fillStyle: colour,
    });
    pen.strokeText(text, x, y + pixels * 0.04);
    pen.fillText(text, x, y);
    return toBitmap(pen.canvas);
  }

  function draw(image: ImageBitmap, x: number, y: number, zoom = 1): void {
    const width = image.width * zoom;
    const height = image.height * zoom;
    context.drawImage(image, Math.round(x - width / 2), Math.round(y - height / 2), width, height);
  }

  function font(size: number, colour: string): Font {
    const pictures = new Map<string, ImageBitmap>();
    const digit = Math.round(DIGIT_WIDTH * size * unit);
    const narrow = Math.round(NARROW_WIDTH * size * unit);
    const widthOf = (character: string): number => (character === '.' || character === ',' ? narrow : digit);

    function picture(text: string): ImageBitmap {
      let image = pictures.get(text);
      if (!image) pictures.set(text, (image = letter(text, size, colour)));
      return image;
    }

    function figureWidth(text: string): number {
      let width = 0;
      for (let index = 0; index < text.length; index++) width += widthOf(text.charAt(index));
      return width;
    }

    return {
      picture,
      figureWidth,
      *warmUp(texts) {
        for (const text of texts) yield void picture(text);
      },
      figure(text, x, y, anchor) {
        let left = Math.round(x - anchor * figureWidth(text));
        for (let index = 0; index < text.length; index++) {
          const width = widthOf(text.charAt(index));
          const image = picture(text.charAt(index));
          context.drawImage(image, left + ((width - image.width) >> 1), Math.round(y) - (image.height >> 1));
          left += width;
        }
      },
    };
  }

  return { unit, letter, font, draw };
}
