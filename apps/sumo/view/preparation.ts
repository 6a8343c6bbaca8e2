// Turns faces, words and floors into pixels before they are wanted, a slice a frame, so that no knock has to.
import { PLAYERS } from '../../../firmware-protocol/action.ts';
import { paintNow, type Sliced } from '../../kit/view/slices.ts';
import { floorRadius, RADII } from '../arenas.ts';
import { partOf, toEvent } from '../events.ts';
import { styleOf } from '../rivals.ts';
import { sumo } from '../rules.ts';
import { peopleOf, PHASE_TICKS, type SumoState } from '../state.ts';
import { MIDDLE } from '../vector.ts';
import { type Announcement, announcementOf, result } from './announcements.ts';
import { bannerLabels } from './banner.ts';
import { MARK_SIZE, PORTRAIT_SIZE } from './cards.ts';
import { type Character, characterOf } from './characters.ts';
import { chantFor, CRIES, FAN_SIZE } from './crowd.ts';
import { GO, OUT, POW_SIZE } from './effects.ts';
import { CROWD, layersOf } from './faces.ts';
import { ITEM_SIZE } from './floor.ts';
import { HALO, ITEM_ART, POW, SPARK } from './item-art.ts';
import type { Label } from './labels.ts';
import type { Art, Lens } from './lens.ts';
import type { Stage } from './stage.ts';

export interface Preparation {
  /** Makes what the first frame needs. */
  opening(state: SumoState): Sliced;
  /** Call it on each frame, before anything is painted. */
  step(state: SumoState): void;
}

/** A demo begins its next, smaller floor only this far into a fight, since most are passed by before then. */
const FLOOR_AHEAD_FROM_TICKS = 100;

/** What the rules will move on to from a round's result. */
function afterResult(state: SumoState): SumoState {
  const parts = PLAYERS.map((player) => (peopleOf(state).includes(player - 1) ? partOf(MIDDLE, false) : ''));
  return sumo.step({ ...state, ticks: PHASE_TICKS.result }, toEvent(parts));
}

/** A demo has no cards or banner, and is not worth preparing far ahead for. */
export function createPreparation(lens: Lens, stage: Stage, hasWords: boolean): Preparation {
  const { context } = lens;
  const planned = new Set<Character>();
  const slices: (() => void)[] = [];
  let plannedPhase: SumoState['phase'] | undefined;
  let coming: SumoState | undefined;

  function planSprite(drawing: Art, size: number): void {
    slices.push(() => paintNow(lens.sprite(drawing, size).image, context));
  }

  /** Laying words out and painting them are a slice each. */
  function planLabel(label: Label): void {
    slices.push(
      () => lens.label(label),
      () => paintNow(lens.label(label).image, context),
    );
  }

  const planBanner = (announcement: Announcement = {}): void =>
    Object.values(bannerLabels(lens, announcement)).forEach(planLabel);

  function planMarbles({ round }: SumoState): void {
    for (const { seat, rival } of round.marbles) {
      const character = characterOf(seat, rival);
      if (planned.has(character)) continue;
      planned.add(character);
      const { shell, faces, whole } = layersOf(character);
      for (const art of [shell, ...Object.values(faces)]) planSprite(art, styleOf(rival).radius / 20);
      for (const mood of ['calm', 'hurt', 'happy'] as const) planSprite(whole[mood], PORTRAIT_SIZE);
      if (!rival) planLabel(chantFor(seat));
    }
  }

  function planResults(state: SumoState): void {
    for (const { seat } of state.round.marbles)
      planBanner({ ...result(state, { ...state, roundWinner: seat }), tip: '' });
  }

  function planPhase(state: SumoState): void {
    plannedPhase = state.phase;
    coming = state.phase === 'result' ? afterResult(state) : undefined;
    if (coming?.phase !== 'ready') coming = undefined;
    if (!hasWords) return;
    if (coming) {
      planBanner(announcementOf(state, coming, false));
      planMarbles(coming);
    }
    if (state.phase === 'ready') planResults(state);
  }

  function prepareFloor({ phase, round }: SumoState): void {
    if (coming) return void stage.prepare(coming.round.arena, floorRadius(coming.round.age));
    if (phase !== 'fight' || (!hasWords && round.age < FLOOR_AHEAD_FROM_TICKS)) return;
    const smaller = RADII.find((radius) => radius < floorRadius(round.age));
    if (smaller) stage.prepare(round.arena, smaller);
  }

  return {
    *opening(state) {
      const { round, phase } = state;
      // A game starts all at once, and painting slice by slice would only take it longer.
      while (!hasWords && stage.prepare(round.arena, floorRadius(round.age))) yield;
      for (const { watching } of CROWD) planSprite(watching, FAN_SIZE);
      for (const { seat, rival } of round.marbles) {
        const { shell, faces } = layersOf(characterOf(seat, rival));
        for (const art of [shell, faces.fierce]) planSprite(art, styleOf(rival).radius / 20);
      }
      for (const slice of slices.splice(0)) yield slice();

      planLabel(GO);
      for (const { cheering } of CROWD) planSprite(cheering, FAN_SIZE);
      if (!hasWords) return;
      [OUT, ...Object.values(CRIES)].forEach(planLabel);
      planSprite(POW, POW_SIZE);
      planSprite(SPARK, MARK_SIZE);
      for (const art of [HALO, ...Object.values(ITEM_ART)]) planSprite(art, ITEM_SIZE);
      if (phase !== 'fight') return;
      // The canvas has changed size in mid-round. One stop is better than two seconds of late frames.
      planMarbles(state);
      planResults(state);
      for (const slice of slices.splice(0)) slice();
    },
    step(state) {
      if (hasWords) planMarbles(state);
      // The first frame of a phase, and one in which something happens, have enough to do already.
      if (state.phase !== plannedPhase) return planPhase(state);
      if (state.round.happenings.length > 0) return;
      if (slices.length > 0) slices.shift()?.();
      else prepareFloor(state);
    },
  };
}
