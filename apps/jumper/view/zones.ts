import { clamp } from '../../kit/maths.ts';
import type { Drawing } from './drawing.ts';
import * as art from './scenery-art.ts';

/** A layer of the sky. Its colour is the one at its foot, which fades into the next zone's. */
export interface Zone {
  name: string;
  fromMetres: number;
  toMetres: number;
  colour: readonly [red: number, green: number, blue: number];
  scenery: readonly Drawing[];
}

const zone = (
  name: string,
  fromMetres: number,
  toMetres: number,
  colour: Zone['colour'],
  ...scenery: Drawing[]
): Zone => ({ name, fromMetres, toMetres, colour, scenery });

const GROUND = zone('Funfair', 0, 150, [255, 228, 190], art.WISP, art.BALLOON, art.CLOUD);

export const ZONES: readonly Zone[] = [
  GROUND,
  zone('Clouds', 150, 400, [140, 212, 255], art.CLOUD, art.WISP, art.CLOUD, art.BALLOON, art.BIRDS),
  zone('Sunset', 400, 750, [255, 176, 140], art.WISP, art.BIRDS, art.CLOUD),
  zone('Stars', 750, 1200, [122, 62, 164], art.TWINKLE, art.TWINKLE, art.COMET, art.TWINKLE, art.MOON),
  zone('Orbit', 1200, 1800, [42, 44, 122], art.TWINKLE, art.SATELLITE, art.TWINKLE, art.PLANET),
  zone('Space', 1800, 3000, [44, 26, 84], art.TWINKLE, art.PLANET, art.COMET, art.TWINKLE, art.SAUCER),
];

export function zoneAt(metres: number): Zone {
  return ZONES.find((one) => metres < one.toMetres || one === ZONES.at(-1)) ?? GROUND;
}

/** Zones passed, with a fraction for the one it is in: 0 to `ZONES.length`. */
export function zonesClimbed(metres: number): number {
  const here = zoneAt(metres);
  return ZONES.indexOf(here) + clamp((metres - here.fromMetres) / (here.toMetres - here.fromMetres), 0, 1);
}

export function skyColourAt(metres: number): string {
  const here = zoneAt(metres);
  const next = ZONES[ZONES.indexOf(here) + 1] ?? here;
  // Squared, so that most of a zone keeps its own colour.
  const fade = (zonesClimbed(metres) % 1) ** 2;
  const mixed = here.colour.map((level, channel) => level + ((next.colour[channel] ?? level) - level) * fade);
  return `rgb(${mixed.map(Math.round).join(' ')})`;
}
