import { PALETTE } from '../../kit/view/palette.ts';
import { type Drawing, flat, inked, line, noodle, oval, type Shape, slab } from '../../kit/view/drawing.ts';

// Each kind has an outline of its own, for players who cannot tell the colours apart:
// green is a round tuft, blue points both ways, and red is split in two.
const { ink, cream, mint, sky, coral, sun } = PALETTE;

/** The origin is the middle of the top edge, and `half` is half the width that the screen gives it. */
export const platformDrawing = (half: number, ...shapes: Shape[]): Drawing => ({
  box: [-half - 7, -3, 2 * half + 14, 22],
  shapes,
});

/** A row of scallops from right to left, to close the underside of a lid such as grass or icing. */
export function scallops(width: number, size: number, depth: number): string {
  const count = Math.max(2, Math.round(width / size));
  return `q${-width / count / 2} ${depth} ${-width / count} 0`.repeat(count);
}

export const greenPlatform = (half: number): Drawing =>
  platformDrawing(
    half,
    inked(slab(-half, 0, 2 * half, 15, 7.5), '#1d9c72'),
    flat(
      `M${1.5 - half} 7a6 6 0 0 1 6-5.8H${half - 7.5}a6 6 0 0 1 6 5.8${scallops(2 * half - 3, 10, 6)}Z`,
      mint,
    ),
    line(`M${9 - half} 4h12m5 0h2`, cream, 1.8),
  );

export const bluePlatform = (half: number): Drawing =>
  platformDrawing(
    half,
    inked(`M${-half - 4} 7.5l9-7.5H${half - 5}l9 7.5-9 7.5H${5 - half}Z`, '#2f8dff'),
    flat(`M${-half - 0.5} 6.2l6-5H${half - 5.5}l6 5Z`, sky),
    line(
      `M${13 - half} 4l-4 3.5 4 3.5m8-7l-4 3.5 4 3.5M${half - 13} 4l4 3.5-4 3.5m-8-7l4 3.5-4 3.5`,
      cream,
      2.2,
    ),
  );

export const redLeftHalf = (half: number): Drawing =>
  platformDrawing(
    half,
    inked(`M${-half} 1L-1 0-6 5 0 9-5 14L${-half * 0.44} 12L${-half * 0.66} 15L${1 - half} 12Z`, coral),
    line(`M${-half * 0.62} 1l3 5-3 3`, ink, 1.4),
  );

export const redRightHalf = (half: number): Drawing =>
  platformDrawing(
    half,
    inked(`M${half} 1L5 0 0 5 6 9 1 14L${half * 0.38} 15L${half * 0.62} 12L${half - 1} 14Z`, coral),
    line(`M${half * 0.6} 12l-2-4 3-3`, ink, 1.4),
  );

/** The origin is the middle of its foot. */
function spring(height: number): Drawing {
  const turn = (height - 3) / 4;
  const coil = `M-5 0l10 ${-turn}-10 ${-turn} 10 ${-turn}-10 ${-turn}`;
  return {
    box: [-13, -height - 5, 26, height + 9],
    shapes: [...noodle(coil, cream, 1.6), inked(slab(-11, -height - 3, 22, 6, 3), sun)],
  };
}

export const SPRING_COILED = spring(15);
export const SPRING_SPRUNG = spring(32);

/** A strip of fairground stage, repeated sideways. The origin is its top left corner. */
export const FLOOR: Drawing = {
  box: [0, -2, 120, 48],
  shapes: [
    flat('M-2 0h124v50H-2Z', PALETTE.dusk),
    ...[-1, 0, 1, 2, 3, 4].map((flap) =>
      inked(`M${flap * 30} 8h30v12a15 13 0 0 1-30 0Z`, flap % 2 ? cream : coral),
    ),
    inked('M-4 0h128v9H-4Z', sun),
  ],
};

/** Points up, from just above a tag. */
export const POINTER: Drawing = { box: [-11, -27, 22, 14], shapes: [inked('M-8-16 0-24 8-16Z', cream)] };

export const POLE_LENGTH = 120;

/** A length of striped pole, repeated upwards from its origin. */
export const POLE: Drawing = {
  box: [-9, -POLE_LENGTH, 18, POLE_LENGTH],
  shapes: [
    flat('M-7 4v-128H7V4Z', cream),
    ...[0, -40, -80, -120].map((y) => flat(`M-7 ${y}l14-10v20l-14 10Z`, coral)),
    line('M-7 4v-128M7 4v-128'),
  ],
};

export const GOO_COLOUR = '#a24df0';

/** Two waves of the goo's surface, repeated sideways. Below it the goo is plain. */
export const GOO: Drawing = {
  box: [0, -8, 120, 34],
  shapes: [
    inked(`M-60 0q15-10 30 0${'t30 0'.repeat(7)}v40H-60Z`, GOO_COLOUR),
    line('M9 1q6-3 12 0M69 1q6-3 12 0', PALETTE.lilac),
    flat(oval(30, 16, 4) + oval(84, 13, 2.5) + oval(104, 19, 3), PALETTE.lilac),
  ],
};

export const GOO_EYES: Drawing = {
  box: [-22, -20, 44, 24],
  shapes: [inked(oval(-10, -8, 9) + oval(10, -8, 9), 'white'), flat(oval(-9, -11, 4) + oval(9, -11, 4), ink)],
};
