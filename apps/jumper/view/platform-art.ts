import { PALETTE } from '../../kit/view/palette.ts';
import { type Drawing, flat, inked, line, noodle, oval, type Shape, slab } from '../../kit/view/drawing.ts';

// Each kind has an outline of its own, for players who cannot tell the colours apart:
// green is a round tuft, blue points both ways, and red is split in two.
const { ink, cream, mint, sky, coral, sun } = PALETTE;

/** The origin is the middle of the top edge. */
const platform = (outline: string, colour: string, ...details: Shape[]): Drawing => ({
  box: [-38, -3, 76, 22],
  shapes: [inked(outline, colour), ...details],
});

export const GREEN = platform(
  slab(-32, 0, 64, 15, 7.5),
  '#1d9c72',
  flat('M-30.5 7a6 6 0 0 1 6-5.8h49a6 6 0 0 1 6 5.8' + 'q-5.08 6-10.17 0'.repeat(6) + 'Z', mint),
  line('M-23 4h12m5 0h2', cream, 1.8),
);

export const BLUE = platform(
  'M-36 7.5-27 0H27L36 7.5 27 15H-27Z',
  '#2f8dff',
  flat('M-32.5 6.2-26.5 1.2H26.5L32.5 6.2Z', sky),
  line('M-19 4l-4 3.5 4 3.5M-11 4l-4 3.5 4 3.5M19 4l4 3.5-4 3.5M11 4l4 3.5-4 3.5', cream, 2.2),
);

export const RED_LEFT = platform(
  'M-32 1-1 0-6 5 0 9-5 14-14 12-21 15-31 12Z',
  coral,
  line('M-20 1l3 5-3 3', ink, 1.4),
);

export const RED_RIGHT = platform(
  'M32 1 5 0 0 5 6 9 1 14 12 15 20 12 31 14Z',
  coral,
  line('M19 12l-2-4 3-3', ink, 1.4),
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
