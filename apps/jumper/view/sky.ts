import { clamp, lerp, wrap } from '../../kit/maths.ts';
import { createRandom } from '../../kit/random.ts';
import { PALETTE } from '../../kit/view/palette.ts';
import { UNITS_PER_METRE } from '../world.ts';
import type { Viewport } from './viewport.ts';
import { FAIRGROUND } from './scenery-art.ts';
import { skyColourAt, zoneAt } from './zones.ts';

/** The sky scrolls this much slower than the platforms, and the stars slower still. */
const SKY_PARALLAX = 0.3;
const STAR_PARALLAX = 0.1;
/** The sky's colour at this height on the screen is that of the jumper's own height. */
const EYE_LEVEL = 140;
const BAND_HEIGHT = 24;
const SCENERY_SPACING = 96;
const FIRST_SCENERY_ROW = 3;
const STARS = { count: 44, fromMetres: 600, fullMetres: 900 };

const metresAt = (skyY: number): number => (skyY - EYE_LEVEL) / SKY_PARALLAX / UNITS_PER_METRE;

/** Returns a function that paints the whole background. Flat bands cost far less than a gradient. */
export function createSky(viewport: Viewport): (viewBottom: number) => void {
  const { context } = viewport;
  const random = createRandom(7);
  const stars = Array.from({ length: STARS.count }, () => ({
    x: random.below(context.canvas.width),
    y: random.below(context.canvas.height),
    size: Math.max(1, Math.round(lerp(1, 2.6, random.next()) * viewport.scale)),
  }));
  const bandColours: string[] = [];

  function paintBands(bottom: number): void {
    for (let band = Math.floor(bottom / BAND_HEIGHT); band * BAND_HEIGHT < bottom + viewport.top; band++) {
      const colour = (bandColours[band] ??= skyColourAt(metresAt(band * BAND_HEIGHT)));
      viewport.band(colour, band * BAND_HEIGHT - bottom, (band + 1) * BAND_HEIGHT - bottom);
    }
  }

  function paintStars(viewBottom: number): void {
    const metres = viewBottom / UNITS_PER_METRE;
    if (metres <= STARS.fromMetres) return;
    context.globalAlpha =
      0.7 * clamp((metres - STARS.fromMetres) / (STARS.fullMetres - STARS.fromMetres), 0, 1);
    context.fillStyle = PALETTE.cream;
    const drift = Math.round(viewBottom * STAR_PARALLAX * viewport.scale);
    for (const { x, y, size } of stars)
      context.fillRect(x, wrap(y + drift, context.canvas.height), size, size);
    context.globalAlpha = 1;
  }

  function paintScenery(bottom: number): void {
    const first = Math.max(FIRST_SCENERY_ROW, Math.floor(bottom / SCENERY_SPACING));
    for (let row = first; (row - 0.5) * SCENERY_SPACING < bottom + viewport.top; row++) {
      const { scenery } = zoneAt(metresAt(row * SCENERY_SPACING));
      const drawing = scenery[row % scenery.length];
      // Steps of the golden ratio scatter evenly and never line up.
      const x = lerp(viewport.left, viewport.right, (row * 0.618) % 1);
      if (drawing) viewport.stamp(drawing, x, row * SCENERY_SPACING - bottom);
    }
    if (bottom < FAIRGROUND.box[3] / viewport.stretchY) viewport.tile(FAIRGROUND, 0, -bottom);
  }

  return (viewBottom) => {
    // The view starts a little under the floor.
    const bottom = Math.max(0, viewBottom * SKY_PARALLAX + 13);
    paintBands(bottom);
    paintStars(viewBottom);
    paintScenery(bottom);
  };
}
