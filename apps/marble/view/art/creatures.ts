// Who lives in each world, and what stands on its walls. Each has its feet at the origin.
import {
  type Drawing,
  flat,
  inked,
  line,
  noodle,
  oval,
  type Shape,
  slab,
} from '../../../kit/view/drawing.ts';
import { PALETTE } from '../../../kit/view/palette.ts';
import type { World } from '../../things.ts';
import { SHADOW, star } from './things.ts';

const { ink, cream, sun, coral, sky, mint, lilac } = PALETTE;
/** Every mascot's eyes are here, so that their pupils can be drawn apart and follow the ball. */
export const EYES = { apart: 7, up: 30 };

const standing = (...shapes: Shape[]): Drawing => ({
  box: [-32, -58, 64, 72],
  shapes: [flat(oval(2, 6, 17, 6), SHADOW), ...shapes],
});
const WHITES = inked(oval(-EYES.apart, -EYES.up, 6, 6.5) + oval(EYES.apart, -EYES.up, 6, 6.5), 'white');
const feet = (colour: string): Shape => inked(oval(-8, 4, 7, 4) + oval(8, 4, 7, 4), colour);

export interface Mascot {
  watching: Drawing;
  cheering: Drawing;
}

function mascot(armColour: string, ...body: Shape[]): Mascot {
  return {
    watching: standing(...noodle('M-11 -13L-20 -5M11 -13L20 -5', armColour, 5), ...body),
    cheering: standing(...noodle('M-11 -13L-25 -24M11 -13L25 -24', armColour, 5), ...body),
  };
}

export const MASCOTS: Record<World, Mascot> = {
  workshop: mascot(
    '#c5cbe8',
    feet(coral),
    inked(slab(-12, -17, 24, 20, 4), sky),
    inked(oval(0, -6, 4), sun),
    line('M0 -42V-49'),
    inked(oval(0, -51, 3.5), coral),
    inked(slab(-17, -42, 34, 27, 7), '#c5cbe8'),
    line('M-5 -20H5'),
    WHITES,
  ),
  beach: mascot(
    '#3d3f8f',
    feet('#ff9a2e'),
    inked(oval(0, -20, 17, 24), '#3d3f8f'),
    flat(oval(0, -9, 11.5, 11.5), 'white'),
    ...noodle('M-14 -17Q0 -11 14 -17M9 -14L12 -5', coral, 4),
    WHITES,
    inked('M-5 -24H5L0 -17Z', '#ff9a2e'),
  ),
  candy: mascot(
    '#d9894a',
    ...noodle('M-5 -6L-9 3M5 -6L9 3', '#d9894a', 8),
    inked(slab(-11, -19, 22, 18, 6), '#d9894a'),
    flat(oval(0, -10, 2.4) + oval(0, -4, 2.4), mint),
    inked(oval(0, -30, 18, 16), '#d9894a'),
    line('M-6 -21Q0 -15 6 -21M-10 -40q3 -4 6 -1t7 -1t7 2', 'white'),
    WHITES,
  ),
  castle: mascot(
    '#45c070',
    inked('M-8 -14L-29 -34L-27 -12ZM8 -14L29 -34L27 -12Z', coral),
    feet('#45c070'),
    inked(oval(0, -9, 13, 13), '#45c070'),
    flat(oval(0, -4, 7.5, 7), '#ffe9a0'),
    inked('M-13 -37L-16 -53L-4 -42ZM13 -37L16 -53L4 -42Z', cream),
    inked(oval(0, -30, 17, 14), '#45c070'),
    inked(oval(0, -20, 11, 6.5), '#7de39c'),
    flat(oval(-4, -21, 1.6) + oval(4, -21, 1.6), ink),
    WHITES,
  ),
  space: mascot(
    'white',
    feet(lilac),
    inked(slab(-12, -17, 24, 20, 6), 'white'),
    flat(oval(-4, -5, 2.4), coral),
    flat(oval(4, -5, 2.4), sky),
    inked(oval(0, -31, 20, 19), 'white'),
    inked(slab(-15.5, -41, 31, 23, 10), '#ffb13d'),
    line('M-3 -22Q0 -20 3 -22', ink, 1.8),
    WHITES,
  ),
};

export const PUPILS: Drawing = {
  box: [-11, -4, 22, 8],
  shapes: [flat(oval(-EYES.apart, 0, 2.8, 3.2) + oval(EYES.apart, 0, 2.8, 3.2), ink)],
};

/** A mascot that looks straight ahead. */
export function withPupils({ shapes }: Drawing): Drawing {
  const eyes = oval(-EYES.apart, -EYES.up, 2.8, 3.2) + oval(EYES.apart, -EYES.up, 2.8, 3.2);
  return standing(...shapes.slice(1), flat(eyes, ink));
}

