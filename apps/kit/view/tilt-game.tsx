// The short way to write a tilt game's view: one function that draws.
import type { ReactNode } from 'react';
import type { Game } from '../game.ts';
import type { Run } from '../run.ts';
import { say } from '../say.ts';
import { arpeggio } from '../sound.ts';
import { eventOf, FIELD, type Input, type Scored, type TiltState } from '../tilt-rules.ts';
import { kitWords } from '../words.ts';
import type { Cabinet } from './cabinet.ts';
import { Canvas, type Painter } from './canvas.tsx';
import { formatScore } from './format.ts';
import type { GameDefinition, Play } from './module.ts';
import { DISPLAY_FONT, PALETTE } from './palette.ts';
import { steering } from './steering.ts';

export interface TiltGame<State extends Scored> extends Pick<GameDefinition, 'tilt' | 'music'> {
  rules: Game<TiltState<State>>;
  /** Draws on a cleared field of 400 by 300, with y downwards. The box adds the score. */
  draw(pen: CanvasRenderingContext2D, state: State): void;
  /** Plays the game on the menu and in attract mode. */
  bot?(state: State): Partial<Input>;
}

/** A run waits for a press, or for this much tilt. */
const STARTS_AT = 0.25;
/** Lighter than the menu's card, which the preview lies on. */
const FLOOR = '#5339a6';
const SCORE_SOUND = arpeggio('triangle', [660, 990], 50);

function viewOf<State extends Scored>(
  { draw }: TiltGame<State>,
  run: Run<TiltState<State>>,
  cabinet: Cabinet,
): ReactNode {
  const painter: Painter = (pen) => {
    const { width, height } = pen.canvas;
    const scale = Math.min(width / FIELD.width, height / FIELD.height);
    pen.translate((width - FIELD.width * scale) / 2, (height - FIELD.height * scale) / 2);
    pen.scale(scale, scale);
    const edge = new Path2D();
    edge.roundRect(0, 0, FIELD.width, FIELD.height, 12);
    pen.clip(edge);
    pen.font = `28px ${DISPLAY_FONT}`;
    pen.fillStyle = FLOOR;
    return () => {
      pen.fillRect(0, 0, FIELD.width, FIELD.height);
      pen.save();
      pen.beginPath();
      draw(pen, run.state().own);
      pen.restore();
      pen.save();
      pen.fillStyle = PALETTE.cream;
      pen.fillText(formatScore(run.status().score), 14, 34);
      pen.strokeStyle = PALETTE.ink;
      pen.lineWidth = 6;
      pen.stroke(edge);
      pen.restore();
    };
  };
  return <Canvas cabinet={cabinet} painter={painter} label={say(kitWords('field'))} transparent scalable />;
}

function play<State extends Scored>(
  game: TiltGame<State>,
  run: Run<TiltState<State>>,
  cabinet: Cabinet,
): Play {
  let hasStarted = false;
  let isAPressed = false;
  cabinet.setHints([{ control: 'tilt', label: kitWords('steer') }]);
  return {
    view: viewOf(game, run, cabinet),
    press(control) {
      hasStarted = true;
      isAPressed ||= control === 'a';
    },
    tick() {
      // Either player's controls will do, since a maker may have wired only the second set.
      const [one, two] = [steering(cabinet, 1), steering(cabinet, 2)];
      const { x, y } = Math.hypot(two.x, two.y) > Math.hypot(one.x, one.y) ? two : one;
      hasStarted ||= Math.hypot(x, y) > STARTS_AT;
      if (!hasStarted) return;
      const before = run.status().score;
      run.send(eventOf({ x, y, a: isAPressed }));
      isAPressed = false;
      if (run.status().score > before) cabinet.sound(SCORE_SOUND);
    },
  };
}

export function tiltGame<State extends Scored>(game: TiltGame<State>): GameDefinition<TiltState<State>> {
  const { rules, tilt = 'both', music, bot } = game;
  return {
    rules,
    tilt,
    music,
    choices: [],
    sounds: [SCORE_SOUND],
    play: (run, cabinet) => play(game, run, cabinet),
    demo: {
      options: {},
      ticksPerEvent: 1,
      bot: bot && (({ own }) => eventOf(bot(own))),
      view: (run, cabinet) => viewOf(game, run, cabinet),
    },
  };
}
