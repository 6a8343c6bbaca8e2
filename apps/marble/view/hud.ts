// The clock, the score and the banners, drawn over the board.
import { TICKS_PER_SECOND } from '../../kit/game.ts';
import { say } from '../../kit/say.ts';
import type { Text } from '../../kit/text.ts';
import { rasterise } from '../../kit/view/drawing.ts';
import { progress, spring } from '../../kit/view/easing.ts';
import { formatScore } from '../../kit/view/format.ts';
import { PALETTE } from '../../kit/view/palette.ts';
import { gemsTaken } from '../board.ts';
import { LEVEL_COUNT, LEVELS_PER_WORLD, stageOf } from '../levels/index.ts';
import { taughtIn } from '../levels/lessons.ts';
import { goalPoints, hasAllGems, levelOf, type MarbleState } from '../rules.ts';
import { nameOf, words } from '../words.ts';
import { MEDAL_PICTURES } from './art/medals.ts';
import { GEM } from './art/things.ts';
import type { Lettering } from './lettering.ts';
import { formatTime, medalFor, medalsOf } from '../medals.ts';
import { HURRY_SECONDS } from './sounds.ts';

const { ink, cream, sun, coral, mint } = PALETTE;
const TITLE_MS = 950;
const TIP_MS = 4500;

interface Banner {
  title: string;
  detail?: string;
  colour: string;
  forMs: number;
}

export interface Hud {
  /** The strip at the top that the level keeps clear of, in pixels. */
  height: number;
  paint(state: MarbleState, elapsedMs: number): void;
}

function bannerFor(state: MarbleState): Banner | undefined {
  const { phase, level } = state;
  if (phase === 'timeUp') return { title: say(words('timeUp')), colour: coral, forMs: 1100 };
  if (phase === 'cleared') {
    const title = say(words(level === LEVEL_COUNT - 1 ? 'champion' : hasAllGems(state) ? 'allGems' : 'goal'));
    return { title, detail: `+${formatScore(goalPoints(state))}`, colour: sun, forMs: 850 };
  }
  if (phase !== 'arriving' || typeof level === 'string') return undefined;
  const { world, seconds } = levelOf(state);
  const name: Text = level % LEVELS_PER_WORLD === 0 ? words(`world.${world}`) : nameOf(level);
  return { title: say(name), detail: say(words('topUp', { seconds })), colour: cream, forMs: TITLE_MS };
}

export function createHud(
  context: CanvasRenderingContext2D,
  lettering: Lettering,
  reducedMotion: boolean,
): Hud {
  const { width, height } = context.canvas;
  const unit = Math.round(Math.max(Math.min(width, height) / 21, 10));
  const middle = unit * 1.15;
  const gem = rasterise(GEM, unit / 22);
  const medals = MEDAL_PICTURES.map((medal) => rasterise(medal, unit / 26));
  let shown: Pick<MarbleState, 'phase' | 'level'> | undefined;
  let banner: Banner | undefined;
  let tip: string | undefined;
  let [bannerMs, tipMs, score] = [0, 0, 0];

  function pill(x: number, y: number, halfWidth: number, halfHeight: number, colour: string): void {
    context.beginPath();
    context.roundRect(x - halfWidth, y - halfHeight, 2 * halfWidth, 2 * halfHeight, halfHeight);
    context.fillStyle = colour;
    context.fill();
    context.strokeStyle = ink;
    context.lineWidth = unit * 0.14;
    context.stroke();
  }

  function paintClock({ mode, clockTicks, phase }: MarbleState): void {
    const seconds = Math.ceil(clockTicks / TICKS_PER_SECOND);
    const isShort = mode !== 'trial' && seconds <= HURRY_SECONDS;
    const throb = isShort && !reducedMotion ? (clockTicks % TICKS_PER_SECOND) / TICKS_PER_SECOND / 5 : 0;
    const colour = isShort ? coral : phase === 'arriving' ? mint : PALETTE.dusk;
    pill(width / 2, middle, unit * ((mode === 'trial' ? 2.7 : 1.9) + throb), unit * (1 + throb), colour);
    const text = mode === 'trial' ? formatTime(clockTicks) : String(seconds);
    lettering.figure(text, width / 2, middle, Math.round(unit * (mode === 'trial' ? 1.4 : 1.7)), cream, 0.5);
  }

  function paintStrip(state: MarbleState): void {
    const level = levelOf(state);
    const size = Math.round(unit * 1.1);
    const stage = typeof state.level === 'number' ? stageOf(state.level) : '';
    const gemX = unit * (stage ? 3.6 : 1.2);
    pill(gemX / 2 + unit * 1.85, middle, gemX / 2 + unit * 1.55, unit * 0.8, PALETTE.night);
    if (stage) lettering.words(stage, unit * 1.7, middle, size, sun);
    context.drawImage(gem.image, Math.round(gemX - gem.originX), Math.round(middle - gem.originY));
    const gems = `${gemsTaken(level, state.board)}/${level.gems.length}`;
    lettering.words(gems, gemX + unit * 1.85, middle, size, hasAllGems(state) ? mint : cream, 1, unit * 2.7);

    paintClock(state);
    pill(width - unit * 3.1, middle, unit * 2.8, unit * 0.8, PALETTE.night);
    if (state.mode !== 'trial') {
      score += Math.ceil((state.score - score) / 6);
      return lettering.figure(formatScore(score), width - unit * 0.9, middle, size, cream, 1);
    }
    // A time trial shows the best medal that is still to be had.
    const times = medalsOf(level);
    const best = Math.min(medalFor(times, state.clockTicks) ?? 2, 2);
    const medal = medals[best];
    if (medal)
      context.drawImage(
        medal.image,
        Math.round(width - unit * 5 - medal.originX),
        Math.round(middle - medal.originY),
      );
    lettering.figure(
      formatTime((times[best] ?? 0) * TICKS_PER_SECOND),
      width - unit * 0.9,
      middle,
      size,
      cream,
      1,
    );
  }

  function paintMessages(): void {
    if (banner && bannerMs < banner.forMs) {
      const zoom = reducedMotion
        ? 1
        : spring(progress(bannerMs, 0, 220)) * (1 - progress(bannerMs, banner.forMs - 110, 110));
      lettering.words(banner.title, width / 2, height * 0.44, unit * 3, banner.colour, zoom, width * 0.94);
      if (banner.detail)
        lettering.words(banner.detail, width / 2, height * 0.44 + unit * 2.9, unit * 2, mint, zoom);
    }
    if (!tip || tipMs > TIP_MS) return;
    const halfWidth = Math.min(lettering.picture(tip, unit, cream).width / 2 + unit / 2, width / 2 - 2);
    pill(width / 2, height - unit * 0.95, halfWidth, unit * 0.8, PALETTE.dusk);
    lettering.words(tip, width / 2, height - unit * 0.95, unit, cream, 1, 2 * halfWidth - unit / 2);
  }

  return {
    height: unit * 2.2,
    paint(state, elapsedMs) {
      if (shown?.level !== state.level) {
        const lesson = typeof state.level === 'number' ? taughtIn(state.level) : undefined;
        [tip, tipMs] = [lesson && say(words(`tip.${lesson}`)), 0];
      }
      if (shown?.phase !== state.phase) {
        const next = bannerFor(state);
        if (next) [banner, bannerMs] = [next, 0];
      }
      shown = state;
      bannerMs += elapsedMs;
      if (state.phase !== 'ready') tipMs += elapsedMs;
      paintStrip(state);
      paintMessages();
    },
  };
}
