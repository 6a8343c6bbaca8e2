// The page's drawings. They are SVG, because a browser leaves backgrounds out when it prints.
import { PICTURE_OUTLINE, type PictureName, PICTURES } from '../../ipc/pictures.ts';
import type { Prize } from '../../ipc/prizes.ts';
import { type Markup, markup } from './markup.ts';

export const INK = '#160d2e';
const BRIGHT = ['#ff6b6b', '#ffc933', '#45e0a0', '#4cc3ff', '#c79bff'];
const METALS: Record<Prize, [face: string, rim: string]> = {
  gold: ['#ffe07a', '#ffc933'],
  silver: ['#f1f3f9', '#c3c9dc'],
  bronze: ['#f5c291', '#d98a4b'],
};
const STAR = 'M0-30 8.8-11.5 29-9 14 5l4 20.5L0 15.5-18 25.5-14 5-29-9l20.2-2.5z';
const CUP =
  'M-17-27h34v19a17 17 0 0 1-34 0zM-4 9h8v11h10v8h-28v-8h10zM-17-21h-11q0 17 12 18v-5q-6-2-6.5-8h5.5zM17-21h11q0 17-12 18v-5q6-2 6.5-8h-5.5z';

const tenths = (value: number): string => value.toFixed(1);

function bunting(): Markup[] {
  const sagAt = (x: number): number => 3 + 9 * Math.sin((Math.PI * (x % 90)) / 90);
  const line = Array.from({ length: 61 }, (_, at) => `${3 * at},${tenths(sagAt(3 * at))}`).join(' ');
  const flags = Array.from({ length: 12 }, (_, at) => {
    const [left, right] = [15 * at + 1.5, 15 * at + 13.5];
    const [leftY, rightY] = [sagAt(left), sagAt(right)];
    const tip = `${tenths(left + 6 - (rightY - leftY) / 2)} ${tenths((leftY + rightY) / 2 + 13)}`;
    const path = `M${left} ${tenths(leftY)}L${right} ${tenths(rightY)}L${tip}z`;
    return markup`<path d="${path}" fill="${BRIGHT[at % BRIGHT.length]}"/>`;
  });
  return [markup`<polyline points="${line}" fill="none"/>`, ...flags];
}

function rosette([face, rim]: [string, string]): Markup {
  const points = Array.from({ length: 40 }, (_, at) => {
    const [angle, radius] = [(Math.PI * at) / 20, at % 2 ? 54 : 61];
    return `${tenths(radius * Math.sin(angle))},${tenths(radius * Math.cos(angle))}`;
  });
  const sparkles = [
    [-105, -38, 9],
    [-132, 12, 6],
    [-92, 52, 7],
    [103, -44, 7],
    [130, 2, 9],
    [96, 50, 6],
  ].map(
    ([x, y, size = 0], at) =>
      markup`<path transform="translate(${x} ${y}) rotate(${25 * at}) scale(${size / 20})" d="${STAR}" fill="${BRIGHT[at % BRIGHT.length]}" stroke-width="${tenths(40 / size)}"/>`,
  );
  return markup`${sparkles}<path d="M-38 30-56 88l22-6 12 19L0 44z" fill="#ff6b6b"/>
<path d="M38 30 56 88l-22-6-12 19L0 44z" fill="#4cc3ff"/>
<polygon points="${points.join(' ')}" fill="${rim}"/><circle r="44" fill="${face}"/>`;
}

/** Drawn once, and used by every certificate and row. */
export function sharedArt(): Markup {
  const pictures = Object.entries(PICTURES).map(
    ([name, drawing]) =>
      markup`<g id="${name}" stroke="${PICTURE_OUTLINE}">${drawing.map(([fill, path]) => markup`<path fill="${fill}" d="${path}"/>`)}</g>`,
  );
  const medals = Object.entries(METALS).map(
    ([metal, colours]) => markup`<g id="${metal}" stroke="${INK}" stroke-width="2.4">${rosette(colours)}</g>`,
  );
  return markup`<svg class="shared" aria-hidden="true"><defs>${pictures}${medals}
<g id="bunting" stroke="${INK}" stroke-width=".8">${bunting()}</g></defs></svg>`;
}

export const BUNTING = markup`<svg class="bunting" viewBox="0 0 180 27" aria-hidden="true"><use href="#bunting"/></svg>`;

export const LOGO = markup`<span class="logo">${[...'TILTBOX'].map(
  (letter, at) => markup`<b style="background:${BRIGHT[at % BRIGHT.length]}">${letter}</b>`,
)}</span>`;

export function picture(name: PictureName, label: string): Markup {
  return markup`<svg class="picture" viewBox="0 0 24 24" role="img" aria-label="${label}"><use href="#${name}"/></svg>`;
}

export type Emblem = number | 'star' | 'cup';

export function medal(metal: Prize, emblem: Emblem): Markup {
  const face =
    typeof emblem === 'number'
      ? markup`<text y="23" font-size="66" text-anchor="middle" fill="${INK}">${emblem}</text>`
      : markup`<path d="${emblem === 'cup' ? CUP : STAR}" fill="${INK}"/>`;
  return markup`<svg class="medal" viewBox="-150 -64 300 168" aria-hidden="true"><use href="#${metal}"/>${face}</svg>`;
}

export function dot(metal: Prize): Markup {
  return markup`<svg class="dot" viewBox="0 0 10 10" aria-hidden="true"><circle cx="5" cy="5" r="4.3" fill="${METALS[metal][1]}" stroke="${INK}"/></svg>`;
}
