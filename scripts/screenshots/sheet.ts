import { PNG } from 'pngjs';

const GAP = 8;

/** Lays pictures of one size out in rows. */
export function sheetOf(pictures: readonly PNG[], columns: number): PNG {
  const { width = 0, height = 0 } = pictures[0] ?? {};
  const [across, down] = [width + GAP, height + GAP];
  const rows = Math.ceil(pictures.length / columns);
  const sheet = new PNG({
    width: Math.min(columns, pictures.length) * across - GAP,
    height: rows * down - GAP,
  });
  pictures.forEach((picture, index) => {
    const [left, top] = [(index % columns) * across, Math.floor(index / columns) * down];
    PNG.bitblt(picture, sheet, 0, 0, width, height, left, top);
  });
  return sheet;
}
