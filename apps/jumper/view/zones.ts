import { clamp, lerp } from '../../kit/maths.ts';
import type { Text } from '../../kit/text.ts';
import type { Drawing } from '../../kit/view/drawing.ts';
import { words } from '../words.ts';
import {
  BALLOON,
  BIRDS,
  CLOUD,
  COMET,
  MOON,
  PLANET,
  SATELLITE,
  SAUCER,
  TWINKLE,
  WISP,
} from './scenery-art.ts';

/** A layer of the sky. The last one goes on past its end. */
export interface Zone {
  notice: Text;
  fromMetres: number;
  toMetres: number;
  scenery: readonly Drawing[];
}

const SPACE: Zone = {
  notice: words('zone.space'),
  fromMetres: 1800,
  toMetres: 3000,
  scenery: [TWINKLE, PLANET, COMET, TWINKLE, SAUCER],
};

export const ZONES: readonly Zone[] = [
  { notice: words('zone.funfair'), fromMetres: 0, toMetres: 150, scenery: [WISP, BALLOON, CLOUD] },
  {
    notice: words('zone.clouds'),
    fromMetres: 150,
    toMetres: 400,
    scenery: [CLOUD, WISP, CLOUD, BALLOON, BIRDS],
  },
  { notice: words('zone.sunset'), fromMetres: 400, toMetres: 750, scenery: [WISP, BIRDS, CLOUD] },
  {
    notice: words('zone.stars'),
    fromMetres: 750,
    toMetres: 1200,
    scenery: [TWINKLE, COMET, TWINKLE, TWINKLE, MOON],
  },
  {
    notice: words('zone.orbit'),
    fromMetres: 1200,
    toMetres: 1800,
    scenery: [TWINKLE, SATELLITE, TWINKLE, PLANET],
  },
  SPACE,
];

export const zoneAt = (metres: number): Zone => ZONES.find((zone) => metres < zone.toMetres) ?? SPACE;

/** Zones passed, with a fraction for the one it is in: 0 to `ZONES.length`. */
export function zonesClimbed(metres: number): number {
  const here = zoneAt(metres);
  return ZONES.indexOf(here) + clamp((metres - here.fromMetres) / (here.toMetres - here.fromMetres), 0, 1);
}

type ColourStop = readonly [metres: number, red: number, green: number, blue: number];

/** Peach and blue meet by way of lilac, because mixed directly they make grey. */
const SKY: readonly ColourStop[] = [
  [-40, 255, 236, 190],
  [30, 255, 216, 206],
  [100, 214, 208, 255],
  [170, 150, 218, 255],
  [310, 122, 196, 255],
  [390, 214, 180, 240],
  [460, 255, 200, 160],
  [600, 255, 168, 140],
  [700, 200, 100, 160],
  [800, 104, 56, 150],
  [1300, 42, 44, 122],
  [2000, 44, 26, 84],
];

export function skyColourAt(metres: number): string {
  const above = SKY.find(([height]) => height > metres);
  const below = SKY.filter(([height]) => height <= metres).at(-1);
  const [from = 0, ...lower] = below ?? above ?? [];
  const [to = 0, ...upper] = above ?? below ?? [];
  const blend = to === from ? 0 : (metres - from) / (to - from);
  return `rgb(${lower.map((level, channel) => Math.round(lerp(level, upper[channel] ?? level, blend))).join(' ')})`;
}
