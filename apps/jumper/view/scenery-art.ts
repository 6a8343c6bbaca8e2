import { PALETTE } from '../../kit/view/palette.ts';
import { type Drawing, flat, line, oval, slab } from '../../kit/view/drawing.ts';

// Scenery is pale and has no outline, so that nobody tries to land on it.
const white = (percent: number): string => `rgb(255 255 255 / ${percent}%)`;
const FAR = '#c9a7e8';
const NEAR = '#a888dc';

const WHEEL = { x: 268, y: -142, radius: 64 };
const CARS = Array.from({ length: 10 }, (_, car) => ({
  x: WHEEL.x + WHEEL.radius * Math.cos((car * Math.PI) / 5),
  y: WHEEL.y + WHEEL.radius * Math.sin((car * Math.PI) / 5),
}));

/** The origin is its bottom left corner. */
export const FAIRGROUND: Drawing = {
  box: [0, -216, 360, 216],
  shapes: [
    line(oval(WHEEL.x, WHEEL.y, WHEEL.radius) + oval(WHEEL.x, WHEEL.y, 40), FAR, 3),
    line(CARS.map(({ x, y }) => `M${WHEEL.x} ${WHEEL.y}L${x} ${y}`).join(''), FAR, 1.6),
    line('M236-50 268-142 300-50', FAR, 6),
    ...CARS.map(({ x, y }, car) => flat(slab(x - 7, y - 3, 14, 13, 5), car % 2 ? '#f7a8b8' : PALETTE.cream)),
    flat('M-2-70Q60-104 150-76T362-70V2H-2Z', FAR),
    line('M76-140v-20', NEAR, 2),
    flat('M76-161l16 6-16 6ZM30-100h92l5 50H25Z', '#f7a8b8'),
    flat('M44-100h14l-2 50H40ZM94-100h14l4 50H96Z', PALETTE.cream),
    flat('M20-98Q62-114 76-144Q90-114 132-98Z', '#ee8fa8'),
    flat('M56-98Q70-114 76-144Q82-114 96-98Z', PALETTE.cream),
    flat('M64-50Q72-70 76-90Q80-70 88-50Z', NEAR),
    flat('M-2-58Q100-50 190-64T362-58V2H-2Z', NEAR),
  ],
};

export const CLOUD: Drawing = {
  box: [-52, -30, 104, 46],
  shapes: [flat('M-36 14a14 14 0 0 1-2-28a24 22 0 0 1 44-4a16 16 0 0 1 26 8a12 12 0 0 1 4 24Z', white(50))],
};

export const WISP: Drawing = {
  box: [-32, -20, 64, 30],
  shapes: [flat('M-22 8a8 8 0 0 1 0-16a15 14 0 0 1 28-1a10 10 0 0 1 15 4a6.5 6.5 0 0 1 1 13Z', white(35))],
};

export const BALLOON: Drawing = {
  box: [-24, -32, 48, 66],
  shapes: [
    flat('M-6 18C-34-4-22-30 0-30S34-4 6 18Z', 'rgb(255 130 150 / 55%)'),
    flat('M-2 18C-14-4-9-30 0-30S14-4 2 18Z', white(60)),
    line('M-5 18l1 7M5 18l-1 7', white(60), 1),
    flat(slab(-5, 25, 10, 7, 2), 'rgb(90 60 140 / 45%)'),
  ],
};

export const BIRDS: Drawing = {
  box: [-32, -20, 64, 36],
  shapes: [
    line('M-28 0q6-6 10 1q4-7 10-1M2-13q6-6 10 1q4-7 10-1M10 11q5-5 8 1q3-6 8-1', 'rgb(61 42 122 / 40%)', 2),
  ],
};

export const MOON: Drawing = {
  box: [-26, -26, 52, 52],
  shapes: [flat('M4-24A24 24 0 1 0 23 8A19 19 0 0 1 4-24Z', 'rgb(255 244 220 / 55%)')],
};

export const TWINKLE: Drawing = {
  box: [-10, -10, 20, 20],
  shapes: [flat('M0-9Q1-1 9 0Q1 1 0 9Q-1 1-9 0Q-1-1 0-9Z', 'rgb(255 226 140 / 75%)')],
};

export const PLANET: Drawing = {
  box: [-46, -26, 92, 52],
  shapes: [
    flat(oval(0, 0, 23), '#7a4f9e'),
    line('M-19-8Q0-6 15-15M-12 17Q4 17 18 9', '#9466b4', 3),
    line('M-23 0C-62 20-20 22 4 10S60-22 21-11', '#b592c9', 3.5),
  ],
};

export const SATELLITE: Drawing = {
  box: [-32, -22, 64, 44],
  shapes: [
    line('M-20 8 20-8M0 0-5-15', '#8478b8', 2),
    flat('M-30 5l16-6 5 13-16 6ZM9-12l16-6 5 13-16 6Z', '#4f5cad'),
    flat(oval(0, 0, 7) + oval(-5, -16, 2.5), '#a79bd4'),
  ],
};

export const COMET: Drawing = {
  box: [-36, -24, 72, 48],
  shapes: [flat('M-29 10 34-22-22 20Z', 'rgb(76 195 255 / 22%)'), flat(oval(-26, 15, 6.5), '#9cc4e8')],
};

export const SAUCER: Drawing = {
  box: [-28, -20, 56, 32],
  shapes: [
    flat(oval(0, -6, 11, 12), '#4f8f9e'),
    flat(oval(0, 2, 26, 8), '#6d5cae'),
    flat(oval(-14, 2, 2) + oval(0, 4, 2) + oval(14, 2, 2), '#e3c97a'),
  ],
};
