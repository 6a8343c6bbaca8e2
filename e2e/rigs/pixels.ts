import type { Locator } from '@playwright/test';

/** The colour at a point of a canvas, given in fractions of its width and height. */
export function colourAt(canvas: Locator, across: number, down: number): Promise<string> {
  return canvas.evaluate(
    (element: HTMLCanvasElement, { x, y }) => {
      const pixel = element.getContext('2d')?.getImageData(x * element.width, y * element.height, 1, 1).data;
      return `#${Array.from(pixel?.slice(0, 3) ?? [], (part) => part.toString(16).padStart(2, '0')).join('')}`;
    },
    { x: across, y: down },
  );
}

/** The whole canvas, to compare with another. */
export function pictureOf(canvas: Locator): Promise<string> {
  return canvas.evaluate((element: HTMLCanvasElement) => element.toDataURL());
}
