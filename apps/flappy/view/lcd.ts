import { spriteContext } from '../../kit/view/drawing.ts';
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

/** One cell, to be repeated over the glass. */
function cellPattern(
  glass: CanvasRenderingContext2D,
  cellSize: number,
  dot: string,
  seam: string,
): CanvasPattern | string {
  const context = spriteContext(cellSize, cellSize);
  context.fillStyle = seam;
  context.fillRect(0, 0, cellSize, cellSize);
  context.fillStyle = dot;
  context.fillRect(0, 0, cellSize - seamOf(cellSize), cellSize - seamOf(cellSize));
  return glass.createPattern(context.canvas, 'repeat') ?? dot;
}

/** Paints the glow behind the display, at one pixel to a cell. */
function paintBacklight(): HTMLCanvasElement {
  const context = spriteContext(FIELD_WIDTH, FIELD_HEIGHT);
  const [x, y] = [FIELD_WIDTH / 2, FIELD_HEIGHT / 2];
  const glow = context.createRadialGradient(x, y, 0, x, y, FIELD_WIDTH * 0.68);
  glow.addColorStop(0.25, GLASS_MIDDLE);
  glow.addColorStop(1, GLASS_EDGE);
  context.fillStyle = glow;
  context.fillRect(0, 0, FIELD_WIDTH, FIELD_HEIGHT);
  return context.canvas;
}

/** Calls back with each vertical run of cells that have turned to `pixel`. A moving tube makes long ones. */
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

/** Paints the display with no cell dark. */
export function paintGlass(context: CanvasRenderingContext2D, { left, top, cellSize }: LcdPlace): void {
  const [width, height] = [FIELD_WIDTH * cellSize, FIELD_HEIGHT * cellSize];
  context.save();
  context.translate(left, top);
  context.imageSmoothingEnabled = false;
  context.drawImage(paintBacklight(), 0, 0, width, height);
  context.fillStyle = cellPattern(context, cellSize, UNLIT, 'transparent');
  context.fillRect(0, 0, width, height);
  context.restore();
}

/**
 * Returns a function that shows a picture, repainting only the cells that differ from the last one.
 * `blank` is what the whole canvas looks like with no cell dark.
 */
export function createLcd(
  context: CanvasRenderingContext2D,
  { left, top, cellSize }: LcdPlace,
  blank: HTMLCanvasElement,
): (picture: Picture) => void {
  const shown = createPicture();
  context.drawImage(blank, 0, 0);
  context.translate(left, top);
  context.imageSmoothingEnabled = false;
  context.fillStyle = cellPattern(context, cellSize, DARK, DARK_SEAM);

  function clear(column: number, row: number, length: number): void {
    const x = column * cellSize;
    const y = row * cellSize;
    const height = length * cellSize;
    context.drawImage(blank, left + x, top + y, cellSize, height, x, y, cellSize, height);
  }

  function darken(column: number, row: number, length: number): void {
    context.fillRect(column * cellSize, row * cellSize, cellSize, length * cellSize);
  }

  return (picture) => {
    forEachRun(shown, picture, 0, clear);
    forEachRun(shown, picture, 1, darken);
    shown.set(picture);
  };
}
