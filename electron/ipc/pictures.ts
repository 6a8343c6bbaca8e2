// The pictures that a child who cannot spell signs with. The page and the printed results both draw them.

/** Paths in a 24x24 box, from the back to the front, each with its fill. All have a dark outline. */
export type Drawing = readonly (readonly [fill: string, path: string])[];

export const PICTURE_OUTLINE = '#1d1640';
const INK = PICTURE_OUTLINE;
const LINE = 'none';
const WHITE = '#ffffff';

const disc = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;
const pair = (apart: number, y: number, radius: number): string =>
  disc(12 - apart, y, radius) + disc(12 + apart, y, radius);

export const PICTURES = {
  cat: [
    ['#ffa347', 'M3.5 12 4 2.5l5.5 4h5l5.5-4 .5 9.5q1 9.5-8.5 9.5T3.5 12z'],
    [INK, pair(3.6, 12.3, 0.8) + 'M11 15.2h2l-1 1.1z'],
    [LINE, 'M12 16.3q-.8 2.2-2.6 1.2M12 16.3q.8 2.2 2.6 1.2M1 14.5l4.5.8M23 14.5l-4.5.8'],
  ],
  dog: [
    ['#f3d9b1', 'M6 8q0-4.5 6-4.5T18 8v7q0 6-6 6t-6-6z'],
    ['#a8683a', 'M8 4Q1 4 1.5 14q3 3 5-2zM16 4q7 0 6.5 10-3 3-5-2z'],
    ['#ff7a90', 'M10.5 18h3v2.5q-1.5 2.5-3 0z'],
    [INK, pair(2.6, 10.5, 0.7) + 'M10.5 14h3L12 15.8z'],
    [LINE, 'M9 17q2 2 3-1.2 1 3.2 3 1.2'],
  ],
  frog: [
    ['#63d471', 'M1.5 15q0-7 10.5-7t10.5 7q0 6-10.5 6T1.5 15z'],
    [WHITE, pair(5, 7, 3.4)],
    [INK, pair(5, 7.2, 1)],
    [LINE, 'M6 15q6 5 12 0'],
  ],
  fish: [
    ['#2f8fe0', 'M15 12l7.5-6v12zM8 7l4-4 2 5z'],
    ['#6cc9ff', 'M1.5 12Q9 1.5 18 12 9 22.5 1.5 12z'],
    [INK, disc(6.5, 11, 0.7)],
    [LINE, 'M10 9q2 3 0 6'],
  ],
  rabbit: [
    ['#ffc2d4', 'M7.5 11Q4 1 8 1t3 10zM16.5 11Q20 1 16 1t-3 10z'],
    [WHITE, 'M4.5 16q0-7 7.5-7t7.5 7q0 6.5-7.5 6.5T4.5 16z'],
    [INK, pair(3, 14.8, 0.7) + 'M11.2 17.2h1.6l-.8.9z'],
    [LINE, 'M10 19.3q1.5.8 2-1.2.5 2 2 1.2'],
  ],
  owl: [
    ['#b08cff', 'M4 2.5l4.5 2.5h7L20 2.5V15q0 7-8 7t-8-7z'],
    [WHITE, pair(3.6, 10.5, 3.3)],
    [INK, pair(3.6, 10.5, 1)],
    ['#ffd23f', 'M10.2 14h3.6L12 17.5z'],
  ],
  pig: [
    ['#ff7a90', 'M3.5 10 3 2.5 10 5zM20.5 10l.5-7.5L14 5z'],
    ['#ffb3c1', disc(12, 13, 9)],
    ['#ff7a90', 'M7.5 16q0-3 4.5-3t4.5 3q0 3-4.5 3t-4.5-3z'],
    [INK, pair(4, 10, 0.7) + pair(1.6, 16, 0.3)],
  ],
  rocket: [
    ['#ffa347', 'M9.5 17h5L12 23z'],
    ['#ff5d5d', 'M8 11l-4.5 5v4L9 17zM16 11l4.5 5v4L15 17z'],
    [WHITE, 'M12 1q7 6 3.5 16.5h-7Q5 7 12 1z'],
    ['#6cc9ff', disc(12, 9.5, 2.1)],
  ],
  star: [
    ['#ffd23f', 'M12 1.5l3.4 6.6 7.2 1.1-5.2 5.2 1.3 7.4-6.7-3.5-6.7 3.5 1.3-7.4L1.4 9.2l7.2-1.1z'],
    [INK, pair(2, 11, 0.4)],
    [LINE, 'M10 13.8q2 1.8 4 0'],
  ],
  heart: [
    ['#ff5d5d', 'M12 21.5Q1.5 14.5 1.5 8.5a5.4 5.4 0 0 1 10.5-1.8A5.4 5.4 0 0 1 22.5 8.5q0 6-10.5 13z'],
  ],
  flower: [
    ['#ff9ad5', disc(12, 5.5, 4.2) + pair(6.2, 10.2, 4.2) + pair(3.9, 17.5, 4.2)],
    ['#ffd23f', disc(12, 12.2, 4.2)],
  ],
  car: [
    ['#3ddbb4', 'M1 17v-4.5l4-1.5 3-5.5h7.5l3.5 5.5 4 1.5V17z'],
    [WHITE, 'M8 11l1.5-3h5l1.8 3z'],
    ['#6b6491', pair(5.5, 17.3, 2.8)],
  ],
} as const satisfies Record<string, Drawing>;

export type PictureName = keyof typeof PICTURES;
export const PICTURE_NAMES = Object.keys(PICTURES) as [PictureName, ...PictureName[]];

/** Where only letters fit, such as on the small display, a number stands in for a picture: `042`. */
export function numberAsInitials(number: number): string {
  return String(number % 1000).padStart(3, '0');
}

interface Signed {
  initials?: string;
  picture?: PictureName;
  number?: number;
}

/** What is written beside a picture, or in place of one. An event's unsigned result can be called up by its number. */
export function nameOf({ initials = '', picture, number }: Signed): string {
  if (picture) return String(number ?? initials.replace(/^0+/, ''));
  return number && !/\w/.test(initials) ? `#${number}` : initials;
}
