// Turns art into pixels shortly before it is wanted, one piece a frame, so that no frame has many to make.
import type { Drawing } from '../../../kit/view/drawing.ts';
import { type Feature, FIRST_METRES, stageAt, zoneOfStage } from '../../adventure/features.ts';
import type { AdventureState } from '../../adventure/state.ts';
import { UNITS_PER_METRE } from '../../world.ts';
import type { Viewport } from '../viewport.ts';
import { backdropOf } from './backdrop.ts';
import { FLYING_GEAR } from './hero-painter.ts';
import { BOLT, HAZARD_ART, SHOT, WARNING } from './monster-art.ts';
import { BUBBLE, COINS, PICKUP_ART, POW, RAYS, RING } from './pickup-art.ts';
import { labelSprite, titleSprite, zoneTitle } from './signs.ts';
import { GUST, LEAF, NET } from './step-art.ts';

/** This reaches the top of the first zone, so all of that is made while the jumper waits for its player. */
const AHEAD_METRES = 480;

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

  function plan(drawings: readonly Drawing[]): void {
    for (const drawing of drawings) jobs.push(() => prepare(spriteOf(drawing)));
  }

  function planAhead({ best, viewBottom }: AdventureState): void {
    const stage = stageAt(viewBottom);
    const feature = features.at(-1);
    if (feature && FIRST_METRES[feature] < best / UNITS_PER_METRE + AHEAD_METRES) {
      features.pop();
      plan(drawingsOf(feature));
      jobs.push(() => prepare(labelSprite(viewport, feature)));
    } else if (stage !== plannedStage) {
      plannedStage = stage;
      if (stage > 1) backdropOf(stage - 2).forEach(forget);
      plan(backdropOf(stage + 1));
      jobs.push(() => prepare(titleSprite(viewport, zoneTitle(zoneOfStage(stage + 1)))));
    }
  }

  return (state) => {
    // A tick on which something happens has enough to do already.
    if (state.happenings.length > 0) return;
    if (jobs.length === 0) planAhead(state);
    jobs.shift()?.();
  };
}
