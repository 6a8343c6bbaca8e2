// The strip over the board: the level and its gems, the clock, and the score or the next medal.
import { TICKS_PER_SECOND } from '../../kit/game.ts';
import { formatDecimal, formatScore } from '../../kit/view/format.ts';
import { PALETTE } from '../../kit/view/palette.ts';
import { gemsTaken } from '../board.ts';
import { stageOf } from '../levels/index.ts';
import { medalsOf } from '../medals.ts';
import { levelOf, type MarbleState, type Mode } from '../rules.ts';
import { MEDAL_PICTURES, SCORE_STAR } from './art/medals.ts';
import { GEM } from './art/things.ts';
import { DIGITS, type Lettering } from './lettering.ts';
import { createMessages, type Messages, paintPill } from './messages.ts';
import type { Sliced } from '../../kit/view/slices.ts';
import { HURRY_SECONDS } from './sounds.ts';
import { copySprite, createSprites } from './sprites.ts';
import { timeText } from './times.ts';

const { cream, sun, coral, mint, dusk, night } = PALETTE;

export interface Hud {
  /** The strip at the top that the level keeps clear of, in pixels. */
  height: number;
  /** Letters what this level opens with. */
  prepare(state: MarbleState): Sliced;
  paint: Messages['paint'];
}

/** Words a number again only when it changes, so that a frame makes no garbage. */
function remembered(word: (value: number) => string): (value: number) => string {
  let [latest, text] = [NaN, ''];
  return (value) => (value === latest ? text : (text = word((latest = value))));
}

export function createHud(
  context: CanvasRenderingContext2D,
  lettering: Lettering,
  mode: Mode,
  reducedMotion: boolean,
): Hud {
  const { width } = context.canvas;
  const { unit } = lettering;
  const middle = unit * 1.15;
  const edge = unit * 0.3;
  const messages = createMessages(context, lettering, mode, reducedMotion);
  const icons = createSprites(unit / 25);
  const plain = lettering.font(1.1, cream, `${DIGITS},./`);
  const golden = lettering.font(1.1, sun, `${DIGITS}-/`);
  const large = lettering.font(1.55, cream, `${DIGITS}.,`);
  const scoreText = remembered(formatScore);
  const secondsText = remembered(String);
  const medalText = remembered((seconds) => formatDecimal(seconds, 1));
  const stageText = remembered(stageOf);
  let counted: MarbleState['board']['gone'] | undefined;
  let [gems, hasAllGems, score] = ['', false, NaN];

  function paintLevel(state: MarbleState): void {
    const level = levelOf(state);
    if (counted !== state.board.gone) {
      const taken = gemsTaken(level, state.board);
      [counted, gems, hasAllGems] = [
        state.board.gone,
        `${taken}/${level.gems.length}`,
        taken === level.gems.length,
      ];
    }
    const stage = typeof state.level === 'number' ? stageText(state.level) : '';
    const stageWidth = stage ? golden.figureWidth(stage) + 0.3 * unit : 0;
    const gemsWidth = level.gems.length > 0 ? plain.figureWidth(gems) + 1.5 * unit : 0;
    if (stageWidth + gemsWidth === 0) return;
    const left = edge + 0.5 * unit;
    paintPill(context, edge, middle, stageWidth + gemsWidth + unit, 1.6 * unit, night);
    golden.figure(stage, left, middle, 0);
    if (gemsWidth === 0) return;
    copySprite(context, icons.of(GEM), left + stageWidth + 0.6 * unit, middle);
    (hasAllGems ? golden : plain).figure(gems, left + stageWidth + 1.35 * unit, middle, 0);
  }

  function paintClock({ mode, clockTicks, phase }: MarbleState): void {
    const seconds = Math.ceil(clockTicks / TICKS_PER_SECOND);
    const isShort = mode !== 'trial' && seconds <= HURRY_SECONDS;
    const throb = isShort && !reducedMotion ? (clockTicks % TICKS_PER_SECOND) / TICKS_PER_SECOND / 3 : 0;
    const text = mode === 'trial' ? timeText(clockTicks) : secondsText(seconds);
    const across = Math.max(large.figureWidth(text), 1.8 * unit) + unit * (1.4 + throb);
    const colour = isShort ? coral : phase === 'arriving' ? mint : dusk;
    paintPill(context, (width - across) / 2, middle, across, unit * (2 + throb), colour);
    large.figure(text, width / 2, middle, 0.5);
  }

  /** An arcade run shows its score, and a time trial the best medal that is still to be had. */
  function paintPrize(state: MarbleState): void {
    let picture = SCORE_STAR;
    let text: string;
    if (state.mode === 'trial') {
      const times = medalsOf(levelOf(state));
      const seconds = state.clockTicks / TICKS_PER_SECOND;
      const medal = seconds <= times[0] ? 0 : seconds <= times[1] ? 1 : 2;
      if (seconds > times[medal]) return;
      picture = MEDAL_PICTURES[medal];
      text = medalText(times[medal]);
    } else {
      score = Number.isNaN(score) ? state.score : score + Math.ceil((state.score - score) / 6);
      text = scoreText(score);
    }
    const across = plain.figureWidth(text) + 2.3 * unit;
    paintPill(context, width - edge - across, middle, across, 1.6 * unit, night);
    copySprite(context, icons.of(picture), width - edge - across + 0.9 * unit, middle);
    plain.figure(text, width - edge - 0.55 * unit, middle, 1);
  }

  return {
    height: unit * 2.2,
    prepare: messages.prepare,
    paint(state, elapsedMs, ball) {
      paintLevel(state);
      paintClock(state);
      paintPrize(state);
      messages.paint(state, elapsedMs, ball);
    },
  };
}
