// Short animations that follow a happening. They change nothing in the game.
import { lerp } from '../../../kit/maths.ts';
import { easeOut } from '../../../kit/view/easing.ts';
import { type Feature, HAZARD_KINDS, type HazardKind } from '../../adventure/features.ts';
import type { Happening } from '../../adventure/state.ts';
import { BODY_MIDDLE, sidewaysTo } from '../../adventure/world.ts';
import type { JumperMotion } from '../jumper-painter.ts';
import type { Viewport } from '../viewport.ts';
import type { Moment } from './course-painter.ts';
import { HAZARD_ART } from './monster-art.ts';
import { COINS, POW, RING } from './pickup-art.ts';

type Now = Moment & JumperMotion;

interface Flourish {
  ageMs: number;
  lifeMs: number;
  /** `part` runs from 0 to 1 over its life. */
  paint(viewport: Viewport, part: number, now: Now): void;
}

const isHazard = (what: Feature | null): what is HazardKind => HAZARD_KINDS.some((kind) => kind === what);
const lasting = (lifeMs: number, paint: Flourish['paint']): Flourish => ({ ageMs: 0, lifeMs, paint });

const ring = ({ x, y }: Happening, size: number): Flourish =>
  lasting(320, (viewport, part, now) => {
    viewport.context.globalAlpha = 1 - part;
    viewport.pose(RING, x, y - now.viewBottom, 0, size * easeOut(part), size * easeOut(part));
    viewport.context.globalAlpha = 1;
  });

const pow = ({ x, y }: Happening): Flourish =>
  lasting(170, (viewport, part, now) =>
    viewport.pose(POW, x, y - now.viewBottom, part, 0.6 + part / 2, 0.6 + part / 2),
  );

const tumble = ({ x, y }: Happening, kind: HazardKind): Flourish =>
  lasting(900, (viewport, part, now) => {
    const rise = y - now.viewBottom + 160 * part - 560 * part * part;
    viewport.pose(HAZARD_ART[kind][1], x + 50 * part, rise, 7 * part, 1 - part / 2, 1 - part / 2);
  });

const flyingCoin = ({ x, y }: Happening): Flourish =>
  lasting(220, (viewport, part, now) => {
    const rise = lerp(y, now.y + BODY_MIDDLE, part) - now.viewBottom;
    viewport.pose(COINS[0], x + sidewaysTo(x, now.x) * part, rise, 0, 1.3 - part, 1.3 - part);
  });

function flourishesOf(happening: Happening): Flourish[] {
  const { type, what } = happening;
  if (type === 'collect') return [what === 'coin' ? flyingCoin(happening) : ring(happening, 2.2)];
  if (type === 'saved' || type === 'prize') return [ring(happening, 3.5)];
  if (type === 'wound' || type === 'hurt') return [pow(happening)];
  const isBeaten = type === 'stomp' || type === 'shotDown' || type === 'ram';
  return isBeaten && isHazard(what) ? [tumble(happening, what), pow(happening)] : [];
}

export interface Flourishes {
  add(happening: Happening): void;
  paint(viewport: Viewport, now: Now, elapsedMs: number): void;
}

export function createFlourishes(): Flourishes {
  let live: Flourish[] = [];
  return {
    add(happening) {
      const added = flourishesOf(happening);
      if (added.length > 0) live = [...live.filter(({ ageMs, lifeMs }) => ageMs < lifeMs), ...added];
    },
    paint(viewport, now, elapsedMs) {
      for (const flourish of live) {
        flourish.ageMs += elapsedMs;
        if (flourish.ageMs < flourish.lifeMs) flourish.paint(viewport, flourish.ageMs / flourish.lifeMs, now);
      }
    },
  };
}
