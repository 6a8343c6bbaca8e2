import { describe, expect, it } from 'vitest';
import * as art from './art.ts';
import { createPicture, paintFlight, paintStart, type Picture } from './picture.ts';
import { flappy, type FlappyState, SUBPIXELS } from './rules.ts';

function crop(picture: Picture, left: number, top: number, width: number, height: number): string[] {
  return Array.from({ length: height }, (_, row) =>
    [...picture.subarray((top + row) * 84 + left).subarray(0, width)].map((pixel) => '.#'[pixel]).join(''),
  );
}

function flight(changes: Partial<FlappyState>): Picture {
  const picture = createPicture();
  paintFlight(picture, { ...flappy.start(1, {}), phase: 'flying', ...changes });
  return picture;
}

describe('the picture', () => {
  it('is made of sprites that are rectangles', () => {
    for (const sprite of Object.values(art).filter(Array.isArray)) {
      expect(new Set(sprite.map((row) => row.length)).size, sprite.join('\n')).toBe(1);
    }
  });

  it('is 84x48 and one bit deep', () => {
    const picture = flight({});
    expect(picture).toHaveLength(84 * 48);
    expect(new Set(picture)).toEqual(new Set([0, 1]));
  });

  it('masks the chip over whatever is behind it', () => {
    const behind = { tubes: [{ left: 18, gapTop: 4 }] };
    const background = crop(flight({ ...behind, y: 10 * SUBPIXELS }), 9, 36, 15, 10);
    const expected = art.CHIP_GLIDING.map((row, y) =>
      [...row].map((pixel, x) => (pixel === ' ' ? background[y]![x] : pixel)).join(''),
    );
    expect(crop(flight({ ...behind, y: 38 * SUBPIXELS }), 9, 36, 15, 10)).toEqual(expected);
  });

  it('cuts a tube off at the edge, and does not wrap it to the other', () => {
    const withTube = flight({ tubes: [{ left: -5, gapTop: 10 }] });
    expect(crop(withTube, 0, 9, 6, 1)).toEqual(['#####.']);
    expect(crop(withTube, 6, 0, 78, 48)).toEqual(crop(flight({ tubes: [] }), 6, 0, 78, 48));
  });

  it('shows the score, and the record on the start picture', () => {
    const seventeen = art.DIGITS.map((row) => row.slice(6, 12) + row.slice(42, 48));
    expect(crop(flight({ score: 17 }), 72, 1, 12, 7)).toEqual(seventeen);
    const start = createPicture();
    paintStart(start, 0, 17);
    expect(crop(start, 72, 1, 12, 7)).toEqual(seventeen);
  });
});
