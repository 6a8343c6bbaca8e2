// Draws a whole frame: the backdrop, the leaning board, the balls and the head-up display.
import { clamp } from '../../kit/maths.ts';
import type { Run } from '../../kit/run.ts';
import type { Painter } from '../../kit/view/canvas.tsx';
import { easeOut, progress } from '../../kit/view/easing.ts';
import type { Cue } from '../board.ts';
import type { Level } from '../level.ts';
import { LEVEL_COUNT } from '../levels/index.ts';
import { levelOf, type MarbleState, PHASE_TICKS } from '../rules.ts';
import type { MarbleEvent } from '../steering.ts';
import type { Point, World } from '../things.ts';
import { paintBackdrop } from './art/backdrops.ts';
import { createBrush } from './brush.ts';
import { createEffects } from './effects.ts';
import type { Frame } from './frame.ts';
import { createHud } from './hud.ts';
import { createLens, toLevelAxes } from './lens.ts';
import { createLettering } from './lettering.ts';
import { createOnlookers, type Onlookers } from './onlookers.ts';
import { type BallPainter, createBallPainter } from './paint-ball.ts';
import { paintFloor } from './paint-floor.ts';
import { paintProps, paintStartRings } from './paint-props.ts';
import { type BlockHeights, paintWalls } from './paint-walls.ts';
import { buildScenery, SPARE_CELLS } from './scenery.ts';

export type MarbleRun = Run<MarbleState, MarbleEvent>;

/** What is on screen. Whoever plays it changes these fields, and the painter reads them on every frame. */
export interface Show {
  run: MarbleRun;
  ghost?: MarbleRun;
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
/** How far the backdrop shifts at full tilt, as a share of the screen's height. */
const BACKDROP_SHIFT = 0.025;

/** How far off the middle the board is, in screens. A finished board slides out, and the next slides in. */
function slideOf({ phase, phaseTicks, level, mode }: MarbleState, blend: number): number {
  const ticks = phaseTicks + blend;
  if (phase === 'arriving') return 1 - easeOut(progress(ticks, 0, SLIDE_TICKS));
  if (phase !== 'cleared' || (mode === 'arcade' && level === LEVEL_COUNT - 1)) return 0;
  return -(progress(ticks, PHASE_TICKS.cleared - SLIDE_TICKS, SLIDE_TICKS) ** 2);
}

export function marblePainter(show: Show): Painter {
  return (context) => {
    const { width, height } = context.canvas;
    context.lineCap = context.lineJoin = 'round';
    const lettering = createLettering(context);
    const hud = show.hasHud ? createHud(context, lettering, show.reducedMotion) : undefined;
    const effects = createEffects(lettering, show.run.state().mode !== 'trial');
    const painters = [0, 1].map(createBallPainter);
    const ghostPainters = [createBallPainter(), createBallPainter()];
    const lean = { x: 0, y: 0 };
    const ahead = { x: 0, y: 0 };
    const shift = Math.round(height * BACKDROP_SHIFT);
    let backdrop: { world: World; image: HTMLCanvasElement } | undefined;
    let current: { frame: Frame; heights: BlockHeights; onlookers: Onlookers } | undefined;
    let clockMs = 0;

    function openLevel(level: Level, { board }: MarbleState): Frame {
      const lens = createLens(level, width, height, hud?.height ?? 0);
      lens.follow(board.balls[0] ?? lens.centre, 1);
      show.isTurned = lens.isTurned;
      const scenery = buildScenery(level, lens.centre, lens.reach);
      const brush = createBrush(context, lens);
      return {
        level,
        brush,
        scenery,
        board,
        tick: 0,
        seconds: 0,
        elapsedMs: 0,
        shadow: lean,
        jolts: new Map(),
      };
    }

    function aim(frame: Frame, state: MarbleState, blend: number): void {
      const { lens } = frame.brush;
      const wanted = show.lean();
      const share = 1 - Math.exp(-frame.elapsedMs / LEAN_MS);
      lean.x += (wanted.x - lean.x) * share;
      lean.y += (wanted.y - lean.y) * share;
      frame.shadow = toLevelAxes({ x: 0.3 + 0.75 * lean.x, y: 0.42 + 0.75 * lean.y }, lens.isTurned);
      const shake = show.reducedMotion ? 0 : effects.shake() * lens.scale;
      const slide = show.reducedMotion ? 0 : slideOf(state, blend) * width * 1.05;
      lens.pose(lean, slide + shake * Math.sin(clockMs / 11), shake * Math.cos(clockMs / 15));

      const ball = state.board.balls.find(({ mode }) => mode !== 'home');
      if (ball) {
        ahead.x = ball.x + ball.speedX * LOOK_AHEAD_SECONDS;
        ahead.y = ball.y + ball.speedY * LOOK_AHEAD_SECONDS;
        lens.follow(ahead, clamp(frame.elapsedMs / FOLLOW_MS, 0, 1));
      }
      const { centre } = frame.scenery;
      if (
        centre &&
        Math.max(Math.abs(lens.centre.x - centre.x), Math.abs(lens.centre.y - centre.y)) >
        SPARE_CELLS / 2
      ) {
        frame.scenery = buildScenery(frame.level, lens.centre, lens.reach);
      }
    }

    function paintBalls(
      frame: Frame,
      run: MarbleRun,
      each: BallPainter[],
      blend: number,
      knock: number,
    ): void {
      const before = run.previous().board.balls;
      run
        .state()
        .board.balls.forEach((ball, index) =>
          each[index]?.paint(frame, before[index] ?? ball, ball, blend, knock),
        );
    }

    return (blend, elapsedMs) => {
      const state = show.run.state();
      const level = levelOf(state);
      if (current?.frame.level !== level) {
        const frame = openLevel(level, state);
        current = { frame, heights: {}, onlookers: createOnlookers(level, frame.brush.lens.isTurned) };
      }
      if (backdrop?.world !== level.world)
        backdrop = { world: level.world, image: paintBackdrop(level.world, width + 2 * shift, height + 2 * shift) };
      const { frame, heights } = current;
      const moved = state.phase === 'playing' ? blend : 1;
      clockMs += elapsedMs;
      frame.board = state.board;
      frame.tick = Math.max(0, state.board.tick - 1 + moved);
      frame.seconds = show.reducedMotion ? 0 : clockMs / 1000;
      frame.elapsedMs = elapsedMs;
      aim(frame, state, blend);
      for (const cue of show.cues) effects.add(cue, frame);
      show.cues.length = 0;

      const drift = show.reducedMotion ? 0 : shift;
      context.drawImage(backdrop.image, -Math.round(shift + drift * lean.x), -Math.round(shift + drift * lean.y));
      paintFloor(frame);
      paintWalls(frame, heights);
      paintProps(frame);
      current.onlookers.paint(frame);
      if (state.phase === 'ready' || state.phase === 'arriving') paintStartRings(frame);
      if (show.ghost) paintBalls(frame, show.ghost, ghostPainters, moved, 0);
      paintBalls(frame, show.run, painters, moved, effects.knock());
      effects.paint(frame);
      hud?.paint(state, elapsedMs);
    };
  };
}