export const ORNAMENTS: Record<World, readonly Drawing[]> = {
  workshop: [
    standing(
      inked(slab(8, -25, 7, 12, 1), sun),
      inked(slab(-8, -15, 27, 15, 5), sky),
      inked(slab(-19, -25, 16, 25, 2), sky),
      inked(slab(-21, -29, 20, 6, 2), coral),
      flat(slab(-15, -20, 8, 8, 2), 'white'),
      inked(oval(-10, 0, 7) + oval(11, 2, 5), coral),
    ),
    standing(
      inked('M-15 -9Q-8 -3 0 -6L12 -8Q15 7 0 7Q-14 7 -15 -9Z', sun),
      inked('M13 -19L22 -16L13 -12Z', '#ff9a2e'),
      inked(oval(7, -16, 8.5), sun),
      flat(oval(9, -18, 1.7), ink),
    ),
    standing(
      ...noodle('M-5 -10L-9 -27', mint, 4),
      ...noodle('M1 -10V-31', lilac, 4),
      ...noodle('M6 -10L10 -25', sun, 4),
      inked(slab(-11, -14, 22, 21, 4), cream),
      line('M-6 -4H6', sky, 4),
    ),
  ],
  beach: [
    standing(
      inked(slab(-3, -2, 6, 9, 1), '#8a5218'),
      inked('M0 -26L17 0H-17Z', '#17a56b'),
      inked('M0 -37L12 -15H-12Z', '#22c585'),
      flat('M0 -34.5L5.5 -24.5L0 -26.5L-5.5 -24.5Z', 'white'),
    ),
    standing(
      inked(oval(0, -4, 13, 11), 'white'),
      inked(oval(0, -20, 9), 'white'),
      inked('M-8 -26Q0 -42 8 -26Z', lilac),
      flat(oval(-3, -21, 1.4) + oval(3, -21, 1.4) + oval(0, -6, 1.6) + oval(0, 0, 1.6), ink),
      flat('M0 -19.5L10 -17L0 -15.5Z', '#ff9a2e'),
    ),
    standing(
      ...noodle('M0 5V-18', cream, 2),
      inked('M-19 -16Q0 -46 19 -16Z', coral),
      inked('M-7 -16Q-6 -28 0 -31Q6 -28 7 -16Z', 'white'),
    ),
  ],
  candy: [
    standing(
      inked('M-13 -8H13L9 7H-9Z', sky),
      inked('M-14 -8Q-19 -18 -9 -19Q-7 -29 0 -28Q7 -29 9 -19Q19 -18 14 -8Z', cream),
      inked(oval(0, -29, 4), '#ff4070'),
    ),
    standing(
      ...noodle('M0 5V-12', 'white', 3),
      inked(oval(0, -21, 13), sun),
      line('M0 -21a2 2 0 0 1 4 0a5 5 0 0 1 -10 0a7.5 7.5 0 0 1 15 0', '#ff4070', 2.4),
    ),
    standing(inked('M-9 -14H9L0 8Z', '#f2c078'), inked('M-11 -13a12 13 0 1 1 22 0Z', mint)),
  ],
  castle: [
    standing(
      inked('M-9 -10Q-13 -20 -4 -27Q-3 -21 1 -36Q15 -21 9 -10Z', '#ff9a2e'),
      flat('M-4 -10Q-6 -17 1 -23Q7 -16 4 -10Z', '#ffe14d'),
      inked('M-12 -11H12L5 -1L7 6H-7L-5 -1Z', '#4a3550'),
    ),
    standing(
      inked(slab(-12, -16, 24, 23, 3), '#b9b0d6'),
      inked('M-16 -15L0 -39L16 -15Z', sky),
      flat('M-3.5 1V-6a3.5 3.5 0 0 1 7 0V1Z', ink),
    ),
  ],
  space: [
    standing(
      inked('M-8 6L0 -12L8 6Z', lilac),
      inked('M-14 -27Q-18 -1 12 -7Z', 'white'),
      line('M-1 -17L7 -27'),
      inked(oval(8, -28, 3), coral),
    ),
    standing(
      inked('M0 -16L-14 6H14Z', coral),
      inked('M0 -38Q13 -20 7 3H-7Q-13 -20 0 -38Z', 'white'),
      inked(oval(0, -16, 4), sky),
    ),
    standing(
      inked('M-10 -12a10 11 0 0 1 20 0Z', '#b8ffe0'),
      inked(oval(0, -8, 18, 6.5), lilac),
      flat(star(3, 1.2, 4), sun),
    ),
  ],
};

export const CRAB: Drawing = {
  box: [-29, -26, 58, 48],
  shapes: [
    flat(oval(1, 9, 17, 8), SHADOW),
    ...noodle('M-11 4L-20 9M-8 8L-14 15M11 4L20 9M8 8L14 15M-12 -2L-18 -8M12 -2L18 -8', '#ff7a2e', 2),
    inked(
      'M-18 -6Q-30 -12 -23 -22L-19 -14L-15 -22Q-8 -12 -18 -6ZM18 -6Q30 -12 23 -22L19 -14L15 -22Q8 -12 18 -6Z',
      '#ff7a2e',
    ),
    inked(oval(0, 1, 15, 11), '#ff7a2e'),
    inked(oval(-5, -9, 4.6) + oval(5, -9, 4.6), 'white'),
    flat(oval(-4.5, -8.5, 2) + oval(4.5, -8.5, 2), ink),
    line('M-5 3Q0 8 5 3'),
  ],
};
