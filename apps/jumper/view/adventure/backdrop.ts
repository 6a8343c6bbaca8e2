// Paints what lies behind the platforms. Near a border, each zone paints its own side of it.
import { clamp, lerp, wrap } from '../../../kit/maths.ts';
import { createRandom } from '../../../kit/random.ts';
import type { Drawing } from '../../../kit/view/drawing.ts';
import { stageAt, stageBottom, zoneOfStage } from '../../adventure/features.ts';
import type { Viewport } from '../viewport.ts';
import { WALL_LENGTH } from './land-art.ts';
import { type Look, LOOKS, type Weather } from './looks.ts';
import { times } from './shapes.ts';

/** Flat bands cost far less than a gradient. */
const BANDS = 24;
/** How far each layer sinks between a zone's foot and its top, in units of art. */
const SINK = { landmark: 70, far: 90, near: 130 };
const PARALLAX = { scenery: 0.2, wall: 0.55 };
const SCENERY_SPACING = 150;
const BORDER_REACH = 80;

function bandsOf({ sky: [top, middle, bottom] }: Look): string[] {
  return times(BANDS, (band) => {
    const down = (2 * band) / (BANDS - 1);
    const [from, to] = down < 1 ? [top, middle] : [middle, bottom];
    const mixed = from.map((level, channel) => lerp(level, to[channel] ?? level, down < 1 ? down : down - 1));
    return `rgb(${mixed.map(Math.round).join(' ')})`;
  });
}

const SKIES = new Map(Object.values(LOOKS).map((look) => [look, bandsOf(look)]));

const lookOf = (stage: number): Look => LOOKS[zoneOfStage(stage)];

export function backdropOf(stage: number): Drawing[] {
  const { landmarks, horizons, wall, border, scenery } = lookOf(stage);
  return [...landmarks.map(([drawing]) => drawing), ...horizons, wall, border, ...scenery];
}

export function createBackdrop(
  viewport: Viewport,
  reducedMotion: boolean,
): (viewBottom: number, tick: number) => void {
  const { context, scale, stretchY, left, right, top } = viewport;
  const { width, height } = context.canvas;
  const random = createRandom(7);
  const specks = times(60, () => ({
    x: random.next(),
    y: random.next(),
    pace: lerp(0.6, 1.3, random.next()),
  }));

  function paintWeather(weather: Weather, viewBottom: number, tick: number): void {
    const { colours, count, fall, sway, parallax } = weather;
    const fallen = viewBottom * parallax * stretchY + tick * fall;
    for (let colour = 0; colour < colours.length; colour++) {
      context.fillStyle = colours[colour] ?? 'white';
      for (let index = colour; index < count; index += colours.length) {
        const speck = specks[index];
        if (!speck) break;
        const size = scale * speck.pace;
        const swayed = sway === 0 ? 0 : Math.sin(tick / 40 + index) * sway * scale;
        context.fillRect(
          Math.round(speck.x * width + swayed),
          Math.round(wrap(speck.y * height + fallen * size, height)),
          Math.ceil(weather.width * size),
          Math.ceil(weather.height * size),
        );
      }
    }
  }

  function paintZone(stage: number, viewBottom: number, tick: number): void {
    const look = lookOf(stage);
    const foot = stageBottom(stage);
    const sunk = clamp((viewBottom - foot) / (stageBottom(stage + 1) - foot), 0, 1) / stretchY;
    const sky = SKIES.get(look) ?? [];
    for (let band = 0; band < BANDS; band++) {
      viewport.band(sky[band] ?? 'black', top * (1 - (band + 1) / BANDS), top * (1 - band / BANDS));
    }
    const isFar = look.weather.fall === 0;
    if (isFar) paintWeather(look.weather, viewBottom, tick);
    for (const [drawing, across, up] of look.landmarks) {
      // One that stands on the ground must not show its foot on a tall screen.
      const reach = drawing.box[1] + drawing.box[3];
      const rise = reach >= 200 ? Math.min(up * top, (reach + 30) / stretchY) : up * top;
      viewport.stamp(drawing, lerp(left, right, across), rise - SINK.landmark * sunk);
    }
    const drift = viewBottom * PARALLAX.scenery;
    for (let row = Math.floor(drift / SCENERY_SPACING); (row - 0.5) * SCENERY_SPACING < drift + top; row++) {
      const drawing = look.scenery[wrap(row, look.scenery.length)];
      // Steps of the golden ratio scatter evenly and never line up.
      if (drawing)
        viewport.stamp(drawing, lerp(left, right, wrap(row * 0.618, 1)), row * SCENERY_SPACING - drift);
    }
    viewport.tile(look.horizons[0], 0, -SINK.far * sunk);
    viewport.tile(look.horizons[1], 0, -SINK.near * sunk);
    const length = WALL_LENGTH / stretchY;
    for (
      let rise = length - wrap(viewBottom * PARALLAX.wall, length);
      rise < top + length * 1.5;
      rise += length
    ) {
      viewport.stamp(look.wall, left, rise);
      viewport.pose(look.wall, right, rise - length / 2, 0, -1, 1);
    }
    if (!isFar) paintWeather(look.weather, viewBottom, tick);
  }

  return (viewBottom, liveTick) => {
    const tick = reducedMotion ? 0 : liveTick;
    const lower = stageAt(viewBottom);
    const upper = stageAt(viewBottom + top);
    paintZone(lower, viewBottom, tick);
    if (upper !== lower) {
      context.save();
      context.beginPath();
      context.rect(0, 0, width, Math.round(viewport.pixelY(stageBottom(upper) - viewBottom)));
      context.clip();
      paintZone(upper, viewBottom, tick);
      context.restore();
    }
    const nearest = stageAt(viewBottom + top + BORDER_REACH);
    const rise = stageBottom(nearest) - viewBottom;
    if (nearest > 0 && rise > -BORDER_REACH) viewport.tile(lookOf(nearest).border, 0, rise);
  };
}
