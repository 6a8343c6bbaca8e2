// The ribbon that names each level, goal and end, and the line of advice about a new thing.
import { say } from '../../kit/say.ts';
import type { Drawing } from '../../kit/view/drawing.ts';
import { easeOut, progress, spring } from '../../kit/view/easing.ts';
import { formatScore } from '../../kit/view/format.ts';
import { PALETTE } from '../../kit/view/palette.ts';
import { LEVEL_COUNT, LEVELS_PER_WORLD } from '../levels/index.ts';
import { taughtIn } from '../levels/lessons.ts';
import { goalPoints, hasAllGems, levelOf, type MarbleState, type Mode } from '../rules.ts';
import type { Point } from '../things.ts';
import { nameOf, words } from '../words.ts';
import { MASCOTS, withPupils } from './art/creatures.ts';
import { LESSON_PICTURES } from './art/lessons.ts';
import { BIG_GEM, CLOCK, GOAL } from './art/things.ts';
import { DIGITS, type Lettering } from './lettering.ts';
import { allAtOnce, type Sliced } from '../../kit/view/slices.ts';
import { copySprite, createSprites, type Sprite } from './sprites.ts';

const { ink, cream, sun, coral, mint, dusk, night } = PALETTE;
/** A level's name is gone before its clock starts. */
const RIBBON_MS = { arriving: 880, cleared: 850, timeUp: 1100 };
const OPEN_MS = 130;
const TIP_MS = 5000;

interface Heading {
  title: ImageBitmap;
  picture?: Sprite;
}

interface Ribbon extends Heading {
  /** Left out for a level's name, which must not hide the board. */
  colour?: string;
  forMs: number;
  /** Under the title: the seconds that a level adds, or the points for a goal. */
  seconds?: ImageBitmap;
  points?: string;
}

/** What is said as a level opens. */
interface Opening {
  level: MarbleState['level'];
  ribbon?: Ribbon;
  tip?: Heading;
}

export interface Messages {
  /** Letters what will be said when this level opens. */
  prepare(state: MarbleState): Sliced;
  /** `ball` is where the marble is on the screen. */
  paint(state: MarbleState, elapsedMs: number, ball: Point): void;
}

export function paintPill(
  context: CanvasRenderingContext2D,
  left: number,
  middle: number,
  width: number,
  height: number,
  colour: string,
): void {
  context.beginPath();
  context.roundRect(left, middle - height / 2, width, height, height / 2);
  context.fillStyle = colour;
  context.fill();
  context.strokeStyle = ink;
  context.lineWidth = height * 0.085;
  context.stroke();
}

