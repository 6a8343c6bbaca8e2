// Words in the sky: the name of each thing when it is first seen, and of each zone. They are painted
// behind the course, so that they never hide a platform or a hazard.
import { say } from '../../../kit/say.ts';
import { type Drawing, rasterise, type Sprite } from '../../../kit/view/drawing.ts';
import { easeOut } from '../../../kit/view/easing.ts';
import { DISPLAY_FONT, PALETTE } from '../../../kit/view/palette.ts';
import type { Course } from '../../adventure/course.ts';
import type { Feature, Zone } from '../../adventure/features.ts';
import { HAZARDS, hazardX, hazardY } from '../../adventure/hazards.ts';
import type { Happening } from '../../adventure/state.ts';
import { type Hazard, type Pickup, type Platform, xAt, yAt } from '../../adventure/things.ts';
import { words } from '../../adventure/words.ts';
import { paintTag, tagSprite } from '../field-parts.ts';
import type { Viewport } from '../viewport.ts';
import type { Moment } from './course-painter.ts';

const LABEL_TICKS = 170;
/** The places over and under its thing where a label may go, the best first. */
const LABEL_RISES = [-52, 56, -78, 82];
const TITLE = { size: 54, ticks: 150, popTicks: 14, fadeTicks: 25, rise: 378 };

type Thing = Platform | Pickup | Hazard;

interface Label {
  text: string;
  colour: string;
  /** The wind and low gravity have no thing, so their labels stay where they began. */
  thingId: number | undefined;
  x: number;
  y: number;
  rise: number;
  untilTick: number;
}

export interface Signs {
  label(met: Happening, course: Course, tick: number): void;
  title(text: string, tick: number): void;
  paint(viewport: Viewport, course: Course, now: Moment): void;
}

const labelText = (what: Feature): string => say(words(`new.${what}`));
const labelColour = (what: Feature): string => (what in HAZARDS ? PALETTE.coral : PALETTE.cream);

export const labelSprite = (viewport: Viewport, what: Feature): Sprite =>
  tagSprite(viewport, labelText(what), labelColour(what));
export const zoneTitle = (zone: Zone): string => say(words(`zone.${zone}`));

const findThing = (course: Course, matches: (thing: Thing) => boolean): Thing | undefined =>
  course.hazards.find(matches) ?? course.pickups.find(matches) ?? course.platforms.find(matches);

function labelOf(what: Feature, { x, y }: Happening, course: Course, tick: number): Label {
  const isClear = (rise: number): boolean =>
    course.platforms.every((other) => Math.abs(other.y - 8 - y - rise) > 24 || Math.abs(other.x - x) > 110);
  return {
    text: labelText(what),
    colour: labelColour(what),
    thingId: findThing(course, (thing) => thing.kind === what && thing.x === x && thing.y === y)?.id,
    x,
    y,
    // Lightning strikes downwards, through a label under its cloud.
    rise: what === 'thunder' ? 48 : (LABEL_RISES.find(isClear) ?? -52),
    untilTick: tick + LABEL_TICKS,
  };
}

/** A label follows its thing, and goes when the thing does. */
function paintLabel(viewport: Viewport, label: Label, course: Course, { tick, viewBottom }: Moment): void {
  const thing = findThing(course, ({ id }) => id === label.thingId);
  if (thing) {
    label.x = 'seenAt' in thing ? hazardX(thing, tick) : xAt(thing, tick);
    label.y = 'seenAt' in thing ? hazardY(thing, tick) : yAt(thing, tick);
  } else if (label.thingId !== undefined) return;
  const rise = label.y - viewBottom + label.rise / viewport.stretchY;
  paintTag(viewport, label.text, label.colour, label.x, rise);
}

const titles = new WeakMap<Viewport, Map<string, Sprite>>();

/** Each title is lettered once for a viewport, and then copied. */
export function titleSprite(viewport: Viewport, text: string): Sprite {
  const known = titles.get(viewport) ?? new Map<string, Sprite>();
  const made = known.get(text);
  if (made) return made;
  const { size } = TITLE;
  const font = (viewport.context.font = `${size}px ${DISPLAY_FONT}`);
  const half = viewport.context.measureText(text).width / 2;
  const sign: Drawing = { box: [-half - 8, -size * 0.7, 2 * half + 16, size * 1.4], shapes: [] };
  const sprite = rasterise(sign, viewport.scale, (letters) => {
    Object.assign(letters, { font, lineWidth: 10, strokeStyle: PALETTE.ink, fillStyle: PALETTE.sun });
    letters.strokeText(text, -half, 0.3 * size);
    letters.fillText(text, -half, 0.3 * size);
  });
  titles.set(viewport, known.set(text, sprite));
  return sprite;
}

export function createSigns(reducedMotion: boolean): Signs {
  let labels: Label[] = [];
  let title: { text: string; fromTick: number } | undefined;

  function paintTitle(viewport: Viewport, tick: number): void {
    if (!title) return;
    const age = Math.max(0, tick - title.fromTick);
    if (age >= TITLE.ticks) return void (title = undefined);
    const { context } = viewport;
    const { image } = titleSprite(viewport, title.text);
    const popped = reducedMotion ? 1 : easeOut(Math.min(1, age / TITLE.popTicks));
    const size = popped * Math.min(1, context.canvas.width / image.width);
    const [width, height] = [image.width * size, image.height * size];
    context.globalAlpha = Math.min(1, (TITLE.ticks - age) / TITLE.fadeTicks);
    const left = Math.round((context.canvas.width - width) / 2);
    context.drawImage(image, left, Math.round(viewport.pixelY(TITLE.rise) - height / 2), width, height);
    context.globalAlpha = 1;
  }

  return {
    label(met, course, tick) {
      if (!met.what || met.what === 'coin') return;
      labels = [...labels.filter(({ untilTick }) => untilTick > tick), labelOf(met.what, met, course, tick)];
    },
    title(text, tick) {
      title = { text, fromTick: tick };
    },
    paint(viewport, course, now) {
      paintTitle(viewport, now.tick);
      for (const label of labels) if (now.tick < label.untilTick) paintLabel(viewport, label, course, now);
    },
  };
}
