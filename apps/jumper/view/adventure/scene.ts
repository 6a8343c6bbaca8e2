import { clamp, lerp, wrap } from '../../../kit/maths.ts';
import type { Run } from '../../../kit/run.ts';
import { say } from '../../../kit/say.ts';
import type { Cabinet, Rival } from '../../../kit/view/cabinet.ts';
import type { Draw, SlicedPainter } from '../../../kit/view/canvas.tsx';
import { PALETTE } from '../../../kit/view/palette.ts';
import { createParticles } from '../../../kit/view/particles.ts';
import { zoneAt } from '../../adventure/features.ts';
import type { Outfit } from '../../adventure/missions.ts';
import { type AdventureEvent, isChased } from '../../adventure/rules.ts';
import type { AdventureState } from '../../adventure/state.ts';
import { words } from '../../adventure/words.ts';
import { FIELD_HEIGHT, FIELD_WIDTH, sidewaysTo } from '../../adventure/world.ts';
import { UNITS_PER_METRE } from '../../world.ts';
import { characterOf } from '../characters.ts';
import { type Effect, NEW_ZONE } from '../effects.ts';
import { paintFloor, paintMark, withinField } from '../field-parts.ts';
import type { JumperMotion } from '../jumper-painter.ts';
import { paintGoo } from '../platform-painter.ts';
import { createViewport, type Viewport } from '../viewport.ts';
import { createBackdrop } from './backdrop.ts';
import { createCoursePainter, type Moment } from './course-painter.ts';
import { createFlourishes } from './flourishes.ts';
import { paintHazard } from './hazard-painter.ts';
import { createHeroPainter } from './hero-painter.ts';
import { SHOT } from './monster-art.ts';
import { rivalPassed } from './news.ts';
import { createPreparation } from './preparation.ts';
import { STEEL } from './shapes.ts';
import { createSigns, zoneTitle } from './signs.ts';
import { effectOf } from './sounds.ts';

export type AdventureRun = Run<AdventureState, AdventureEvent>;

export interface Scene {
  painter: SlicedPainter;
  /** Starts the effects of the latest tick. */
  watch(): void;
}

/** What a person at the controls adds to the picture. */
export interface Wearer {
  outfit(): Outfit;
  /** The live steering, so that a push shows on the next frame, before the jumper has moved. */
  lean(): number;
}

const MAX_PARTICLES = 96;
const BARE: Outfit = { hat: undefined, trail: undefined };

/** Each mark has its own place across the field, so that close scores can all be read. */
const MARKS: Readonly<Record<Rival['place'], readonly [colour: string, across: number]>> = {
  1: [PALETTE.sun, 0.5],
  2: [STEEL, 0.1],
  3: ['#f0a070', 0.9],
  today: [PALETTE.mint, 0.3],
};

export function createScene(
  run: AdventureRun,
  { rivals, reducedMotion, isPreview }: Cabinet,
  wearer?: Wearer,
): Scene {
  const particles = createParticles(MAX_PARTICLES);
  const flourishes = createFlourishes();
  const signs = createSigns(reducedMotion);
  const paintHero = createHeroPainter(
    characterOf(run.options, 0),
    wearer?.outfit ?? (() => BARE),
    reducedMotion,
  );
  const marks = rivals.map(({ place, initials, score }) => ({
    text: say(words(`mark.${place}`, { initials, metres: score })),
    colour: MARKS[place][0],
    x: MARKS[place][1] * FIELD_WIDTH,
    y: score * UNITS_PER_METRE,
  }));
  const now: Moment & JumperMotion = { ...run.state() };
  let shown: Viewport | undefined;

  function moveTo(from: AdventureState, to: AdventureState, blend: number): void {
    now.tick = lerp(from.tick, to.tick, blend);
    now.x = wrap(from.x + sidewaysTo(from.x, to.x) * blend, FIELD_WIDTH);
    now.y = lerp(from.y, to.y, blend);
    now.viewBottom = lerp(from.viewBottom, to.viewBottom, blend);
    now.speedY = to.speedY;
    now.lastBounce = to.lastBounce;
    now.fellAtTick = to.fellAtTick;
  }

  const painter: SlicedPainter = function* (context) {
    const viewport = (shown = createViewport(context, FIELD_WIDTH, FIELD_HEIGHT));
    const paintBackdrop = createBackdrop(viewport, reducedMotion);
    const paintCourse = createCoursePainter(viewport, reducedMotion);

    function paintField(): void {
      const state = run.state();
      signs.paint(viewport, state.course, now);
      for (const { text, colour, x, y } of marks) paintMark(viewport, text, colour, x, y - now.viewBottom);
      paintCourse(state, now);
      for (const hazard of state.course.hazards) paintHazard(viewport, hazard, now, reducedMotion);
      const early = state.tick - now.tick;
      for (const { x, y, speedX, speedY } of state.shots) {
        viewport.pose(SHOT, x - speedX * early, y - speedY * early - now.viewBottom, now.tick / 3, 1, 1);
      }
    }

    const draw: Draw = (blend, elapsedMs) => {
      const state = run.state();
      moveTo(run.previous(), state, blend);
      paintBackdrop(now.viewBottom, now.tick);
      paintFloor(viewport, now.viewBottom);
      withinField(viewport, now.viewBottom, paintField);
      flourishes.paint(viewport, now, elapsedMs);
      paintHero(viewport, state, now, wearer?.lean() ?? clamp(state.speedX / 4, -1, 1));
      paintGoo(viewport, state.goo - now.viewBottom, reducedMotion ? 0 : now.tick * 0.6, isChased(state));
      viewport.inArtUnits(0, -now.viewBottom, () => particles.draw(context, elapsedMs));
    };
    yield* viewport.rehearse(() => draw(1, 0));
    // A preview is seldom watched for long, so it makes nothing before it is wanted.
    if (isPreview) return draw;
    const prepareAhead = createPreparation(viewport);
    return (blend, elapsedMs) => {
      prepareAhead(run.state());
      draw(blend, elapsedMs);
    };
  };

  function scatter({ x, y }: { x: number; y: number }, effect: Effect | undefined): void {
    if (effect?.burst && shown && !reducedMotion)
      particles.burst(x * shown.stretchX, -y * shown.stretchY, effect.burst);
  }

  return {
    painter,
    watch() {
      const state = run.state();
      for (const happening of state.happenings) {
        if (happening.type === 'met') signs.label(happening, state.course, state.tick);
        if (happening.type === 'zone') signs.title(zoneTitle(zoneAt(state.best)), state.tick);
        if (!reducedMotion) flourishes.add(happening);
        scatter(happening, effectOf(happening));
      }
      const passed = rivalPassed(rivals, run.previous(), state);
      if (passed) scatter(state, NEW_ZONE);
      // The console's own celebration would cover the top of the field, where hazards give their notice.
      if (passed?.place === 1) signs.title(say(words('notice.record')), state.tick);
    },
  };
}
