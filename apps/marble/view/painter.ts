// Draws a whole frame: the backdrop, the leaning board, the balls and the head-up display.
import { clamp } from '../../kit/maths.ts';
import type { Run } from '../../kit/run.ts';
import type { SlicedPainter } from '../../kit/view/canvas.tsx';
import { easeOut, progress } from '../../kit/view/easing.ts';
import { type Cue, leadBall } from '../board.ts';
import { LEVEL_COUNT } from '../levels/index.ts';
import { marble, type MarbleState, PHASE_TICKS } from '../rules.ts';
import type { MarbleEvent } from '../steering.ts';
import type { Point } from '../things.ts';
import { coverOf } from './cover.ts';
import { createEffects } from './effects.ts';
import type { Frame } from './frame.ts';
import { createHud } from './hud.ts';
import { createLettering } from './lettering.ts';
import { type BallPainter, createBallPainter } from './paint-ball.ts';
import { paintStartRings } from './paint-props.ts';
import { paintPointers } from './pointers.ts';
import { buildScenery, type Scenery, SPARE_CELLS } from './scenery.ts';
import { type Job, type Sliced, startJob } from '../../kit/view/slices.ts';
import { paintBoard, prepareStage, type Stage } from './stage.ts';

export type MarbleRun = Run<MarbleState, MarbleEvent>;

/** What is on screen. Whoever plays it changes these fields, and the painter reads them on every frame. */
export interface Show {
  run: MarbleRun;
  ghost?: MarbleRun;
  /** The start of the level that a finished time trial offers next. */
  offered?: MarbleState;
  /** The tilt at this moment, along the screen's axes with y downwards. */
  lean(): Point;
  /** The painter sets this, so that the tilt can be turned as the level is. */
  isTurned: boolean;
  hasHud: boolean;
  reducedMotion: boolean;
  /** What has happened since the last frame. The painter empties it. */
  cues: Cue[];
}

/** The board follows the tilt this quickly, which hides the steps of a joystick. */
const LEAN_MS = 55;
const SLIDE_TICKS = 16;
/** A level that scrolls shows more of what the ball is rolling towards. */
const LOOK_AHEAD_SECONDS = 0.55;
const FOLLOW_MS = 260;
const SLICE_EVERY_MS = 20;
const UPRIGHT: Point = { x: 0, y: 0 };

/** How far off the middle the board is, in screens. A finished board slides out, and the next slides in. */
function slideOf({ phase, phaseTicks, level, mode }: MarbleState, blend: number): number {
  const ticks = phaseTicks + blend;
  if (phase === 'arriving') return 1 - easeOut(progress(ticks, 0, SLIDE_TICKS));
  if (phase !== 'cleared' || (mode === 'arcade' && level === LEVEL_COUNT - 1)) return 0;
  return -(progress(ticks, PHASE_TICKS.cleared - SLIDE_TICKS, SLIDE_TICKS) ** 2);
}

/** What the rules will move on to from a cleared level. */
const afterGoal = (state: MarbleState): MarbleState =>
  marble.step({ ...state, phaseTicks: PHASE_TICKS.cleared }, '0,0');

function paintBalls(frame: Frame, run: MarbleRun, each: BallPainter[], blend: number, knock: number): void {
  const before = run.previous().board.balls;
  const { balls } = run.state().board;
  for (let index = 0; index < balls.length; index++) {
    const ball = balls[index];
    if (ball) each[index]?.paint(frame, before[index] ?? ball, ball, blend, knock);
  }
}

