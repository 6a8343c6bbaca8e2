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
/** Neither lit nor dark. */
const UNPAINTED = 2;

/** The line between cells; small cells have no room for one. */
const seamOf = (cellSize: number): number => (cellSize < 5 ? 0 : Math.ceil(cellSize / 10));

/** One cell, to be repeated over the glass. */
function cellPattern(
  glass: CanvasRenderingContext2D,
  cellSize: number,
  dot: string,
  seam: string,
): CanvasPattern | string {
  const context = sizedContext(document.createElement('canvas'), cellSize, cellSize);
  context.fillStyle = seam;
  context.fillRect(0, 0, cellSize, cellSize);
  context.fillStyle = dot;
  context.fillRect(0, 0, cellSize - seamOf(cellSize), cellSize - seamOf(cellSize));
  return glass.createPattern(context.canvas, 'repeat') ?? dot;
}

/** One pixel to a cell. */
function paintBacklight(): HTMLCanvasElement {
  const context = sizedContext(document.createElement('canvas'), FIELD_WIDTH, FIELD_HEIGHT, { alpha: false });
  const [x, y] = [FIELD_WIDTH / 2, FIELD_HEIGHT / 2];
  const glow = context.createRadialGradient(x, y, 0, x, y, FIELD_WIDTH * 0.68);
  glow.addColorStop(0.25, GLASS_MIDDLE);
  glow.addColorStop(1, GLASS_EDGE);
  context.fillStyle = glow;
  context.fillRect(0, 0, FIELD_WIDTH, FIELD_HEIGHT);
  return context.canvas;
}

/** Calls back with each upright run of cells that have turned to `pixel`. Upright, because tubes are. */
function forEachRun(
  before: Picture,
  after: Picture,
  pixel: number,
  run: (column: number, row: number, length: number) => void,
): void {
  for (let column = 0; column < FIELD_WIDTH; column++) {
    let length = 0;
    for (let row = 0, cell = column; row <= FIELD_HEIGHT; row++, cell += FIELD_WIDTH) {
      if (row < FIELD_HEIGHT && after[cell] === pixel && before[cell] !== pixel) length++;
      else if (length > 0) {
        run(column, row - length, length);
        length = 0;
      }
    }
  }
}

/** Returns a function that shows a picture, repainting only the cells that differ from the last one. */
export function createLcd(context: CanvasRenderingContext2D, place: LcdPlace): (picture: Picture) => void {
  const { left, top, cellSize } = place;
  const backlight = context.createPattern(paintBacklight(), 'no-repeat');
  backlight?.setTransform({ a: cellSize, d: cellSize });
  const layers = [
    { pixel: 0, fill: backlight ?? GLASS_MIDDLE },
    { pixel: 0, fill: cellPattern(context, cellSize, UNLIT, 'transparent') },
    { pixel: 1, fill: cellPattern(context, cellSize, DARK, DARK_SEAM) },
  ];
  const shown = createPicture().fill(UNPAINTED);
  const fillRun = (column: number, row: number, length: number): void =>
    context.fillRect(column * cellSize, row * cellSize, cellSize, length * cellSize);
  context.translate(left, top);
  context.imageSmoothingEnabled = false;

  return (picture) => {
    for (const { pixel, fill } of layers) {
      context.fillStyle = fill;
      forEachRun(shown, picture, pixel, fillRun);
    }
    shown.set(picture);
  };
}
