// A cover for a game that brings none: a little creature that is its own, since it is drawn from the game's id.
import { createRandom, type Random } from '../../../apps/kit/random.ts';
import type { Listing } from '../../../apps/kit/listing.ts';
import { PALETTE } from '../../../apps/kit/view/palette.ts';

const { ink: INK, cream: CREAM } = PALETTE;
const NAMES: Listing['colour'][] = ['sun', 'coral', 'sky', 'mint', 'lilac'];
const CELL = 13;

/** The left half of a creature, from top to bottom. The last column is its middle. */
const CROWNS = [
  ['..#..', '...#.'],
  ['.#...', '.##..'],
  ['....#', '...##'],
  ['#....', '.#.#.'],
  ['.....', '..#.#'],
];
const BODIES = [
  ['..###', '.####', '#####', '#####', '#.###'],
  ['.####', '#####', '#####', '#####', '.####'],
  ['.####', '.####', '#####', '.####', '.####'],
  ['..###', '#####', '#####', '.####', '#####'],
];
const FEET = [
  ['..#..', '.##..'],
  ['.#.#.', '#..#.'],
  ['.##.#', '.#...'],
  ['..##.', '..##.'],
  ['.#.#.', '.....'],
];

const randomFor = (id: string): Random =>
  createRandom([...id].reduce((hash, letter) => Math.imul(hash, 31) + (letter.codePointAt(0) ?? 0), 7));

export const colourFor = (id: string): Listing['colour'] => randomFor(id).pick(NAMES);

function creature(random: Random, fill: string): string {
  const rows = [...random.pick(CROWNS), ...random.pick(BODIES), ...random.pick(FEET)];
  const cells = rows.flatMap((half, y) =>
    [...half, ...[...half].reverse().slice(1)].flatMap((cell, x) =>
      cell === '#' ? `M${x * CELL} ${y * CELL}h${CELL}v${CELL}h-${CELL}z` : [],
    ),
  );
  const shape = `d="${cells.join('')}"`;
  const gaze = random.below(2) * 6;
  const eye = (x: number): string =>
    `<path d="M${x} 41h17v19h-17z" fill="${CREAM}" stroke="${INK}" stroke-width="3"/>` +
    `<path d="M${x + 1 + gaze} 48h10v11h-10z" fill="${INK}"/>`;
  return `<g transform="translate(61.5 30) rotate(-4 58 58)" stroke-linejoin="round">
    <path ${shape} transform="translate(0 6)" fill="${INK}" stroke="${INK}" stroke-width="10"/>
    <path ${shape} stroke="${INK}" stroke-width="10"/><path ${shape} fill="${fill}" stroke="${fill}"/>
    ${eye(33)}${eye(67)}<path d="M49 70q9.5 9 19 0" fill="none" stroke="${INK}" stroke-width="4" stroke-linecap="round"/></g>`;
}

/** The address of the picture. Its rays run far past its edges, so that it fills a box of any shape. */
export function madeCover(id: string, colour: Listing['colour']): string {
  const random = randomFor(`${id} cover`);
  const rays = Array.from(
    { length: 12 },
    (_, at) => `<path d="M120 90l900-118v236z" transform="rotate(${30 * at} 120 90)"/>`,
  );
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 240 180">
    <circle cx="120" cy="90" r="900" fill="${PALETTE[colour]}"/><g fill="${CREAM}" opacity=".3">${rays.join('')}</g>
    ${creature(random, PALETTE[random.pick(NAMES.filter((name) => name !== colour))])}</svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}