export function marblePainter(show: Show): SlicedPainter {
  // These carry on through a change of the canvas's size.
  const lean = { x: 0, y: 0 };
  let clockMs = 0;

  return function* (context) {
    const { width } = context.canvas;
    // Round ends and joins make a line several times slower to paint, and outlines are rounded already.
    context.lineJoin = 'bevel';
    const lettering = createLettering(context);
    const { mode } = show.run.state();
    const hud = show.hasHud ? createHud(context, lettering, mode, show.reducedMotion) : undefined;
    const effects = yield* createEffects(lettering, mode !== 'trial');
    const painters = [0, 1].map(createBallPainter);
    const ghostPainters = [createBallPainter(), createBallPainter()];
    const ahead = { x: 0, y: 0 };
    const top = hud?.height ?? 0;

    function* prepare(state: MarbleState, earlier?: Stage): Sliced<Stage> {
      const prepared = yield* prepareStage(context, state, top, earlier);
      if (hud) yield* hud.prepare(state);
      return prepared;
    }

    let stage = yield* prepare(show.run.state());
    let next: { id: Stage['id']; job: Job<Stage> } | undefined;
    let scrolled: Job<Scenery> | undefined;

    function changeStage(state: MarbleState): void {
      stage = (next?.id === state.level ? next.job : startJob(prepare(state, stage))).finish();
      next = scrolled = undefined;
      effects.clear();
    }

    /** Does one slice of whatever will soon be needed. */
    function workAhead(state: MarbleState): void {
      const { frame } = stage;
      const { centre, reach } = frame.brush.lens;
      const covered = frame.scenery.centre ?? centre;
      const strayed = Math.max(Math.abs(centre.x - covered.x), Math.abs(centre.y - covered.y));
      if (strayed > SPARE_CELLS / 3) {
        scrolled ??= startJob(buildScenery(frame.level, { ...centre }, reach));
        const scenery = strayed > SPARE_CELLS - 1 ? scrolled.finish() : scrolled.step();
        if (scenery) [frame.scenery, scrolled] = [scenery, undefined];
      } else if (state.phase === 'cleared' || state.phase === 'over') {
        // The frame of the goal itself has enough to do.
        if (show.cues.length > 0) return;
        const coming = state.phase === 'over' ? show.offered : next ? undefined : afterGoal(state);
        if (coming && coming.level !== (next ?? stage).id)
          next = { id: coming.level, job: startJob(prepare(coming, stage)) };
        // A slow screen has fewer frames to spread the slices over.
        else for (let spentMs = 0; spentMs < frame.elapsedMs; spentMs += SLICE_EVERY_MS) next?.job.step();
      }
    }

    function aim(frame: Frame, state: MarbleState, blend: number): void {
      const { lens } = frame.brush;
      const wanted = show.lean();
      const share = 1 - Math.exp(-frame.elapsedMs / LEAN_MS);
      lean.x += (wanted.x - lean.x) * share;
      lean.y += (wanted.y - lean.y) * share;
      const right = 0.34 + 0.85 * lean.x;
      const down = 0.46 + 0.85 * lean.y;
      frame.shadow.x = lens.isTurned ? down : right;
      frame.shadow.y = lens.isTurned ? -right : down;
      const shake = show.reducedMotion ? 0 : effects.shake() * lens.scale;
      const slide = show.reducedMotion ? 0 : slideOf(state, blend) * width * 1.05;
      lens.pose(lean, slide + shake * Math.sin(clockMs / 11), shake * Math.cos(clockMs / 15));

      const ball = leadBall(state.board) ?? state.board.balls[0];
      if (!ball) return;
      ahead.x = ball.x + ball.speedX * LOOK_AHEAD_SECONDS;
      ahead.y = ball.y + ball.speedY * LOOK_AHEAD_SECONDS;
      lens.follow(ahead, clamp(frame.elapsedMs / FOLLOW_MS, 0, 1));
    }

    return (blend, elapsedMs) => {
      const state = show.run.state();
      if (stage.id !== state.level) changeStage(state);
      else workAhead(state);
      const { frame, heights, onlookers, backdrop } = stage;
      const moved = state.phase === 'playing' ? blend : 1;
      show.isTurned = frame.brush.lens.isTurned;
      clockMs += elapsedMs;
      frame.board = state.board;
      frame.tick = Math.max(0, state.board.tick - 1 + moved);
      frame.seconds = show.reducedMotion ? 0 : clockMs / 1000;
      frame.elapsedMs = elapsedMs;
      aim(frame, state, blend);
      for (const cue of show.cues) effects.add(cue, frame);
      show.cues.length = 0;

      const covered = coverOf(frame.brush.lens, frame.scenery.solid);
      backdrop.paint(frame.seconds, show.reducedMotion ? UPRIGHT : lean, covered);
      paintBoard(frame, heights, onlookers);
      if (state.phase === 'ready' || state.phase === 'arriving') paintStartRings(frame);
      if (show.ghost) paintBalls(frame, show.ghost, ghostPainters, moved, 0);
      paintBalls(frame, show.run, painters, moved, effects.knock());
      effects.paint(frame);
      if (!hud) return;
      if (state.phase === 'ready' || state.phase === 'playing') paintPointers(frame, stage.sprites, top);
      const { lens } = frame.brush;
      const { x, y } = leadBall(state.board) ?? lens.centre;
      lens.project(x, y, 0);
      hud.paint(state, elapsedMs, lens);
    };
  };
}
