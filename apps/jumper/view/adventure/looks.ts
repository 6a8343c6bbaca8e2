import type { Drawing } from '../../../kit/view/drawing.ts';
import type { Zone } from '../../adventure/features.ts';
import { BALLOON, BIRDS, CLOUD, PLANET, SATELLITE, TWINKLE, WISP } from '../scenery-art.ts';
import * as land from './land-art.ts';
import * as space from './space-art.ts';

export type Colour = readonly [red: number, green: number, blue: number];

/** Specks that fill the air. Sizes are in units of art, and speeds in those a tick. */
export interface Weather {
  colours: readonly string[];
  count: number;
  width: number;
  height: number;
  fall: number;
  sway: number;
  /** How fast they scroll, as a share of the platforms' speed. */
  parallax: number;
}

/** What lies behind the platforms of a zone, from the back to the front. */
export interface Look {
  /** From the top of the screen to the bottom. */
  sky: readonly [Colour, Colour, Colour];
  /** Each with its place as the zone begins, in shares of the screen's width and height. */
  landmarks: readonly (readonly [drawing: Drawing, across: number, up: number])[];
  scenery: readonly Drawing[];
  horizons: readonly [far: Drawing, near: Drawing];
  wall: Drawing;
  weather: Weather;
  /** The bank of cloud at its foot. */
  border: Drawing;
}

const STARS: Weather = {
  colours: ['#fff4dc', '#9c94dc'],
  count: 60,
  width: 2,
  height: 2,
  fall: 0,
  sway: 0,
  parallax: 0.04,
};

export const LOOKS: Readonly<Record<Zone, Look>> = {
  funfair: {
    sky: [
      [176, 196, 255],
      [255, 208, 224],
      [255, 232, 176],
    ],
    landmarks: [[land.BIG_WHEEL, 0.74, 0.54]],
    scenery: [WISP, BALLOON, CLOUD, BALLOON],
    horizons: [land.COASTER, land.TENTS],
    wall: land.MAST,
    weather: {
      colours: ['#ff9db0', 'white', '#ffd96a'],
      count: 21,
      width: 4,
      height: 4,
      fall: 0.4,
      sway: 12,
      parallax: 0.5,
    },
    border: land.border('#ffe9f0', '#f5c0dc'),
  },
  clouds: {
    sky: [
      [52, 150, 245],
      [104, 194, 255],
      [176, 228, 255],
    ],
    landmarks: [
      [land.SUN, 0.8, 0.8],
      [land.RAINBOW, 0.36, 0.3],
    ],
    scenery: [WISP, BIRDS, BALLOON, WISP],
    horizons: [land.CASTLE, land.CLOUD_SEA],
    wall: land.CLOUD_WALL,
    weather: { ...STARS, colours: ['white'], count: 12, fall: -0.2, sway: 20, parallax: 0.4 },
    border: land.border('#f4faff', '#cfe4fb'),
  },
  storm: {
    sky: [
      [50, 50, 100],
      [82, 90, 146],
      [128, 146, 178],
    ],
    landmarks: [[land.LIGHTHOUSE, 0.3, 0.62]],
    scenery: [land.RAIN_CLOUD, land.RAIN_CLOUD, land.AIRSHIP, land.RAIN_CLOUD],
    horizons: [land.STORM_FAR, land.STORM_NEAR],
    wall: land.STORM_WALL,
    weather: {
      colours: ['#9fb4e4', '#7d8cc4'],
      count: 44,
      width: 1.4,
      height: 16,
      fall: 8,
      sway: 0,
      parallax: 0.6,
    },
    border: land.border('#6a6ea8', '#4a4c86'),
  },
  ice: {
    sky: [
      [16, 44, 104],
      [28, 100, 156],
      [110, 200, 214],
    ],
    landmarks: [[space.AURORA, 0.5, 0.76]],
    scenery: [space.FLAKE, TWINKLE, space.FLAKE],
    horizons: [space.PEAKS, space.PINES],
    wall: space.GLACIER,
    weather: {
      colours: ['white', '#bfe4f8'],
      count: 46,
      width: 3,
      height: 3,
      fall: 0.8,
      sway: 14,
      parallax: 0.5,
    },
    border: land.border('#d9f2fc', '#9fd0ec'),
  },
  moon: {
    sky: [
      [10, 8, 34],
      [22, 20, 62],
      [46, 46, 104],
    ],
    landmarks: [[space.EARTH, 0.72, 0.72]],
    scenery: [TWINKLE, SATELLITE, TWINKLE, TWINKLE],
    horizons: [space.MOON_FAR, space.MOON_NEAR],
    wall: space.GANTRY,
    weather: STARS,
    border: land.border('#8a86b8', '#605c94'),
  },
  space: {
    sky: [
      [24, 8, 56],
      [52, 18, 96],
      [104, 36, 128],
    ],
    landmarks: [[space.GIANT, 0.34, 0.68]],
    scenery: [space.GALAXY, TWINKLE, PLANET, TWINKLE],
    horizons: [space.NEBULA_FAR, space.NEBULA_NEAR],
    wall: space.ASTEROIDS,
    weather: { ...STARS, colours: ['#fff4dc', '#ff9ad0', '#7fd4ff'] },
    border: land.border('#b85ab8', '#7c3494'),
  },
};
