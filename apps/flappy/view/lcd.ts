import { sizedContext } from '../../kit/view/canvas.tsx';
import { createPicture, type Picture } from '../picture.ts';
import { FIELD_HEIGHT, FIELD_WIDTH } from '../rules.ts';

/** Where the field lies on the canvas. All three are whole device pixels, which keeps it crisp. */
export interface LcdPlace {
  left: number;
  top: number;
  cellSize: number;
}

export const GLASS_EDGE = '#8fbf4d';
const GLASS_MIDDLE = '#c6e87c';
const DARK = '#1c2c14';
const DARK_SEAM = '#4d6b2e';
const UNLIT = 'rgb(28 44 20 / 5%)';

/** The line between cells; small cells have no room for one. */
const seamOf = (cellSize: number): number => (cellSize < 5 ? 0 : Math.ceil(cellSize / 10));

function paintBacklight(cellSize: number): HTMLCanvasElement {
  const [width, height] = [FIELD_WIDTH * cellSize, FIELD_HEIGHT * cellSize];
  const context = sizedContext(document.createElement('canvas'), width, height, { alpha: false });
  const glow = context.createRadialGradient(width / 2, height / 2, 0, width / 2, height / 2, width * 0.68);
  glow.addColorStop(0.25, GLASS_MIDDLE);
  glow.addColorStop(1, GLASS_EDGE);
  context.fillStyle = glow;
  context.fillRect(0, 0, width, height);

  const dot = cellSize - seamOf(cellSize);
  context.fillStyle = UNLIT;
  for (let y = 0; y < height; y += cellSize) {
    for (let x = 0; x < width; x += cellSize) context.fillRect(x, y, dot, dot);
  }
  return context.canvas;
}

/** Returns a function that shows a picture, repainting only the cells that differ from the last one. */
export function createLcd(context: CanvasRenderingContext2D, place: LcdPlace): (picture: Picture) => void {
  const { left, top, cellSize } = place;
  const backlight = paintBacklight(cellSize);
  const dot = cellSize - seamOf(cellSize);
  const shown = createPicture();
  context.drawImage(backlight, left, top);

  return (picture) => {
    for (let cell = 0; cell < shown.length; cell++) {
      if (picture[cell] === shown[cell]) continue;
      const x = (cell % FIELD_WIDTH) * cellSize;
      const y = Math.floor(cell / FIELD_WIDTH) * cellSize;
      if (picture[cell] === 0) {
        context.drawImage(backlight, x, y, cellSize, cellSize, left + x, top + y, cellSize, cellSize);
      } else {
        context.fillStyle = DARK_SEAM;
        context.fillRect(left + x, top + y, cellSize, cellSize);
        context.fillStyle = DARK;
        context.fillRect(left + x, top + y, dot, dot);
      }
    }
    shown.set(picture);
  };
}
