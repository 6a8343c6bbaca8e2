import { say } from '../../kit/say.ts';
import type { Text } from '../../kit/text.ts';
import { type Sprite, spriteContext } from '../../kit/view/drawing.ts';
import { DISPLAY_FONT, PALETTE } from '../../kit/view/palette.ts';

export interface LabelStyle {
  /** The height of the letters, in units. */
  size: number;
  colour: string;
  /** Dark letters on a sticker of the colour, in place of coloured letters with an outline. */
  isSticker?: boolean;
  /** Makes a sticker a speech bubble. */
  hasTail?: boolean;
  /** Longer words are set smaller. */
  widest?: number;
}

export interface Label {
  text: Text;
  style: LabelStyle;
}

let ruler: CanvasRenderingContext2D | undefined;

/** The width of some words, for each unit of their height. */
function widthPerSizeOf(shown: string): number {
  ruler ??= spriteContext(1, 1);
  ruler.font = `100px ${DISPLAY_FONT}`;
  return ruler.measureText(shown).width / 100;
}

/** Words turned into pixels once, with the origin at their middle. `scale` is device pixels to a unit. */
export function createLabel(
  text: Text,
  { size, colour, isSticker, hasTail, widest = 200 }: LabelStyle,
  scale: number,
): Sprite {
  const shown = say(text);
  const widthPerSize = widthPerSizeOf(shown);
  const fitted = Math.min(size, widest / (widthPerSize + (isSticker ? 1 : 0)));
  const [width, height] = [fitted * (widthPerSize + 0.9), fitted * 1.4];
  const context = spriteContext((width + 3) * scale, (height + (hasTail ? 14 : 8)) * scale);
  const { canvas } = context;
  const [originX, originY] = [Math.round(canvas.width / 2), Math.round(canvas.height / 2)];
  context.setTransform(scale, 0, 0, scale, originX, originY);
  context.font = `${fitted}px ${DISPLAY_FONT}`;
  context.textAlign = 'center';
  context.lineJoin = 'round';
  context.strokeStyle = PALETTE.ink;
  context.lineWidth = isSticker ? 2.6 : fitted * 0.26;
  for (const drop of [Math.min(2, fitted / 9), 0]) {
    context.fillStyle = drop > 0 ? PALETTE.ink : colour;
    if (isSticker) {
      context.beginPath();
      context.roundRect(-width / 2, drop - height / 2, width, height, fitted * 0.4);
      if (hasTail) {
        context.moveTo(-3, drop + height / 2 - 1);
        context.lineTo(3, drop + height / 2 - 1);
        context.lineTo(0, drop + height / 2 + 4);
        context.closePath();
      }
      context.stroke();
      context.fill();
    } else context.strokeText(shown, 0, drop + fitted * 0.35);
  }
  context.fillStyle = isSticker ? PALETTE.ink : colour;
  context.fillText(shown, 0, fitted * 0.35);
  return { image: canvas, originX, originY };
}
