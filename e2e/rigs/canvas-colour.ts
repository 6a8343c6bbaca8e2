import type { Frame, Page } from '@playwright/test';

export const GOLD = [255, 215, 0];
export const LIME = [0, 255, 0];

/** The middle of the canvas's pixels of that colour, from 0 to 1 across, or null if it has none. */
export async function placeOf(page: Page | Frame | undefined, colour: number[]): Promise<number | null> {
  const place = page?.evaluate((wanted) => {
    const canvas = document.querySelector('canvas') as HTMLCanvasElement;
    const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
    const { data, width } = pen.getImageData(0, 0, canvas.width, canvas.height);
    let [sum, count] = [0, 0];
    for (let at = 0; at < data.length; at += 4) {
      if (data[at] !== wanted[0] || data[at + 1] !== wanted[1] || data[at + 2] !== wanted[2]) continue;
      sum += (at / 4) % width;
      count++;
    }
    return count > 0 ? sum / count / width : null;
  }, colour);
  // A page that is reloading has no canvas.
  return (await place?.catch(() => null)) ?? null;
}
