// Turns art into pixels shortly before it is wanted, a piece every few frames, so that no frame has many to make.
import type { Drawing } from '../../../kit/view/drawing.ts';
import { type Feature, FIRST_METRES, stageAt, stageBottom, zoneOfStage } from '../../adventure/features.ts';
import type { AdventureState } from '../../adventure/state.ts';
import { UNITS_PER_METRE } from '../../world.ts';
import type { Viewport } from '../viewport.ts';
import { backdropOf } from './backdrop.ts';
import { FLYING_GEAR } from './hero-painter.ts';
import { BOLT, HAZARD_ART, SHOT, WARNING } from './monster-art.ts';
import { BUBBLE, COINS, PICKUP_ART, POW, RAYS, RING } from './pickup-art.ts';
import { labelSprite, titleSprite, zoneTitle } from './signs.ts';
import { GUST, LEAF, NET } from './step-art.ts';

/** The first reaches the top of the first zone, so its things are made while the jumper waits for its player. */
const AHEAD_METRES = { waiting: 480, climbing: 120 };
/** In play, a slow box gets this long to catch up between two pieces. */
const FRAMES_PER_JOB = 3;

const ALSO_WANTED: Readonly<Partial<Record<Feature, readonly Drawing[]>>> = {
  coin: [...COINS, NET, SHOT, RING, BUBBLE],
  grump: [WARNING, POW, RAYS],
  wind: [GUST, LEAF],
  thunder: [BOLT],
};

const HAZARDS: Readonly<Partial<Record<Feature, readonly Drawing[]>>> = HAZARD_ART;
const PICKUPS: Readonly<Partial<Record<Feature, Drawing>>> = PICKUP_ART;

const drawingsOf = (feature: Feature): Drawing[] =>
  [HAZARDS, PICKUPS, FLYING_GEAR, ALSO_WANTED].flatMap((art) => art[feature] ?? []);

/** Returns a function to call on each frame, before anything is painted. */
export function createPreparation(viewport: Viewport): (state: AdventureState) => void {
  const { spriteOf, prepare, forget } = viewport;
  const features = (Object.keys(FIRST_METRES) as Feature[]).reverse();
  const jobs: (() => void)[] = [];
  let plannedStage = -1;
  let frames = 0;

  function plan(drawings: readonly Drawing[]): void {
    for (const drawing of drawings) {
      jobs.push(() => spriteOf(drawing));
      jobs.push(() => prepare(spriteOf(drawing)));
    }
  }

  function planAhead({ best, viewBottom, waiting }: AdventureState): void {
    const stage = stageAt(viewBottom);
    const feature = features.at(-1);
    const aheadMetres = waiting ? AHEAD_METRES.waiting : AHEAD_METRES.climbing;
    if (feature && FIRST_METRES[feature] < best / UNITS_PER_METRE + aheadMetres) {
      features.pop();
      jobs.push(() => prepare(labelSprite(viewport, feature)));
      plan(drawingsOf(feature));
    } else if (
      stage !== plannedStage &&
      stageBottom(stage + 1) < best + AHEAD_METRES.climbing * UNITS_PER_METRE
    ) {
      plannedStage = stage;
      if (stage > 1) backdropOf(stage - 2).forEach(forget);
      plan(backdropOf(stage + 1));
      jobs.push(() => prepare(titleSprite(viewport, zoneTitle(zoneOfStage(stage + 1)))));
    }
  }

  return (state) => {
    // A tick on which something happens has enough to do already.
    if (state.happenings.length > 0) return;
    if (!state.waiting && frames++ % FRAMES_PER_JOB !== 0) return;
    if (jobs.length === 0) planAhead(state);
    jobs.shift()?.();
  };
}
