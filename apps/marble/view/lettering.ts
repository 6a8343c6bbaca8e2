// Outlined lettering is slow to draw, so each word and each digit is drawn once and then copied.
import { sizedContext } from '../../kit/view/canvas.tsx';
import { DISPLAY_FONT, PALETTE } from '../../kit/view/palette.ts';

const OUTLINE = 0.2;
const DIGIT_WIDTH = 0.58;
const NARROW_WIDTH = 0.28;

export interface Lettering {
  /** The picture of some words, `size` pixels high. */
  picture(text: string, size: number, colour: string): HTMLCanvasElement;
  /** Draws words round a point, shrunk if they would be wider than `widest`. */
  words(
    text: string,
    x: number,
    y: number,
    size: number,
    colour: string,
    zoom?: number,
    widest?: number,
  ): void;
  /** Draws a figure digit by digit. `anchor` is the share of its width that lies left of `x`. */
  figure(text: string, x: number, y: number, size: number, colour: string, anchor: number): void;
}

export function createLettering(context: CanvasRenderingContext2D): Lettering {
  const pictures = new Map<string, Map<number, Map<string, HTMLCanvasElement>>>();

  function letter(text: string, size: number, colour: string): HTMLCanvasElement {
    const font = `${size}px ${DISPLAY_FONT}`;
    context.font = font;
    const pen = sizedContext(
      document.createElement('canvas'),
      context.measureText(text).width + size / 2,
      size * 1.6,
    );
    const [x, y] = [pen.canvas.width / 2, size * 0.8];
    Object.assign(pen, { font, textAlign: 'center', textBaseline: 'middle', lineJoin: 'round' });
    Object.assign(pen, { lineWidth: size * OUTLINE, strokeStyle: PALETTE.ink, fillStyle: colour });
    pen.strokeText(text, x, y + size * 0.08);
    pen.strokeText(text, x, y);
    pen.fillText(text, x, y);
    return pen.canvas;
  }

  function entry<Key, Value>(map: Map<Key, Value>, key: Key, make: () => Value): Value {
    const value = map.get(key) ?? make();
    map.set(key, value);
    return value;
  }

  function picture(text: string, size: number, colour: string): HTMLCanvasElement {
    const sizes = entry(pictures, colour, () => new Map<number, Map<string, HTMLCanvasElement>>());
    const texts = entry(sizes, size, () => new Map<string, HTMLCanvasElement>());
    return entry(texts, text, () => letter(text, size, colour));
  }

  const words: Lettering['words'] = (text, x, y, size, colour, zoom = 1, widest = Infinity) => {
    const image = picture(text, size, colour);
    const share = zoom * Math.min(1, widest / image.width);
    const [width, height] = [image.width * share, image.height * share];
    context.drawImage(image, Math.round(x - width / 2), Math.round(y - height / 2), width, height);
  };

  const widthOf = (character: string): number =>
    character === '.' || character === ',' ? NARROW_WIDTH : DIGIT_WIDTH;

  return {
    picture,
    words,
    figure(text, x, y, size, colour, anchor) {
      let left = x;
      for (const character of text) left -= anchor * widthOf(character) * size;
      for (const character of text) {
        words(character, left + (widthOf(character) * size) / 2, y, size, colour);
        left += widthOf(character) * size;
      }
    },
  };
}
