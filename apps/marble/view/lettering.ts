// Outlined lettering is slow to draw, so each phrase and each digit is drawn once and then copied.
import { DISPLAY_FONT, PALETTE } from '../../kit/view/palette.ts';
import type { Sliced } from '../../kit/view/slices.ts';
import { paintBitmap } from './sprites.ts';

export const DIGITS = '0123456789';
const OUTLINE = 0.2;
const DIGIT_WIDTH = 0.58;
const NARROW_WIDTH = 0.28;
/** The marks of decimals and thousands. French parts thousands with a space. */
const SEPARATORS = '.,\u00a0';
/** Of small print. Larger letters take longer. */
const LETTERS_PER_SLICE = 5;

/** Digits of one size and colour. */
export interface Font {
  /** Draws a figure digit by digit. `anchor` is the share of its width that lies left of `x`. */
  figure(text: string, x: number, y: number, anchor: number): void;
  figureWidth(text: string): number;
}

export interface Lettering {
  /** The size of small print, in pixels. Other sizes are multiples of it. */
  unit: number;
  /** A new picture of some words, shrunk if they would be wider than `widest` pixels. */
  letter(text: string, size: number, colour: string, widest?: number): Sliced<ImageBitmap>;
  /** The pictures of `ahead` are made at once, so that play need not wait for them. */
  font(size: number, colour: string, ahead: Iterable<string>): Font;
  /** Draws a picture round a point. */
  draw(image: ImageBitmap, x: number, y: number, zoom?: number): void;
}

export function createLettering(context: CanvasRenderingContext2D): Lettering {
  const unit = Math.round(Math.max(Math.min(context.canvas.width, context.canvas.height) / 21, 11));

  function fitted(text: string, size: number, widest: number): number {
    const wanted = Math.round(size * unit);
    if (widest === Infinity) return wanted;
    return Math.min(wanted, Math.floor((wanted * widest) / widthOf(text, wanted)));
  }

  function widthOf(text: string, pixels: number): number {
    context.font = `${pixels}px ${DISPLAY_FONT}`;
    return context.measureText(text).width + pixels / 2;
  }

  const paintText = (text: string, pixels: number, colour: string): ImageBitmap =>
    paintBitmap(widthOf(text, pixels), pixels * 1.6, (pen) => {
      const [x, y] = [pen.canvas.width / 2, pixels * 0.8];
      Object.assign(pen, {
        font: context.font,
        textAlign: 'center',
        textBaseline: 'middle',
        lineJoin: 'round',
      });
      Object.assign(pen, { lineWidth: pixels * OUTLINE, strokeStyle: PALETTE.ink, fillStyle: colour });
      pen.strokeText(text, x, y + pixels * 0.04);
      pen.fillText(text, x, y);
    });

  /** Nearly all of the time goes on each letter's first use at a size, so those are done a few at a time. */
  function* letter(text: string, size: number, colour: string, widest = Infinity): Sliced<ImageBitmap> {
    const pixels = fitted(text, size, widest);
    const letters = [...new Set(text)];
    const perSlice = Math.ceil(LETTERS_PER_SLICE / size);
    for (let first = 0; first < letters.length; first += perSlice) {
      yield;
      paintText(letters.slice(first, first + perSlice).join(''), pixels, colour).close();
    }
    yield;
    return paintText(text, pixels, colour);
  }

  function draw(image: ImageBitmap, x: number, y: number, zoom = 1): void {
    const width = image.width * zoom;
    const height = image.height * zoom;
    context.drawImage(image, Math.round(x - width / 2), Math.round(y - height / 2), width, height);
  }

  function font(size: number, colour: string, ahead: Iterable<string>): Font {
    const pictures = new Map<string, ImageBitmap>();
    const digit = Math.round(DIGIT_WIDTH * size * unit);
    const narrow = Math.round(NARROW_WIDTH * size * unit);
    const stepOf = (character: string): number => (SEPARATORS.includes(character) ? narrow : digit);

    function picture(text: string): ImageBitmap {
      let image = pictures.get(text);
      if (!image) pictures.set(text, (image = paintText(text, Math.round(size * unit), colour)));
      return image;
    }

    function figureWidth(text: string): number {
      let width = 0;
      for (let index = 0; index < text.length; index++) width += stepOf(text.charAt(index));
      return width;
    }

    for (const text of ahead) picture(text);
    return {
      figureWidth,
      figure(text, x, y, anchor) {
        let left = Math.round(x - anchor * figureWidth(text));
        for (let index = 0; index < text.length; index++) {
          const width = stepOf(text.charAt(index));
          const image = picture(text.charAt(index));
          context.drawImage(image, left + ((width - image.width) >> 1), Math.round(y) - (image.height >> 1));
          left += width;
        }
      },
    };
  }

  return { unit, letter, font, draw };
}