export function createMessages(
  context: CanvasRenderingContext2D,
  lettering: Lettering,
  mode: Mode,
  reducedMotion: boolean,
): Messages {
  const { width, height } = context.canvas;
  const { unit } = lettering;
  const large = createSprites(unit / 15);
  const small = createSprites(unit / 27);
  const details = lettering.font(1.5, cream, mode === 'trial' ? '' : `${DIGITS}+,`);
  const endings = new Map<string, Heading>();
  let prepared: Opening | undefined;
  let opening: Opening | undefined;
  let ribbon: Ribbon | undefined;
  let shownPhase: MarbleState['phase'] | undefined;
  let [ribbonMs, tipMs] = [0, 0];

  function* heading(text: string, drawing?: Drawing): Sliced<Heading> {
    const title = yield* lettering.letter(text, 2.5, cream, width - unit * (drawing ? 5.5 : 1));
    yield;
    return { title, picture: drawing && large.of(drawing) };
  }

  function ending(key: 'goal' | 'allGems' | 'champion' | 'timeUp'): Heading {
    const drawing = key === 'timeUp' ? CLOCK : key === 'allGems' ? BIG_GEM : GOAL;
    const made = endings.get(key) ?? allAtOnce(heading(say(words(key)), drawing));
    endings.set(key, made);
    return made;
  }

  function ribbonFor(state: MarbleState): Ribbon | undefined {
    const { phase, level } = state;
    if (phase === 'arriving') return opening?.ribbon;
    if (phase === 'timeUp') return { ...ending('timeUp'), colour: coral, forMs: RIBBON_MS.timeUp };
    if (phase !== 'cleared') return undefined;
    const key = level === LEVEL_COUNT - 1 ? 'champion' : hasAllGems(state) ? 'allGems' : 'goal';
    const points = `+${formatScore(goalPoints(state))}`;
    return { ...ending(key), colour: key === 'goal' ? mint : sun, forMs: RIBBON_MS.cleared, points };
  }

  function paintRibbon({ title, picture, colour, forMs, seconds, points }: Ribbon): void {
    const closing = progress(ribbonMs, forMs - OPEN_MS, OPEN_MS);
    const open = reducedMotion ? 1 : easeOut(progress(ribbonMs, 0, OPEN_MS)) * (1 - closing);
    const hasDetail = seconds !== undefined || points !== undefined;
    const middle = Math.round(height * 0.46);
    const half = Math.round(unit * (hasDetail ? 2.5 : 2) * open);
    const edge = Math.ceil(unit * 0.16);
    if (colour) {
      context.fillStyle = colour;
      context.fillRect(0, middle - half, width, 2 * half);
      context.fillStyle = ink;
      context.fillRect(0, middle - half - edge, width, edge);
      context.fillRect(0, middle + half, width, 2 * edge);
    }

    const shift = reducedMotion ? 0 : (1 - spring(progress(ribbonMs, 0, 260))) * 0.6 - closing * closing;
    const x = width / 2 + shift * width + (picture ? 2.1 * unit : 0);
    lettering.draw(title, x, middle - (hasDetail ? 0.8 * unit : 0));
    if (picture) lettering.draw(picture.image, x - title.width / 2 - 2.1 * unit, middle);
    if (seconds) lettering.draw(seconds, x, middle + 1.45 * unit);
    if (points) details.figure(points, x, middle + 1.45 * unit, 0.5);
  }

  function paintTip({ title, picture }: Heading, ball: Point): void {
    const room = picture ? 1.9 * unit : 0;
    const left = (width - title.width - room - unit) / 2;
    const middle = height - unit * 1.05;
    const isInTheWay = ball.y > middle - 1.6 * unit && ball.x > left - unit && ball.x < width - left + unit;
    context.globalAlpha = isInTheWay ? 0.3 : 1;
    paintPill(context, left, middle, title.width + room + unit, 1.6 * unit, night);
    lettering.draw(title, (width + room) / 2, middle);
    if (picture) copySprite(context, picture, left + unit, middle);
    context.globalAlpha = 1;
  }

  if (mode !== 'trial') for (const key of ['goal', 'allGems', 'timeUp'] as const) ending(key);
  return {
    *prepare(state) {
      const { level, phase } = state;
      const made: Opening = { level };
      if (typeof level === 'number' && phase === 'arriving') {
        const { world, seconds } = levelOf(state);
        const isNewWorld = level % LEVELS_PER_WORLD === 0;
        const name = yield* isNewWorld
          ? heading(say(words(`world.${world}`)), withPupils(MASCOTS[world].cheering))
          : heading(say(nameOf(level)));
        const topUp = yield* lettering.letter(say(words('topUp', { seconds })), 1.5, mint);
        made.ribbon = {
          ...name,
          colour: isNewWorld ? dusk : undefined,
          forMs: RIBBON_MS.arriving,
          seconds: topUp,
        };
      }
      yield;
      const lesson = typeof level === 'number' ? taughtIn(level) : undefined;
      if (lesson) {
        const drawing = LESSON_PICTURES[lesson];
        const title = yield* lettering.letter(say(words(`tip.${lesson}`)), 1, cream, width - 3.4 * unit);
        made.tip = { title, picture: drawing && small.of(drawing) };
      }
      prepared = made;
    },

    paint(state, elapsedMs, ball) {
      if (opening?.level !== state.level) [opening, tipMs] = [prepared, 0];
      if (shownPhase !== state.phase) [shownPhase, ribbon, ribbonMs] = [state.phase, ribbonFor(state), 0];
      ribbonMs += elapsedMs;
      if (state.phase === 'playing') tipMs += elapsedMs;
      else if (state.phase !== 'ready' && state.phase !== 'arriving') tipMs = TIP_MS;
      if (ribbon && ribbonMs < ribbon.forMs) paintRibbon(ribbon);
      if (opening?.tip && tipMs < TIP_MS) paintTip(opening.tip, ball);
    },
  };
}
